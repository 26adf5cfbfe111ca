"""The weekly league: when its weeks begin, and who begins in it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from game.duels.contest import Duellist
from game.server_time import Clock, date_at, hour_on
from game.tournaments import running
from game.tournaments.model import FEWEST_ENTRANTS, WEEK, Entrant, Tournament

HALF_A_WEEK = WEEK * 86_400 / 2
"""Next week is sought from the middle of this one, which no change of hour or zone crosses."""


def next_week(after: float, weekday: int, clock: Clock) -> float:
    """The server's hour on the first such day."""
    day = date_at(after, clock.zone)
    day += timedelta(days=(weekday - day.weekday()) % WEEK)
    if hour_on(day, clock.hour, clock.zone) <= after:
        day += timedelta(weeks=1)
    return hour_on(day, clock.hour, clock.zone)


def for_the_week(
    opened: Tournament, members: Sequence[Duellist], ends: float, clock: Clock
) -> Tournament | None:
    """With enough members it starts at once. None if too little of the week is left."""
    league = replace(opened, ends=ends, entrants=tuple(map(Entrant, members)))
    is_ready = len(members) >= FEWEST_ENTRANTS
    if (
        running.days_left(ends, league.since if is_ready else league.due, clock)
        < running.FEWEST_DAYS
    ):
        return None
    return running.start(league, league.since, clock) if is_ready else league
