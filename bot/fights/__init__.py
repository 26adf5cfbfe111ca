"""Showing any fight, round by round: a duel in a channel, or a monster in the panel."""
