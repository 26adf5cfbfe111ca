from collections import Counter
from math import sqrt

import pytest

from game.dice import SeededDice
from game.duels import challenging, fighting
from game.duels.model import Duellist, Mode, Stage
from game.errors import Refusal
from game.fights.armoury import load_armoury
from game.fights.combat import Creature

ADA, BO, STRANGER = 1, 2, 3
ARMOURY = load_armoury()


def challenged(mode=Mode.COMBAT):
    return challenging.challenge(
        mode,
        Duellist(ADA, "Ada", Creature("Ada")),
        Duellist(BO, "Bo", Creature("Bo")),
        ARMOURY,
        now=0,
    )


def accept(duel, player, now, dice=None):
    entrant = Duellist(player, "Whoever", Creature())
    return challenging.accept(duel, entrant, now, dice or SeededDice(0))


def picking():
    return accept(challenged(Mode.JOUST), BO, 10)


def played_in_silence(mode, dice):
    duel = fighting.note_delivery(accept(challenged(mode), BO, 0, dice), 0, delivered=False)
    return fighting.catch_up(duel, 999, dice)


def test_a_challenge_lapses_at_five_minutes_and_not_before():
    duel = challenged()
    assert fighting.catch_up(duel, 299.9, SeededDice(0)) is duel
    assert fighting.catch_up(duel, 300, SeededDice(0)).stage is Stage.LAPSED


@pytest.mark.parametrize(
    ("step", "player", "reason"),
    [
        (accept, ADA, "Only Bo can accept"),
        (accept, STRANGER, "between Ada and Bo"),
        (challenging.decline, ADA, "Only Bo can decline"),
        (challenging.decline, STRANGER, "between Ada and Bo"),
        (challenging.withdraw, BO, "Only Ada can withdraw"),
        (challenging.withdraw, STRANGER, "between Ada and Bo"),
    ],
)
def test_each_answer_belongs_to_one_player(step, player, reason):
    with pytest.raises(Refusal, match=reason):
        step(challenged(), player, 1)


def test_nothing_changes_a_duel_that_was_fought():
    dice = SeededDice(0)
    fought = accept(challenged(), BO, 1, dice)
    assert accept(fought, BO, 2, dice) is fought
    assert challenging.decline(fought, BO, 2) is fought
    assert challenging.withdraw(fought, ADA, 2) is fought
    assert fighting.pick_weapon(fought, ADA, 1, 2, dice) is fought
    assert fighting.catch_up(fought, 10**9, dice) is fought


def test_a_pick_is_final():
    duel = fighting.pick_weapon(picking(), ADA, 1, 11, SeededDice(0))
    with pytest.raises(Refusal, match=f"already taken the {ARMOURY[0].name}"):
        fighting.pick_weapon(duel, ADA, 2, 12, SeededDice(0))


@pytest.mark.parametrize("number", [0, 6])
def test_only_the_armourys_weapons_can_be_picked(number):
    with pytest.raises(Refusal, match="from 1 to 5"):
        fighting.pick_weapon(picking(), ADA, number, 11, SeededDice(0))


def test_a_knight_who_has_not_picked_after_45_seconds_gets_the_middle_weapon():
    duel = fighting.pick_weapon(picking(), BO, 5, 11, SeededDice(0))
    assert fighting.catch_up(duel, 54.9, SeededDice(0)) is duel
    knights = fighting.catch_up(duel, 55, SeededDice(0)).fight.knights
    assert [(k.stamina, k.weapon) for k in knights] == [(100, ARMOURY[2]), (100, ARMOURY[4])]


@pytest.mark.full
@pytest.mark.parametrize("mode", Mode)
def test_neither_seat_has_the_advantage_in_a_mirror_match(mode):
    dice = SeededDice(7)
    duels = (played_in_silence(mode, dice) for _ in range(3000))
    wins = Counter(duel.winner.id for duel in duels if duel.winner)
    assert wins[ADA] / wins.total() == pytest.approx(0.5, abs=3 * sqrt(0.25 / wins.total()))
