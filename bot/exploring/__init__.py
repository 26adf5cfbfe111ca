"""Exploring in Discord: one private panel, driven by commands or by taps."""
