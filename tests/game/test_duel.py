from collections import Counter

import pytest

from game.dice import SeededDice
from game.errors import Refusal
from game.fights import duel as rules
from game.fights.armoury import load_armoury
from game.fights.combat import Creature
from game.fights.duel import Duellist, Mode, Stage

ADA, BO, STRANGER = 1, 2, 3
ARMOURY = load_armoury()


def challenged(mode=Mode.COMBAT):
    return rules.challenge(
        mode,
        Duellist(ADA, "Ada", Creature("Ada")),
        Duellist(BO, "Bo", Creature("Bo")),
        ARMOURY,
        now=0,
    )


def picking():
    return rules.accept(challenged(Mode.JOUST), BO, 10, SeededDice(0))


def test_a_challenge_lapses_at_five_minutes_and_not_before():
    duel = challenged()
    assert rules.catch_up(duel, 299.9, SeededDice(0)) is duel
    assert rules.catch_up(duel, 300, SeededDice(0)).stage is Stage.LAPSED


@pytest.mark.parametrize(
    ("step", "player", "reason"),
    [
        (lambda *a: rules.accept(*a, SeededDice(0)), ADA, "Only Bo can accept"),
        (lambda *a: rules.accept(*a, SeededDice(0)), STRANGER, "between Ada and Bo"),
        (rules.decline, ADA, "Only Bo can decline"),
        (rules.decline, STRANGER, "between Ada and Bo"),
        (rules.withdraw, BO, "Only Ada can withdraw"),
        (rules.withdraw, STRANGER, "between Ada and Bo"),
    ],
)
def test_each_answer_belongs_to_one_player(step, player, reason):
    with pytest.raises(Refusal, match=reason):
        step(challenged(), player, 1)


def test_nothing_changes_a_duel_that_was_fought():
    dice = SeededDice(0)
    fought = rules.accept(challenged(), BO, 1, dice)
    assert rules.accept(fought, BO, 2, dice) is fought
    assert rules.decline(fought, BO, 2) is fought
    assert rules.withdraw(fought, ADA, 2) is fought
    assert rules.pick(fought, ADA, 1, 2, dice) is fought
    assert rules.catch_up(fought, 10**9, dice) is fought


def test_a_pick_is_final():
    duel = rules.pick(picking(), ADA, 1, 11, SeededDice(0))
    with pytest.raises(Refusal, match=f"already taken the {ARMOURY[0].name}"):
        rules.pick(duel, ADA, 2, 12, SeededDice(0))


@pytest.mark.parametrize("number", [0, 6])
def test_only_the_armourys_weapons_can_be_picked(number):
    with pytest.raises(Refusal, match="from 1 to 5"):
        rules.pick(picking(), ADA, number, 11, SeededDice(0))


def test_a_knight_who_has_not_picked_after_45_seconds_gets_the_middle_weapon():
    duel = rules.pick(picking(), BO, 5, 11, SeededDice(0))
    assert rules.catch_up(duel, 54.9, SeededDice(0)) is duel
    knights = rules.catch_up(duel, 55, SeededDice(0)).fight.knights
    assert [(k.stamina, k.weapon) for k in knights] == [(100, ARMOURY[2]), (100, ARMOURY[4])]


@pytest.mark.parametrize("mode", [Mode.COMBAT, Mode.JOUST])
def test_neither_seat_has_the_advantage_in_a_mirror_match(mode):
    dice = SeededDice(7)
    duels = (
        rules.catch_up(rules.accept(challenged(mode), BO, 0, dice), 99, dice) for _ in range(6000)
    )
    wins = Counter(duel.winner.id for duel in duels if duel.winner)
    assert wins[ADA] / wins.total() == pytest.approx(0.5, abs=0.02)
