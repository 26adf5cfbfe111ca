"""Showing, picking and replaying any fight: a duel, a tournament's bout, or a monster."""
