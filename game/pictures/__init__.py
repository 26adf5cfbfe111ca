"""Pixel art: pure functions from the game's state to PNG bytes."""
