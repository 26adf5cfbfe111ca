"""Hours, days and months where a server is. Times are seconds since the epoch."""

from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

HOURS = range(24)
DEFAULT_HOUR = 9


class Clock(NamedTuple):
    zone: tzinfo = UTC
    hour: int = DEFAULT_HOUR


def zone_named(name: str) -> tzinfo:
    """UTC, if that name is no longer known."""
    with suppress(ZoneInfoNotFoundError, ValueError, OSError):
        return ZoneInfo(name)
    return UTC


def date_at(moment: float, zone: tzinfo) -> date:
    return datetime.fromtimestamp(moment, zone).date()


def hour_on(day: date, hour: int, zone: tzinfo) -> float:
    """An hour that summer time repeats is the first of the two, and one it skips is the next."""
    return datetime.combine(day, time(hour), zone).timestamp()


def next_hour(after: float, hour: int, zone: tzinfo) -> float:
    day = date_at(after, zone)
    while (moment := hour_on(day, hour, zone)) <= after:
        day += timedelta(days=1)
    return moment


def next_month(day: date, zone: tzinfo) -> float:
    """The midnight with which it begins."""
    first = day.replace(day=1)
    return hour_on((first + timedelta(days=31)).replace(day=1), 0, zone)
