"""Reads what a player types, for the terminal and for Discord's options alike."""
