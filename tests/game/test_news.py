from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from typing import NamedTuple
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.duels.ladder import Contender, carried_over, placings, sole_leader
from game.news import Slot, caught_up, edition_after, first_edition, rescheduled, stories_to_print
from game.server_time import Clock, date_at, next_month

HOUR, DAY = 3600, 86_400
ZONES = [
    ZoneInfo(name)
    for name in (
        *("Europe/London", "America/Santiago", "Australia/Lord_Howe"),
        *("Pacific/Kiritimati", "Pacific/Pago_Pago"),
    )
]


def at(text, zone=UTC):
    return datetime.fromisoformat(text).replace(tzinfo=zone).timestamp()


def printed_at(text, zone=UTC):
    return Slot(date.fromisoformat(text[:10]), at(text, zone))


@pytest.mark.parametrize("zone", ZONES, ids=str)
@pytest.mark.parametrize("hour", [0, 1, 2, 9, 23])
def test_a_year_has_one_edition_each_day_through_summer_time(zone, hour):
    clock = Clock(zone, hour)
    slot = first_edition(at("2025-12-31 23:59", zone), clock, None)
    for n in range(365):
        assert slot.day == date_at(slot.time, zone) == date(2026, 1, 1) + timedelta(days=n)
        assert datetime.fromtimestamp(slot.time, zone).hour in (hour, hour + 1)
        slot = edition_after(slot, clock, slot)


CLOCKS = st.builds(Clock, st.sampled_from(ZONES), st.integers(0, 23))


@given(CLOCKS, st.lists(st.tuples(CLOCKS, st.integers(0, 2 * DAY)), max_size=30))
def test_no_changes_of_the_clock_skip_or_repeat_a_date(clock, changes):
    now = at("2026-03-20 12:00")
    printed = [Slot(date_at(now, clock.zone), now)]
    slot = first_edition(now, clock, printed[-1])
    for clock, wait in changes:
        slot = rescheduled(slot, now, clock, printed[-1])
        assert slot.time > now
        now += wait
        while slot.time <= now:
            assert caught_up(slot, slot.time, clock) == slot
            printed.append(slot)
            slot = edition_after(slot, clock, slot)
    for before, after in pairwise(printed):
        assert (after.day - before.day, after.time - before.time >= 4 * HOUR) == (
            timedelta(1),
            True,
        )


def test_days_that_were_missed_are_not_made_up():
    due = printed_at("2026-05-02 09:00")
    for back in ("2026-05-04 07:00", "2026-05-04 20:00"):
        assert caught_up(due, at(back), Clock()) == printed_at("2026-05-04 09:00")


def test_one_late_at_night_is_not_followed_by_one_at_midnight():
    last = printed_at("2026-05-01 23:00")
    assert first_edition(last.time, Clock(UTC, 0), last) == printed_at("2026-05-02 03:00")


def test_a_clock_that_was_a_year_fast_does_not_stop_the_presses():
    wrong, now = printed_at("2027-05-01 09:00"), at("2026-05-01 07:00")
    assert caught_up(wrong, now, Clock()) == printed_at("2026-05-01 09:00")


class Story(NamedTuple):
    weight: int
    length: int = 50
    cannot_wait: bool = False


def weights_printed(*stories):
    return [each.weight for each in stories_to_print(stories, lambda each: each.length, taken=70)]


def test_the_heaviest_four_stories_are_printed():
    assert weights_printed(*map(Story, (30, 90, 10, 70, 50, 60))) == [90, 70, 60, 50]
    assert weights_printed(*[Story(20)] * 5) == [20] * 4
    assert weights_printed() == []


def test_a_story_that_cannot_wait_takes_the_place_of_a_heavier_one():
    urgent = Story(10, cannot_wait=True)
    assert weights_printed(urgent, *map(Story, (30, 90, 70, 50, 60))) == [90, 70, 60, 10]
    assert weights_printed(*[urgent] * 5, Story(20), Story(30)) == [30, *[10] * 5]


def test_the_heaviest_story_is_printed_however_long():
    assert weights_printed(Story(9, 450), Story(8, 99)) == [9]
    assert weights_printed(Story(40, 300, True), Story(80, 300), Story(20, 1)) == [80, 40]


def test_a_short_story_fills_the_room_that_a_heavier_one_would_overflow():
    assert weights_printed(Story(9, 270), Story(8, 101), Story(7, 100), Story(6, 1)) == [9, 7]


def test_stories_of_equal_weight_keep_their_order():
    stories = [Story(5, length) for length in (3, 1, 2)]
    assert stories_to_print(stories, lambda each: each.length, taken=70) == stories


def ladder_of(*ratings):
    return [Contender(player, rating, True, 100, False) for player, rating in enumerate(ratings)]


def test_equal_ratings_share_a_place_and_use_up_the_next():
    table = placings(ladder_of(1000, 1050, 900, 1100, 1000, 1050), since=100)
    assert [each[:2] for each in table] == [(3, 1), (1, 2), (5, 2), (0, 4), (4, 4), (2, 6)]


def test_a_ladder_taken_in_parts_gives_the_same_table():
    ladder = ladder_of(1100, 1050, 1050, 1000, 1000, 900)
    assert placings(ladder[3:], 100, ahead=3) == placings(ladder, 100)[3:]


@pytest.mark.parametrize(
    "lack", [{"has_duelled": False}, {"played": 99}, {"played": None}, {"is_off_the_boards": True}]
)
def test_somebody_who_does_not_count_holds_no_place(lack):
    first, *rest = ladder_of(1100, 1050, 1000)
    assert placings([first._replace(**lack), *rest], 100) == [(1, 1, 1050), (2, 2, 1000)]


@pytest.mark.parametrize(
    ("ratings", "places"),
    [((9, 8, 7, 7, 6), [1, 2, 3, 3]), ((9, 9, 9, 8), [1, 1, 1]), ((9,), [1]), ((), [])],
)
def test_the_first_three_places_earn_titles_however_many_share_them(ratings, places):
    table = placings(ladder_of(*ratings), 100)
    assert [each.place for each in table if each.earns_a_title] == places


def test_a_month_ends_at_the_servers_midnight():
    assert next_month(date(2026, 1, 31), ZONES[3]) == at("2026-02-01", ZONES[3])
    assert next_month(date(2026, 12, 1), UTC) == at("2027-01-01")


def test_ratings_move_halfway_back_and_favour_neither_side():
    assert [carried_over(r) for r in (1100, 1031, 1001, 969, 900)] == [1050, 1015, 1000, 985, 950]


def test_a_shared_top_has_no_leader():
    assert [sole_leader(each) for each in ({}, {1: 9, 2: 9}, {1: 8, 2: 9})] == [None, None, 2]
