"""A hunt's week: which beast comes, and what the days do to it."""

from collections.abc import Mapping, Sequence
from datetime import tzinfo
from typing import NamedTuple

from msgspec.structs import replace

from game.daily.calendar import begins_at, number_at
from game.downtime import Downtime
from game.hunts.marks import Marks
from game.hunts.model import DAYS, ENDINGS, NEEDS, Ending, Hunt, Hunter
from game.server_time import zone_named
from game.world.beasts import Beast

SECONDS_A_DAY = 86_400
FEWEST_DAYS = 3
"""Between one hunt's end and the next's, so that one that ran over leaves time for another."""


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


def next_beast(beasts: Mapping[str, Beast], history: Sequence[Past]) -> str:
    """One that escaped, once another has had a turn. Or else whichever has been away longest."""
    latest = {past.beast: (ago, past) for ago, past in reversed(list(enumerate(history)))}

    def claim(beast: str) -> tuple[bool, int]:
        if beast not in latest:
            return False, len(history)
        ago, past = latest[beast]
        return past.ending is Ending.ESCAPED and bool(past.turnout and ago), ago

    return max(beasts, key=claim)


def call_up(
    beast_id: str, beast: Beast, week: int, size: int, marks: Marks, last_time: Hunt | None = None
) -> Hunt:
    """A beast that escaped last time keeps a scar, and what was learned of it is still known."""
    part = marks.third // len(NEEDS)
    hunt = Hunt(beast_id, beast.trick, week, size, part, (part,) * len(NEEDS), tuple(marks))
    if not (last_time and last_time.ending is Ending.ESCAPED):
        return hunt
    return replace(
        hunt,
        scars=last_time.scars + bool(last_time.hunters),
        notes=tuple(note._replace(seat=None) for note in last_time.notes),
        knows_trick=last_time.knows_trick and last_time.trick == beast.trick,
        bluffs=last_time.bluffs,
        soft_spot=last_time.soft_spot,
    )


def is_due(latest: Hunt, week: int) -> bool:
    """Whether another can be called. A week has one, and it waits for the last to end."""
    return bool(latest.ending) and latest.week < week


def timed(hunt: Hunt, now: float, zone: tzinfo, last_ended: float | None) -> Hunt:
    """With the clock that it keeps to its end."""
    not_before = last_ended + FEWEST_DAYS * SECONDS_A_DAY if last_ended else 0.0
    return replace(hunt, zone=str(zone), not_before=not_before, day=week_and_day(now, zone)[1])


def ends(hunt: Hunt, called: float, downtime: Downtime) -> float:
    due = day_begins(hunt.week, DAYS, zone_named(hunt.zone))
    return downtime.extended(called, max(due, hunt.not_before))


def tomorrow(hunt: Hunt) -> float:
    return day_begins(hunt.week, hunt.day + 1, zone_named(hunt.zone))


def has_another_day(hunt: Hunt, hunter: Hunter, end: float) -> bool:
    """Whether they could go out again on a later one."""
    return tomorrow(hunt) < end and hunter.sorties + hunter.forfeited < DAYS


def caught_up(hunt: Hunt, now: float, end: float) -> Hunt:
    """With all that the calendar has done to it. A clock that goes back undoes nothing."""
    if hunt.ending:
        return hunt
    if now >= end:
        return replace(hunt, day=max(hunt.day, DAYS - 1), ending=ENDINGS[hunt.mark])
    week, day = week_and_day(now, zone_named(hunt.zone))
    today = (week - hunt.week) * DAYS + day
    return replace(hunt, day=today) if today > hunt.day else hunt
