"""The server's clock, which is London's."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

MINUTE, HOUR, DAY = 60, 3600, 86_400
ZONE = ZoneInfo("Europe/London")
SERVERS_HOUR = 9
ONE_DAY = timedelta(days=1)
A_DAY_AT_LEAST = 23 * HOUR - MINUTE
"""The day on which summer time begins, less the moment that it takes to look."""


def at(day, hour, zone=ZONE):
    return datetime.combine(day, time(hour), zone).timestamp()


def day_of(moment):
    return datetime.fromtimestamp(moment, ZONE).date()


def next_time(hour, after):
    day = day_of(after)
    return at(day, hour) if at(day, hour) > after else at(day + ONE_DAY, hour)


def monday_of(day):
    return day - timedelta(days=day.weekday())


def told(moment):
    return f"{datetime.fromtimestamp(moment, ZONE):%a %d %b %H:%M %Z}"
