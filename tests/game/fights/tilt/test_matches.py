from functools import reduce

import pytest

from game.duels.roster import roster
from game.fights.story import tell
from game.fights.tilt.knights import Climb, Match, rung_of
from game.fights.tilt.rules import new_tilt


@pytest.mark.parametrize(
    ("winners", "is_over", "is_won"),
    [
        ([None] * 3, False, False),
        ([0, None, 1], False, False),
        ([1, 0, None, 0], True, True),
        ([1, 1], True, False),
    ],
)
def test_a_match_takes_two_wins_however_many_draws(winners, is_over, is_won):
    match = reduce(Match.after, winners, Match())
    assert (match.is_over, match.is_won) == (is_over, is_won)


def test_the_next_knight_is_the_lowest_unbeaten():
    assert [rung_of(knight.name) for knight in roster()] == [1, 2, 3, 4, 5, 6]
    assert Climb(frozenset({1, 3}), {}).next_rung == 2
    assert Climb(frozenset(range(1, 7)), {}).next_rung is None


def test_a_tilt_is_told_like_any_other_fight():
    story = tell(new_tilt("Ann", "Bo"))
    assert (story.heading(1), story.standings) == ("Turn 1", ("Level, with 7 turns to ride.",))
