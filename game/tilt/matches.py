"""The best of three tilts against a knight. A drawn tilt is ridden again."""

from dataclasses import dataclass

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
