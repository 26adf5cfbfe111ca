"""When each puzzle is the day's in one server, and for how long its board is open."""

from datetime import timedelta, timezone

from msgspec import Struct, field

from game.daily.calendar import begins_at, date_of, number_at
from game.downtime import Downtime
from game.server_time import Clock, hour_on

SECONDS_PAST_MIDNIGHT = 3600
"""The least for which a board stays open after its day."""
SHORTEST_DAY = 12 * 3600
DAYS_TO_CATCH_UP = 3
"""Time zones are at most 26 hours apart, and each short day makes up 12."""
FIRST_ZONE, LAST_ZONE = timezone(timedelta(hours=14)), timezone(timedelta(hours=-12))


class Timetable(Struct, frozen=True):
    """A new clock applies from the next puzzle, so no change moves a time that has been set."""

    clock: Clock = field(default_factory=Clock)
    earlier: tuple[tuple[int, Clock], ...] = ()
    """Each clock that it has had before, after the last puzzle that goes by it. Oldest first."""
    downtime: Downtime = field(default_factory=Downtime)

    def today(self, now: float) -> int:
        number = number_at(now, self.clock.zone)
        while now < self.begins(number):
            number -= 1
        while now >= self.ends(number):
            number += 1
        return number

    def begins(self, number: int) -> float:
        return self.ends(number - 1)

    def ends(self, number: int) -> float:
        """At midnight. After a move east, days are shortened rather than skipped."""
        return max(
            begins_at(number - ago + 1, self._clock_of(number - ago).zone) + ago * SHORTEST_DAY
            for ago in range(DAYS_TO_CATCH_UP)
        )

    def closes(self, number: int) -> float:
        zone, hour = self._clock_of(number)
        due = max(
            hour_on(date_of(number + 1), hour, zone), self.ends(number) + SECONDS_PAST_MIDNIGHT
        )
        return self.downtime.extended(self.begins(number), due)

    def is_open(self, number: int, now: float) -> bool:
        return self.begins(number) <= now < self.closes(number)

    def is_mostly_lost(self, number: int) -> bool:
        begins, ends = self.begins(number), self.ends(number)
        return self.downtime.lost(begins, ends) > (ends - begins) / 2

    def _clock_of(self, number: int) -> Clock:
        return next((clock for last, clock in self.earlier if number <= last), self.clock)


def closed_everywhere(number: int) -> float:
    """But for downtime."""
    return begins_at(number + 2, LAST_ZONE)


def open_somewhere(now: float) -> range:
    """The puzzles whose boards may be open in any server, but for downtime."""
    return range(number_at(now, LAST_ZONE) - 1, number_at(now, FIRST_ZONE) + 1)
