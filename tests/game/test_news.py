from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.duels.seasons import carried_over, sole_leader
from game.news import next_edition
from game.server_time import date_at, next_month

HOUR, DAY = 3600, 86_400
ZONES = [
    ZoneInfo(name)
    for name in ("Europe/London", "America/Santiago", "Australia/Lord_Howe", "Pacific/Kiritimati")
]


def at(text, zone=UTC):
    return datetime.fromisoformat(text).replace(tzinfo=zone).timestamp()


@pytest.mark.parametrize("zone", ZONES, ids=str)
@pytest.mark.parametrize("hour", [0, 1, 2, 9, 23])
def test_a_year_has_one_edition_each_day_through_summer_time(zone, hour):
    now, printed, days = at("2025-12-31 23:59", zone), None, []
    for _ in range(365):
        now = printed = next_edition(now, printed, now, hour, zone)
        days.append(date_at(now, zone))
        assert datetime.fromtimestamp(now, zone).hour in (hour, hour + 1)
    assert days == [date(2026, 1, 1) + timedelta(days=n) for n in range(365)]


@given(
    st.sampled_from(ZONES),
    st.lists(st.tuples(st.integers(0, 23), st.integers(-2 * HOUR, 3 * DAY)), max_size=30),
)
def test_no_changes_of_hour_downtime_or_steps_of_the_clock_give_two_in_a_day(zone, changes):
    now = looked = at("2026-03-20 12:00")
    printed = [now]
    for hour, step in changes:
        now += step
        if next_edition(looked, printed[-1], now, hour, zone) <= now:
            printed.append(looked := now)
    assert all(date_at(a, zone) < date_at(b, zone) for a, b in pairwise(printed))


def test_days_that_were_missed_are_not_made_up():
    last = at("2026-05-01 09:00")
    assert next_edition(last, last, at("2026-05-04 07:00"), 9, UTC) == at("2026-05-04 09:00")
    assert next_edition(last, last, at("2026-05-04 20:00"), 9, UTC) == at("2026-05-04 09:00")


def test_one_late_at_night_is_not_followed_by_one_at_midnight():
    last = at("2026-05-01 23:00")
    assert next_edition(last, last, last, 0, UTC) == at("2026-05-03 00:00")


def test_a_clock_that_was_a_year_fast_does_not_stop_the_presses():
    wrong, now = at("2027-05-01 09:00"), at("2026-05-01 07:00")
    assert next_edition(wrong, wrong, now, 9, UTC) == at("2026-05-01 09:00")


def test_a_month_ends_at_the_servers_midnight():
    assert next_month(date(2026, 1, 31), ZONES[3]) == at("2026-02-01", ZONES[3])
    assert next_month(date(2026, 12, 1), UTC) == at("2027-01-01")


def test_ratings_move_halfway_back_and_favour_neither_side():
    assert [carried_over(r) for r in (1100, 1031, 1001, 969, 900)] == [1050, 1015, 1000, 985, 950]


def test_a_shared_top_has_no_leader():
    assert [sole_leader(each) for each in ({}, {1: 9, 2: 9}, {1: 8, 2: 9})] == [None, None, 2]
