"""When a server's newspaper comes out, and which stories it has room for."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple, Protocol, TypeVar

from msgspec import Struct

from game.language.speech import to_say
from game.server_time import Clock, date_at, hour_on, next_hour

# Translators: the paper's name. Its masthead has room for 16 letters.
PAPER = to_say("The Daily Lint")

SECONDS_FIRST_COVERED = 86_400
"""How far back the first edition looks."""
SECONDS_STILL_NEWS = 7 * 86_400
_LEAST_SECONDS_APART = 4 * 3600
"""One at 23:00 and the next at midnight would be on different days only for a lawyer."""
_MOST_SECONDS_AHEAD = 4 * 86_400
_A_DAY = timedelta(days=1)
_MOST_STORIES = 4
_MOST_CHARACTERS = 440
"""With the front page and the buttons, that fills a phone's screen."""
MOST_UNDER_A_STORYS_PICTURE = 380
"""It is twice as tall as the front page."""


class Slot(NamedTuple):
    """An edition's date is kept beside its time, so that no change of zone gives it another."""

    day: date
    time: float


class Lull(Enum):
    """How long a server has gone without play."""

    NONE = auto()
    QUIET_WEEK = auto()
    """Nothing new is opened, and only Monday's edition comes."""
    SILENCE = auto()


def lull(last_play: date, today: date) -> Lull:
    """A quiet week lasts seven days, so it has exactly one Monday."""
    days = (today - last_play).days
    return Lull.NONE if days <= 7 else Lull.QUIET_WEEK if days <= 14 else Lull.SILENCE


class _Story(Protocol):
    @property
    def weight(self) -> int: ...

    @property
    def cannot_wait(self) -> bool: ...


_S = TypeVar("_S", bound=_Story)


def stories_to_print(stories: Sequence[_S], length_of: Callable[[_S], int], taken: int) -> list[_S]:
    """Heaviest first. The heaviest, and any that cannot wait, are printed even without room."""
    ranked = sorted(stories, key=lambda each: -each.weight)
    lengths = [length_of(each) for each in ranked]
    kept = {at for at, each in enumerate(ranked) if each.cannot_wait or at == 0}
    for at in range(len(ranked)):
        wider = kept | {at}
        if (
            len(wider) <= _MOST_STORIES
            and sum(lengths[n] for n in wider) <= _MOST_CHARACTERS - taken
        ):
            kept = wider
    return [ranked[at] for at in sorted(kept)]


def first_edition(now: float, clock: Clock, last: Slot | None) -> Slot:
    """At the next hour that is on a later date than the last one printed."""
    day = date_at(next_hour(now, clock.hour, clock.zone), clock.zone)
    return _slot(max(day, last.day + _A_DAY) if last else day, clock, last)


def edition_after(slot: Slot, clock: Clock, last: Slot | None) -> Slot:
    return _slot(slot.day + _A_DAY, clock, last)


def rescheduled(slot: Slot, now: float, clock: Clock, last: Slot | None) -> Slot:
    """For a new clock. If that edition's hour has already passed by it, it keeps its old time."""
    moved = first_edition(now, clock, last)
    return moved if moved.day <= slot.day else slot


def caught_up(slot: Slot, now: float, clock: Clock) -> Slot:
    """Days that were missed are not made up."""
    today = date_at(now, clock.zone)
    is_missed = max(slot.day, date_at(slot.time, clock.zone)) < today
    return _slot(today, clock, None) if is_missed or is_far_off(slot.time, now) else slot


def is_far_off(moment: float, now: float) -> bool:
    """If so, it was noted by a clock that has since been put right."""
    return moment > now + _MOST_SECONDS_AHEAD


def _slot(day: date, clock: Clock, last: Slot | None) -> Slot:
    time = hour_on(day, clock.hour, clock.zone)
    return Slot(day, max(time, last.time + _LEAST_SECONDS_APART) if last else time)


class FrontPageView(Struct, frozen=True):
    """Exactly what its picture shows, as a value to cache it by."""

    day: date
    banner: str
    sprite: str
