"""The parts that every Discord feature is built from: cards, controls and replies."""
