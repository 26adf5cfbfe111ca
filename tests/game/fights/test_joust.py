from collections import Counter
from math import sqrt

import pytest

from game.dice import SeededDice
from game.fights.joust import joust
from game.fights.story import tell
from tests.support.dice import ScriptedDice
from tests.support.reference import JOUST_ODDS, knight

JOUSTS = 20_000


def told(knights, *rolls):
    story = tell(joust(knights, ScriptedDice(*rolls)))
    return [[line.text for line in each.lines] for each in story.rounds], story.ending


def test_a_roll_equal_to_the_hit_chance_hits_and_one_more_misses():
    rounds, ending = told((knight(50, 15, 5, "Ada"), knight(50, 15, 5, "Bo")), 16, 16, 15, 16)
    assert rounds == [
        ["They thunder past each other. Both miss."],
        ["Bo is unhorsed by Ada's lance!"],
    ]
    assert ending == "Ada wins the joust!"


def test_both_roll_before_anything_is_decided():
    dice = ScriptedDice(1, 1)
    assert joust((knight(50, 15, 5), knight(50, 15, 5)), dice).winner is None
    assert dice.asked == [(1, 100), (1, 100)]


def test_unhorsing_a_rival_while_collapsing_is_a_draw():
    rounds, ending = told((knight(5, 100, 5, "Ada"), knight(50, 0, 5, "Bo")), 100, 1)
    assert rounds == [["Bo is unhorsed by Ada's lance!", "Ada collapses from exhaustion."]]
    assert ending == "Both knights are out. It is a draw."


def test_stamina_is_shown_down_to_zero_and_no_lower():
    story = tell(joust((knight(7, 0, 5), knight(30, 0, 5)), SeededDice(0)))
    assert [each.reserves for each in story.rounds] == [(2, 25), (0, 20)]
    assert story.winner == 1


@pytest.mark.parametrize(("knights", "odds"), JOUST_ODDS)
def test_simulations_agree_with_the_reference_odds(knights, odds):
    dice = SeededDice(2026)
    winners = Counter(joust(knights, dice).winner for _ in range(JOUSTS))
    for winner, expected in zip((0, 1, None), odds, strict=True):
        three_sigma = 3 * sqrt(expected * (1 - expected) / JOUSTS)
        assert winners[winner] / JOUSTS == pytest.approx(expected, abs=three_sigma)
