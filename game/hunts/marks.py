"""The three marks that a week's damage adds up towards, and the party that they are set for."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.fights.tricks import Trick
from game.hunts.model import NEEDS, Hunt

TUNED_SIZES = (1, 3, 4, 10)
FEWEST_IN_A_SERVER = 3
WEEKS_OF_TURNOUT = 3
DAYS_OF_RECENT_PLAY = 14
"""A server's first marks are set by who has played anything in that time."""
USUAL_SHARE = 0.75
"""Of their sorties, that the hunters whom the marks were tuned for make."""


class Marks(NamedTuple):
    first: int
    second: int
    third: int


_TUNED: dict[Trick, tuple[tuple[int, int, int], ...]] = {
    "guards": ((159, 191, 327), (157, 825, 1077), (160, 1141, 1422), (157, 3171, 3621)),
    "bluffs": ((120, 144, 252), (121, 598, 780), (120, 839, 1038), (121, 2264, 2589)),
    "lags": ((115, 136, 246), (118, 595, 777), (115, 827, 1035), (118, 2267, 2577)),
    "votes": ((133, 148, 267), (130, 602, 765), (131, 815, 1020), (133, 2191, 2502)),
    "flips": ((122, 143, 252), (121, 605, 786), (120, 825, 1044), (119, 2270, 2598)),
    "dances": ((131, 187, 363), (131, 818, 1140), (129, 1126, 1506), (131, 3157, 3795)),
}
"""For each of the tuned sizes, from `grue hunt --tune --weeks 1000`."""


def marks_for(trick: Trick, size: int) -> Marks:
    """Between the tuned sizes they run straight. Beyond them, the last two grow in proportion."""
    for (small, low), (large, high) in pairwise(zip(TUNED_SIZES, _TUNED[trick], strict=True)):
        if size <= large:
            share = (size - small) / (large - small)
            return whole(*(a + (b - a) * share for a, b in zip(low, high, strict=True)))
    first, second, third = high
    return whole(first, second * size / large, third * size / large)


def whole(first: float, second: float, third: float) -> Marks:
    """The third is the beast's health, which its parts share equally."""
    return Marks(round(first), round(second), len(NEEDS) * round(third / len(NEEDS)))


def turnout(hunt: Hunt) -> int:
    """How many usual hunters its sorties were the work of. Three keen ones count as four."""
    sorties = sum(hunter.sorties for hunter in hunt.hunters)
    return max(min(sorties, 1), math.floor(sorties / (USUAL_SHARE * hunt.sorties_given) + 0.5))


def usual_party(turnouts: Sequence[int], players: int) -> int:
    """In a server. Turnouts are latest first. With none, two in three players are expected."""
    recent = list(filter(None, turnouts))[:WEEKS_OF_TURNOUT]
    expected = sum(recent) / len(recent) if recent else players * 2 / 3
    return max(FEWEST_IN_A_SERVER, math.floor(expected + 0.5))
