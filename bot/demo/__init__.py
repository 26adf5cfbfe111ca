"""The real bot in a simulated Discord, played in a browser."""
