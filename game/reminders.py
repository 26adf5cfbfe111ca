"""When a player who has asked for reminders gets one, and of what. Times are epoch seconds."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.errors import Refusal
from game.language.speech import say
from game.server_time import HOURS, date_at, hour_on, next_hour, zone_named

MOST_IGNORED = 3
SECONDS_LATE = 2 * 3600
"""Any later, and it might come in the night. That day's is left out."""
SHORTEST_DAY = 23 * 3600
"""The one on which summer time begins."""


class Matter(Protocol):
    """Something that waits for the player."""

    @property
    def gift(self) -> int | None:
        """If a friend has left it, a number that tells it from any other."""

    @property
    def lapses(self) -> float | None: ...


M = TypeVar("M", bound=Matter)


class Reminder(Struct, frozen=True):
    zone: str
    """The player's own, so no server's admin can move their hour."""
    hour: int | None = None
    """None is off. The rest is kept, so that turning it on again brings no second one."""
    due: float = 0
    sent: float = 0
    """The hour for which the last one was sent."""
    ignored: int = 0
    """How many have been sent since they last played."""
    gifts: tuple[int, ...] = ()
    """Those that still wait, and that they have been reminded of."""

    @property
    def is_paused(self) -> bool:
        return self.ignored >= MOST_IGNORED


def set_to(reminder: Reminder, hour: int | None, zone: str, now: float) -> Reminder:
    if hour is not None and hour not in HOURS:
        raise Refusal(say("An hour is from 0 to 23, and not {hour}.", hour=hour))
    return moved_on(replace(reminder, hour=hour, zone=zone, ignored=0), now)


def moved_on(reminder: Reminder, now: float) -> Reminder:
    """To its next hour that is both on a later date than the last one sent, and a day after it."""
    if reminder.hour is None:
        return reminder
    zone = zone_named(reminder.zone)
    midnight = hour_on(date_at(reminder.sent, zone) + timedelta(days=1), 0, zone)
    earliest = max(midnight, reminder.sent + SHORTEST_DAY)
    return replace(reminder, due=next_hour(max(now, earliest - 1), reminder.hour, zone))


def after_play(reminder: Reminder) -> Reminder:
    """Any play answers it, and so ends a pause."""
    return replace(reminder, ignored=0)


def may_send(reminder: Reminder, now: float) -> bool:
    return not reminder.is_paused and 0 <= now - reminder.due < SECONDS_LATE


def worth_telling(reminder: Reminder, waiting: Sequence[M], now: float) -> list[M]:
    """What would lapse before the next reminder, soonest first, then what is new from friends."""
    following = moved_on(reminder, now).due
    lapsing = [each for each in waiting if now < (each.lapses or 0) <= following]
    gifts = [each for each in waiting if each.gift not in (None, *reminder.gifts)]
    lapsing.sort(key=lambda each: each.lapses or 0)
    return lapsing + [each for each in gifts if each not in lapsing]


def after_looking(
    reminder: Reminder, waiting: Sequence[Matter], now: float, *, is_sent: bool
) -> Reminder:
    if is_sent:
        reminder = replace(reminder, sent=reminder.due, ignored=reminder.ignored + 1)
    gifts = sorted({each.gift for each in waiting if each.gift is not None})
    return moved_on(replace(reminder, gifts=tuple(gifts)), now)
