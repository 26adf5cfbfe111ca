"""Which puzzle belongs to which date.

A volume is a file of whole weeks, named for the Monday on which it takes over. It repeats until the
next takes over, and the first also repeats back in time. So a new one changes no earlier date.
"""

from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache, lru_cache

from game.daily.lines import read_line
from game.daily.puzzle import Puzzle
from game.daily.themes import DAILY
from game.errors import Refusal
from game.language.speech import say

FIRST_DAY = date(2026, 12, 21)
DAYS_IN_THE_ARCHIVE = 700
"""Fewer than a volume has, so that the archive never holds a dungeon that is about to repeat."""


def number_on(day: date) -> int:
    """Every date has its own, so those before the first have 0 and below."""
    return (day - FIRST_DAY).days + 1


def date_of(number: int) -> date:
    return FIRST_DAY + timedelta(days=number - 1)


def number_at(now: float, zone: tzinfo) -> int:
    """Today's, at a Unix time."""
    return number_on(datetime.fromtimestamp(now, zone).date())


def begins_at(number: int, zone: tzinfo) -> float:
    """The Unix time of its midnight."""
    return datetime.combine(date_of(number), time(), zone).timestamp()


def archive(today: int) -> range:
    """The earlier puzzles that can be played, latest first. Once there is a #1, it is the last."""
    oldest = today - DAYS_IN_THE_ARCHIVE
    return range(today - 1, (max(1, oldest) if today > 0 else oldest) - 1, -1)


def check_is_out(number: int, today: int) -> None:
    if number > today:
        raise Refusal(say("No peeking: today's puzzle here is #{number}.", number=today))
    if number != today and number not in archive(today):
        raise Refusal(say("The archive does not go back to #{number}.", number=number))


def week_of(number: int) -> range:
    """The numbers from its Monday to its Sunday."""
    monday = number - (number - 1) % 7
    return range(monday, monday + 7)


def is_sunday(number: int) -> bool:
    return number == week_of(number)[-1]


@lru_cache(maxsize=16)
def puzzle_numbered(number: int) -> Puzzle:
    first = max((first for first in volumes() if first <= number), default=1)
    lines = volumes()[first]
    return read_line(lines[(number - first) % len(lines)], number)


@cache
def volumes() -> dict[int, list[str]]:
    """Each one's lines, unparsed, by the number of its first puzzle."""
    return {
        number_on(date.fromisoformat(file.stem)): file.read_text("utf-8").splitlines()
        for file in sorted(DAILY.glob("[0-9]*.txt"))
    }
