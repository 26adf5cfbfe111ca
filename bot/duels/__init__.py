"""Duels in a channel: one public message, from the challenge to the result."""
