"""Another name for `game.art.duel_view`."""

from game.art.duel_view import COLOURS, DuelView, Side

__all__ = ["COLOURS", "DuelView", "Side"]
