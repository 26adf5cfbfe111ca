"""When a server's newspaper comes out: at its hour, and never twice in a day."""

from datetime import tzinfo

from game.server_time import date_at, hour_on, next_hour

_LEAST_SECONDS_APART = 4 * 3600
"""One at 23:00 and the next at midnight would be on different days only for a lawyer."""
_MOST_SECONDS_AHEAD = 2 * 86_400
"""A time that is further off was noted by a clock that has since been put right."""


def next_edition(
    looked: float, printed: float | None, now: float, hour: int, zone: tzinfo
) -> float:
    """The first hour after `looked` that is free. It may be earlier today, but no earlier day."""
    last_night = hour_on(date_at(now, zone), 0, zone) - 1
    if looked > now + _MOST_SECONDS_AHEAD:
        looked = last_night
    moment = next_hour(max(looked, last_night), hour, zone)
    if printed is None or printed > now + _MOST_SECONDS_AHEAD:
        return moment
    while (
        date_at(moment, zone) <= date_at(printed, zone) or moment - printed < _LEAST_SECONDS_APART
    ):
        moment = next_hour(moment, hour, zone)
    return moment
