"""Worlds: what one is made of, and how its files are read."""
