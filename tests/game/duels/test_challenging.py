from collections import Counter
from math import sqrt

import pytest

from game.dice import SeededDice
from game.downtime import Downtime
from game.duels import challenging, fighting
from game.duels.contest import Duellist
from game.duels.model import Stage
from game.duels.modes import Mode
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


def played_at_random(mode, dice):
    duel = accept(challenged(mode), BO, 0, dice)
    while duel.awaited:
        side, questions = duel.awaited[0], duel.rules.questions(duel)
        at = next(n for n, q in enumerate(questions) if not q.answer_in(duel.sides[side].picks))
        allowed = [n for n, each in enumerate(questions[at].choices, 1) if not each.barred[side]]
        number = allowed[dice.roll(0, len(allowed) - 1)]
        duel = fighting.pick(duel, duel.sides[side].id, duel.exchanges, at, number, 0, dice)
    return duel


def test_a_challenge_lapses_at_two_days_and_not_before():
    duel = challenged()
    assert fighting.catch_up(duel, 172_799.9, Downtime()) is duel
    assert fighting.catch_up(duel, 172_800, Downtime()).stage is Stage.LAPSED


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
    assert fighting.pick(fought, ADA, 0, 0, 1, 2, dice) is fought
    assert fighting.catch_up(fought, 10**9, Downtime()) is fought


def test_a_pick_is_final():
    duel = fighting.pick(picking(), ADA, 0, 0, 1, 11, SeededDice(0))
    with pytest.raises(Refusal, match=f"already taken the {ARMOURY[0].name}"):
        fighting.pick(duel, ADA, 0, 0, 2, 12, SeededDice(0))


@pytest.mark.parametrize("number", [0, 6])
def test_only_the_armourys_weapons_can_be_picked(number):
    with pytest.raises(Refusal, match="from 1 to 5"):
        fighting.pick(picking(), ADA, 0, 0, number, 11, SeededDice(0))


@pytest.mark.full
@pytest.mark.parametrize("mode", Mode)
def test_neither_seat_has_the_advantage_in_a_mirror_match(mode):
    dice = SeededDice(7)
    duels = (played_at_random(mode, dice) for _ in range(3000))
    wins = Counter(duel.winner.id for duel in duels if duel.winner)
    assert wins[ADA] / wins.total() == pytest.approx(0.5, abs=3 * sqrt(0.25 / wins.total()))
