"""Combats, jousts and the tilt."""
