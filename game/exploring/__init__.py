"""Exploring: one player's progress, what they see, and what they can do about it."""
