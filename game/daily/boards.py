"""A group's boards and its streak, from the first runs that its players finished in time."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from enum import IntEnum
from typing import NamedTuple

from msgspec import Struct

from game.daily.calendar import week_of
from game.daily.timetable import Timetable

POINTS_AT_PAR = 10
DAYS_COUNTED = 5


class Span(IntEnum):
    """In days."""

    DAY = 1
    WEEK = 7

    def start(self, number: int) -> int:
        return number if self is Span.DAY else week_of(number)[0]


class Result(Struct, frozen=True):
    player: int
    number: int
    over_par: int

    @property
    def points(self) -> int:
        """One fewer for each move over par, but finishing is always worth something."""
        return max(1, POINTS_AT_PAR - self.over_par)


class Standing(Struct, frozen=True):
    rank: int
    """Equals share one, and stay in the order given."""
    player: int
    results: tuple[Result, ...]
    """Those that count, best first."""

    @property
    def points(self) -> int:
        return sum(result.points for result in self.results)


def day_board(results: Iterable[Result], number: int) -> list[Standing]:
    """Fewest moves first."""
    counted = _best(results, [number])
    return _ranked(counted, {player: -best[0].over_par for player, best in counted.items()})


def week_board(results: Iterable[Result], number: int) -> list[Standing]:
    """For the week that has that puzzle in it, most points first."""
    counted = _best(results, week_of(number))
    return _ranked(counted, {p: sum(r.points for r in best) for p, best in counted.items()})


class Streak(NamedTuple):
    days: int
    wanted: int | None = None
    """An earlier puzzle than today's that will break it, unless somebody finishes it in time."""


def streak(finished: Collection[int], timetable: Timetable, now: float) -> Streak:
    """Days with a finisher since a board last closed without one. A day mostly lost is let off."""
    today = timetable.today(now)
    days, unfinished, wanted = 0, None, None
    for number in range(today, min(finished, default=today) - 1, -1):
        if number in finished:
            days, wanted = days + 1, unfinished
        elif number != today and not timetable.is_mostly_lost(number):
            if not timetable.is_open(number, now):
                break
            unfinished = number
    return Streak(days, wanted)


def _best(results: Iterable[Result], numbers: Collection[int]) -> dict[int, tuple[Result, ...]]:
    by_player = defaultdict(list)
    for result in results:
        if result.number in numbers:
            by_player[result.player].append(result)
    return {
        player: tuple(sorted(own, key=lambda result: result.over_par)[:DAYS_COUNTED])
        for player, own in by_player.items()
    }


def _ranked(counted: Mapping[int, tuple[Result, ...]], merit: Mapping[int, int]) -> list[Standing]:
    ranks: dict[int, int] = {}
    return [
        Standing(ranks.setdefault(merit[player], place), player, counted[player])
        for place, player in enumerate(sorted(counted, key=lambda player: -merit[player]), 1)
    ]
