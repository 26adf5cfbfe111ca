from datetime import UTC

import pytest

from game.daily.boards import Result, day_board, streak, week_board
from game.daily.calendar import begins_at
from game.daily.timetable import Timetable
from game.downtime import Downtime


def at(number, hour):
    return begins_at(number, UTC) + 3600 * hour


def test_the_days_board_ranks_by_moves_and_equals_share_a_rank():
    results = [
        Result(1, 5, 30),
        Result(2, 5, 0),
        Result(3, 5, 12),
        Result(4, 5, 0),
        Result(5, 6, 0),
    ]
    board = day_board(results, 5)
    assert [(s.rank, s.player) for s in board] == [(1, 2), (1, 4), (3, 3), (4, 1)]
    assert day_board(results, 7) == []


def test_the_weeks_board_counts_the_best_five_days():
    daily = [Result(1, 8 + day, over) for day, over in enumerate([9, 0, 1, 40, 2, 3, 4])]
    weekdays = [Result(2, number, 2) for number in range(8, 13)]
    seldom = [Result(3, 7, 0), Result(3, 14, 99), Result(3, 15, 0)]
    board = week_board([*seldom, *daily, *weekdays], 10)
    assert [(s.rank, s.player, s.points, len(s.results)) for s in board] == [
        (1, 1, 40, 5),
        (1, 2, 40, 5),
        (3, 3, 1, 1),
    ]


@pytest.mark.parametrize(
    ("finished", "days"),
    [((), 0), ((10,), 1), ((8, 9), 2), ((6, 8, 9, 10), 3), ((7, 8), 0), ((9, 10, 11), 2)],
)
def test_a_streak_survives_until_a_board_closes_with_no_finisher(finished, days):
    assert streak(finished, Timetable(), at(10, 12)) == (days, None)


def test_a_streak_waits_for_yesterdays_board_and_says_so():
    assert streak({7, 8, 10}, Timetable(), at(10, 8)) == (3, 9)
    assert streak({7, 8, 10}, Timetable(), at(10, 9)) == (1, None)
    assert streak({10}, Timetable(), at(10, 8)) == (1, None)


@pytest.mark.parametrize(("back_at", "days"), [(11, 1), (13, 3)])
def test_a_day_that_was_mostly_lost_neither_breaks_a_streak_nor_adds_to_it(back_at, days):
    timetable = Timetable(downtime=Downtime.of([(at(8, 20), at(10, back_at))]))
    assert streak({7, 8, 11}, timetable, at(12, 12)) == (days, None)
