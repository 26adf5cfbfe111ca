from collections import Counter
from math import sqrt

import pytest

from game.dice import SeededDice
from game.fights.combat import Attack, Creature, Weapon, fight, fight_after_coin_toss
from game.fights.story import tell
from tests.support.dice import ScriptedDice
from tests.support.reference import COMBAT_ODDS

MAUD = Creature("Maud", "ratcatcher", "her", weapon=Weapon("broom", 3, "pokes", "sweeps past"))
SNIK = Creature("Snik", "goblin", hit_points=10)
FIGHTS = 6000


def test_a_roll_equal_to_the_armor_class_hits_and_one_less_misses():
    dice = ScriptedDice(4, 5, 2, 5, 15)
    combat = fight((MAUD, SNIK), dice)
    assert combat.rounds == ((Attack(0, None), Attack(1, 2)), (Attack(0, 18),))
    assert combat.winner == 0


def test_attacks_roll_from_zero_to_skill_and_then_to_strength():
    dice = ScriptedDice(20, 9)
    fight((Creature(skill=20, strength=9), Creature(hit_points=9)), dice)
    assert dice.asked == [(0, 20), (0, 9)]


def test_a_negative_modifier_never_heals():
    feeble = Creature(hit_points=1, weapon=Weapon(damage_modifier=-5))
    combat = fight((feeble, Creature()), ScriptedDice(15, 2, 15, 1))
    assert combat.rounds == ((Attack(0, 0), Attack(1, 1)),)


def test_the_coin_can_give_either_side_the_first_strike():
    frail = Creature(hit_points=1)
    winners = [fight_after_coin_toss((frail, frail), ScriptedDice(c, 9, 9)).winner for c in (0, 1)]
    assert winners == [0, 1]


@pytest.mark.parametrize(
    "harmless", [Creature(skill=4), Creature(weapon=Weapon(damage_modifier=-15))]
)
def test_it_is_a_draw_at_once_if_neither_can_hurt_the_other(harmless):
    combat = fight((harmless, harmless), ScriptedDice())
    assert (combat.rounds, combat.winner) == ((), None)
    assert tell(combat).ending == "Neither can hurt the other. It is a draw."


def test_it_is_a_draw_after_200_rounds():
    giant = Creature(hit_points=10_000)
    combat = fight((giant, giant), SeededDice(1))
    assert (len(combat.rounds), combat.winner) == (200, None)


def test_the_story_uses_the_sentences_of_the_rules():
    story = tell(fight((MAUD, SNIK), ScriptedDice(4, 4, 5, 15)))
    assert [line.text for told in story.rounds for line in told.lines] == [
        "Maud the ratcatcher sweeps past Snik the goblin with her broom",
        "Snik the goblin misses Maud the ratcatcher with its bare hands",
        "Maud the ratcatcher pokes Snik the goblin with her broom",
    ]
    assert [told.reserves for told in story.rounds] == [(50, 10), (50, 0)]
    assert story.ending == "Snik dies. Maud is victorious!"


@pytest.mark.parametrize(("creature", "striking_first", "after_a_toss"), COMBAT_ODDS)
def test_simulations_agree_with_the_reference_odds(creature, striking_first, after_a_toss):
    dice = SeededDice(2026)
    for run, expected in ((fight, striking_first), (fight_after_coin_toss, after_a_toss)):
        winners = Counter(run((creature, Creature()), dice).winner for _ in range(FIGHTS))
        three_sigma = 3 * sqrt(expected * (1 - expected) / FIGHTS)
        assert winners[0] / FIGHTS == pytest.approx(expected, abs=three_sigma)
