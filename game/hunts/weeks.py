"""A hunt's week: which beast comes, how large it is, and what the days do to it."""

import math
from collections.abc import Mapping, Sequence
from datetime import tzinfo
from itertools import pairwise
from typing import NamedTuple

from game.daily.calendar import begins_at, number_at
from game.hunts.model import DAYS, KNIGHT, NEEDS, Ending, Hunt
from game.hunts.sorties import wounded
from game.world.beasts import Beast, Trick

SATURDAY = 5
STAND_IN_PERCENT = 75
"""Of the best hunter's damage, so that knights cannot carry a party that does not read."""
WEEKS_OF_TURNOUT = 3
TUNED_SIZES = (1, 4, 10)

_HEALTH: dict[Trick, tuple[int, int, int]] = {
    "guards": (222, 1338, 3696),
    "bluffs": (176, 935, 2600),
    "lags": (173, 925, 2622),
    "votes": (188, 930, 2541),
    "flips": (173, 945, 2610),
    "dances": (219, 1365, 3934),
}
"""For each of the tuned sizes, from `grue hunt --tune`."""
_USUAL_SORTIES = 5
_SORTIES_THAT_FILL_A_PLACE = 4
_PERCENT_A_SCAR = 10
_MOST_SCARS_FELT = 3


class Past(NamedTuple):
    """What a later hunt needs to know of an earlier one."""

    beast: str
    ending: Ending | None
    turnout: int


def week_and_day(now: float, zone: tzinfo) -> tuple[int, int]:
    """A week begins on Monday, its day 0."""
    return divmod(number_at(now, zone) - 1, DAYS)


def day_begins(week: int, day: int, zone: tzinfo) -> float:
    return begins_at(week * DAYS + day + 1, zone)


def turnout(hunt: Hunt) -> int:
    """Unless a hunter felled the beast, those who came only now and then count for less."""
    if hunt.ending is Ending.BEATEN and hunt.finisher != KNIGHT:
        return len(hunt.hunters)
    sorties = sum(hunter.sorties for hunter in hunt.hunters)
    return min(len(hunt.hunters), math.ceil(sorties / _USUAL_SORTIES))


def size_after(history: Sequence[Past], players: int) -> int:
    """History is latest first. With none, two in three of the recent players are expected."""
    recent = [past.turnout for past in history if past.turnout][:WEEKS_OF_TURNOUT]
    expected = sum(recent) / len(recent) if recent else players * 2 / 3
    return max(1, math.floor(expected + 0.5))


def next_beast(beasts: Mapping[str, Beast], history: Sequence[Past]) -> str:
    """One that escaped, once another has had a turn. Or else whichever has been away longest."""
    latest = {past.beast: (ago, past) for ago, past in reversed(list(enumerate(history)))}

    def claim(beast: str) -> tuple[bool, int]:
        if beast not in latest:
            return False, len(history)
        ago, past = latest[beast]
        return past.ending is Ending.ESCAPED and bool(past.turnout and ago), ago

    return max(beasts, key=claim)


def health_for(trick: Trick, size: int) -> int:
    """Between the tuned sizes it runs straight, and beyond them in proportion."""
    tuned = list(zip(TUNED_SIZES, _HEALTH[trick], strict=True))
    # One of a pair and a stand-in have nearly the chance of a lone hunter.
    tuned.insert(1, (2, _HEALTH[trick][0] * (100 + STAND_IN_PERCENT) // 100))
    for (small, low), (large, high) in pairwise(tuned):
        if size <= large:
            return low + (high - low) * (size - small) // (large - small)
    return high * size // large


def call_up(
    beast_id: str, beast: Beast, week: int, size: int, last_time: Hunt | None = None
) -> Hunt:
    """A beast that escaped last time keeps a scar, and what was learned of it is still known."""
    part = health_for(beast.trick, size) // len(NEEDS)
    hunt = Hunt(beast_id, beast.trick, week, size, part, (part,) * len(NEEDS))
    if not (last_time and last_time.ending is Ending.ESCAPED):
        return hunt
    scars = last_time.scars + bool(last_time.hunters)
    left = part * _percent_unscarred(scars) // 100
    return hunt.but(
        health=(left,) * len(NEEDS),
        scars=scars,
        notes=tuple(note._replace(seat=None) for note in last_time.notes),
        knows_trick=last_time.knows_trick and last_time.trick == beast.trick,
        bluffs=last_time.bluffs,
        soft_spot=last_time.soft_spot,
    )


def caught_up(hunt: Hunt, week: int, day: int) -> Hunt:
    """With all that the calendar has done to it. A clock that goes back undoes nothing."""
    today = (week - hunt.week) * DAYS + day
    if hunt.ending or today <= hunt.day:
        return hunt
    return hunt.but(day=today) if today < DAYS else _after_the_last_charge(hunt)


def last_charge(hunt: Hunt) -> int:
    """What knights would deal if the week ended now.

    If fewer came than were expected, those who did face no more than a beast of their own size.
    The companion's blows are part of it, or a friend who sent him home would cost the party those.
    """
    blows = [sum(_shortfalls(hunt, _places(hunt)))]
    if 0 < (came := _came(hunt)) < _places(hunt):
        excess = health_for(hunt.trick, _places(hunt)) - health_for(hunt.trick, came)
        blows.append(excess * _percent_unscarred(hunt.scars) // 100 + sum(_shortfalls(hunt, came)))
    return max(0, max(blows) - hunt.knights_damage)


def _places(hunt: Hunt) -> int:
    """Those that no knight has ridden for yet."""
    return hunt.size - hunt.stand_ins


def _came(hunt: Hunt) -> int:
    """Those who only looked in share a place."""
    sorties = sum(hunter.sorties for hunter in hunt.hunters)
    return min(len(hunt.hunters), math.ceil(sorties / _SORTIES_THAT_FILL_A_PLACE))


def _shortfalls(hunt: Hunt, places: int) -> list[int]:
    """What each place lacks of a stand-in's damage. An empty one lacks it all."""
    dealt = sorted((hunter.damage for hunter in hunt.hunters), reverse=True) + [0] * places
    stand_in = dealt[0] * STAND_IN_PERCENT // 100
    return [stand_in - damage for damage in dealt[:places] if damage < stand_in]


def _after_the_last_charge(hunt: Hunt) -> Hunt:
    left = sum(hunt.health)
    if blow := min(left, last_charge(hunt)):
        knights = max(len(_shortfalls(hunt, _places(hunt))), _places(hunt) - _came(hunt))
        hunt = hunt.but(
            health=wounded(hunt.health, NEEDS[0], blow),
            stand_ins=hunt.stand_ins + knights,
            stand_ins_damage=blow,
        )
    if any(hunt.health):
        return hunt.but(day=DAYS - 1, ending=Ending.ESCAPED)
    return hunt.but(day=DAYS - 1, ending=Ending.BEATEN, finisher=KNIGHT)


def _percent_unscarred(scars: int) -> int:
    return 100 - _PERCENT_A_SCAR * min(scars, _MOST_SCARS_FELT)
