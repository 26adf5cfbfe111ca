"""The tilt, solved: the exact score of a way of riding, and the value of every position.

`python -m game.lab.tilt` saves the values.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from math import fsum
from statistics import fmean

from msgspec import Struct

from game.fights.tilt.knights import LADDER, LadderKnight
from game.fights.tilt.matrix import solve
from game.fights.tilt.perfect import LEADS, STAMINAS, VALUES, Mix, payoffs, perfect_mix
from game.fights.tilt.rules import PASSES, Pace, Position, outcomes

Style = Callable[[Position, Pace | None], Mix]
"""What a knight picks, given their position and the rival's last pace."""


class Scores(Struct, frozen=True):
    against_random: float
    """Against a rival who picks any affordable pace at random."""
    against_best_answer: float
    """Against a rival who knows the style, though not the pick. No style gets more than half."""


def scores(style: Style) -> Scores:
    @cache
    def met(position: Position, own: Pace, other: Pace) -> tuple[float, float]:
        ends = [worth(position.after(each), other) for each in outcomes(own, other)]
        random, best = map(fmean, zip(*ends, strict=True))
        return random, best

    @cache
    def worth(position: Position, rivals_last: Pace | None) -> tuple[float, float]:
        """Against each of the two rivals."""
        if position.ending:
            return position.score, position.score
        return mixed(position, tuple(style(position, rivals_last).items()))

    @cache  # Most styles pick alike whatever the rival did last.
    def mixed(position: Position, mix: tuple[tuple[Pace, float], ...]) -> tuple[float, float]:
        theirs = position.flipped.paces
        random, best = (
            [fsum(share * met(position, own, other)[at] for own, share in mix) for other in theirs]
            for at in (0, 1)
        )
        return fmean(random), min(best)

    return Scores(*worth(Position(), None))


def ladder_scores() -> Iterator[tuple[LadderKnight, Scores]]:
    perfect = cache(perfect_mix)

    def style(rider: LadderKnight) -> Style:
        return lambda position, last: rider.blend(perfect(position), position, last)

    return ((rider, scores(style(rider))) for rider in LADDER)


_HEADING = """\
# The first knight's score under perfect play. Written by: python -m game.lab.tilt
# In each block, rows are that knight's stamina from 0 up, and columns are the rival's.
"""


def _table() -> str:
    @cache
    def worth(position: Position) -> float:
        return position.score if position.ending else solve(payoffs(position, worth))[0]

    lines = [_HEADING]
    for ridden, lead in product(range(PASSES), LEADS):
        lines.append(f"# Ridden {ridden}, lead {lead}")
        for stamina in STAMINAS:
            scores = (worth(Position(stamina, rival, lead, ridden)) for rival in STAMINAS)
            lines.append(" ".join(f"{round(score, 14):.14g}" for score in scores))
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    VALUES.write_text(_table(), "utf-8")
