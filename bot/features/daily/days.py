"""Which day it is where a player is, and how a day travels in a control."""

from datetime import tzinfo
from typing import NamedTuple

from bot.core.panels import Panel
from bot.store import servers
from game.daily.calendar import FIRST_DAY, begins_at, date_of, number_at

_EVE = FIRST_DAY.toordinal() - 1


class Today(NamedTuple):
    number: int
    zone: tzinfo

    @property
    def ends(self) -> float:
        return begins_at(self.number + 1, self.zone)


async def today_for(panel: Panel) -> Today:
    zone = await servers.time_zone(panel.saves, panel.request.guild_id)
    return Today(number_at(panel.request.arrived, zone), zone)


def day_of(number: int) -> int:
    """The date's ordinal. A puzzle's own number may be negative, which no control can hold."""
    return _EVE + number


def number_of(day: int) -> int:
    return day - _EVE


def dated(number: int) -> str:
    date = date_of(number)
    return f"{date:%a} {date.day} {date:%b}"
