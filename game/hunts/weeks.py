"""A hunt's week: which beast comes, how large it is, and what the days do to it."""

import math
from collections.abc import Mapping, Sequence
from datetime import tzinfo
from itertools import pairwise
from typing import NamedTuple

from game.daily.calendar import begins_at, number_at
from game.hunts.model import DAYS, KNIGHT, NEEDS, Ending, Hunt
from game.world.beasts import Beast, Trick

STAND_IN_DAY = 5
"""Saturday."""
WEEKS_OF_TURNOUT = 3
TUNED_SIZES = (1, 4, 10)

_HEALTH: dict[Trick, tuple[int, int, int]] = {
    "guards": (222, 1185, 3187),
    "bluffs": (176, 865, 2312),
    "lags": (173, 865, 2337),
    "votes": (188, 845, 2187),
    "flips": (173, 865, 2287),
    "dances": (219, 1205, 3287),
}
"""For each of the tuned sizes, from `grue hunt --tune`."""
_USUAL_SORTIES = 5
_PERCENT_A_SCAR = 10
_MOST_SCARS_FELT = 3
_LOOKERS_IN_TO_A_PLACE = 4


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
    """If the beast escaped, those who came only now and then count for less."""
    if hunt.ending is Ending.BEATEN:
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
    if hunt.day < STAND_IN_DAY <= today:
        hunt = _with_stand_ins(hunt)
    if today >= DAYS and not hunt.ending:
        hunt = _with_a_last_charge(hunt)
    is_gone = today >= DAYS and not hunt.ending
    return hunt.but(day=min(today, DAYS - 1), ending=Ending.ESCAPED if is_gone else hunt.ending)


def _with_stand_ins(hunt: Hunt) -> Hunt:
    """A knight does the share of each who has not come. One share is always left to the party."""
    regulars = sum(hunter.sorties > 1 for hunter in hunt.hunters)
    filled = regulars + (len(hunt.hunters) - regulars) // _LOOKERS_IN_TO_A_PLACE
    return _after_knights(hunt, hunt.size - max(1, filled))


def _with_a_last_charge(hunt: Hunt) -> Hunt:
    """A knight finishes the share of each who held a place on Saturday, but came no more."""
    regulars = [hunter for hunter in hunt.hunters if hunter.sorties > 1]
    gone = [
        hunter.sorties
        for hunter in regulars
        if hunter.sorties == 2
        or (hunter.has_stayed_away(DAYS - 1) and hunter.sorties < _USUAL_SORTIES)
    ]
    empty = hunt.size - hunt.stand_ins - max(1, len(regulars) - len(gone))
    return _after_knights(hunt, min(empty, len(gone)), sum(gone))


def _after_knights(hunt: Hunt, knights: int, sorties_made: int = 0) -> Hunt:
    """Each does a hunter's share, less the sorties that those hunters made themselves."""
    usual = knights * _USUAL_SORTIES
    if usual <= sorties_made:
        return hunt
    # It is left as if it had been sized for those who came, and scarred in the same measure.
    places = hunt.size - hunt.stand_ins
    shares = health_for(hunt.trick, places) - health_for(hunt.trick, places - knights)
    spared = shares * (usual - sorties_made) // usual
    left = sum(hunt.health)
    blow = min(left, spared * _percent_unscarred(hunt.scars) // 100)
    health = tuple(part - part * blow // left for part in hunt.health)
    hunt = hunt.but(health=health, stand_ins=hunt.stand_ins + knights)
    return hunt if any(health) else hunt.but(ending=Ending.BEATEN, finisher=KNIGHT)


def _percent_unscarred(scars: int) -> int:
    return 100 - _PERCENT_A_SCAR * min(scars, _MOST_SCARS_FELT)
