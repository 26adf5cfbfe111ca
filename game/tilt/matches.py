"""The best of three tilts against a knight. A drawn tilt is ridden again."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.tilt.knights import LADDER

WINS_NEEDED = 2


@dataclass(frozen=True)
class Match:
    """The score, as the knight's challenger sees it."""

    wins: int = 0
    losses: int = 0

    @property
    def is_won(self) -> bool:
        return self.wins >= WINS_NEEDED

    @property
    def is_over(self) -> bool:
        return self.is_won or self.losses >= WINS_NEEDED

    def after(self, winner: int | None) -> "Match":
        """`winner` is 0 for the challenger, 1 for the knight and None for a draw."""
        return Match(self.wins + (winner == 0), self.losses + (winner == 1))


@dataclass(frozen=True)
class Climb:
    """One player's way up the ladder. A knight is known by his rung, from 1."""

    beaten: frozenset[int]
    under_way: Mapping[int, Match]

    @property
    def next_rung(self) -> int | None:
        """The lowest that is still to win. They may be taken in any order."""
        return min(set(range(1, len(LADDER) + 1)) - self.beaten, default=None)
