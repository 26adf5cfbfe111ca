"""The exact score of a way of riding. It visits every position, so keep it off an event loop."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from math import fsum
from statistics import fmean

from game.fights.tilt import Pace, Position, outcomes
from game.tilt.knights import LADDER, Rider
from game.tilt.perfect import Mix, perfect_mix

Style = Callable[[Position, Pace | None], Mix]
"""What a knight picks, given their position and the rival's last pace."""


@dataclass(frozen=True)
class Scores:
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


def ladder_scores() -> Iterator[tuple[Rider, Scores]]:
    perfect = cache(perfect_mix)

    def style(rider: Rider) -> Style:
        return lambda position, last: rider.blend(perfect(position), position, last)

    return ((rider, scores(style(rider))) for rider in LADDER)
