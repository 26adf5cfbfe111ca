"""Proves that a world can be finished, whatever a player does.

Swaps can be undone, what is opened stays open, and every plate has a ground place. If every exit
also has a way back, no move can close anything off; one playthrough then speaks for all of them.
Gates hold both ways and change none of that, but the playthrough must search for its way through.
"""
