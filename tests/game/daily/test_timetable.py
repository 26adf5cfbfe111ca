from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.daily.calendar import begins_at
from game.daily.timetable import SHORTEST_DAY, Timetable
from game.downtime import Downtime
from game.server_time import Clock

HOUR, DAY = 3600, 86_400
MONDAY = begins_at(8, UTC)
ZONES = ["UTC", "Australia/Sydney", "America/Santiago", "Pacific/Kiritimati", "Etc/GMT+12"]
CLOCKS = st.builds(Clock, st.sampled_from(ZONES).map(ZoneInfo), st.integers(0, 23))


@pytest.mark.parametrize(("hour", "closes"), [(0, 1), (1, 1), (9, 9), (23, 23)])
def test_a_board_closes_at_the_next_days_hour_and_no_sooner_than_one(hour, closes):
    timetable, moment = Timetable(Clock(UTC, hour)), MONDAY + DAY + closes * HOUR
    times = (MONDAY - 1, MONDAY, moment - 1, moment)
    assert [timetable.is_open(8, each) for each in times] == [False, True, True, False]


def test_time_lost_while_a_board_is_open_is_given_back():
    timetable = Timetable(
        downtime=Downtime.of([(MONDAY + 13 * HOUR, MONDAY + 3 * DAY + 13 * HOUR)])
    )
    hours = [(timetable.closes(number) - MONDAY) / HOUR for number in range(7, 13)]
    assert hours == [9, 105, 118, 118, 118, 129]
    assert [n for n in range(7, 13) if timetable.is_mostly_lost(n)] == [9, 10, 11]


@given(CLOCKS, st.lists(st.tuples(CLOCKS, st.integers(0, 2 * DAY)), max_size=12))
def test_no_change_of_clock_moves_a_time_that_was_set_or_skips_a_day(clock, changes):
    now, timetable, earlier = MONDAY, Timetable(clock), {}
    for clock, wait in changes:
        now += wait
        today, before = timetable.today(now), timetable
        earlier.setdefault(today, before.clock)
        timetable = Timetable(clock, tuple(sorted(earlier.items())))
        assert timetable.today(now) == today
        for number in range(today - 3, today + 1):
            assert timetable.ends(number) == before.ends(number)
            assert timetable.closes(number) == before.closes(number)
        for number in range(today, today + 5):
            assert timetable.ends(number) - timetable.begins(number) >= SHORTEST_DAY
        assert timetable.ends(today + 4) == begins_at(today + 5, clock.zone)


def test_a_board_closes_by_the_local_hour_when_summer_time_begins():
    london = ZoneInfo("Europe/London")
    assert (
        Timetable(Clock(london, 9)).closes(97) == datetime(2027, 3, 28, 8, tzinfo=UTC).timestamp()
    )
