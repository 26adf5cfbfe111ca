"""Creature combat, the joust, and the duel in which two players meet for either."""
