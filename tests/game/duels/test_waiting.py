"""The rules of duels whose players come and go."""

from dataclasses import replace

import pytest

from game.dice import SeededDice
from game.downtime import Downtime
from game.duels import challenging, fighting
from game.duels.contest import Duellist
from game.duels.entrants import forget_player
from game.duels.model import Stage
from game.duels.modes import Mode
from game.duels.telling import outcome
from game.errors import Refusal
from game.fights.armoury import load_armoury
from game.fights.combat import Creature

HOUR, DAY = 3600, 86_400
ANN, BEN = Duellist(1, "Ann", Creature("Ann")), Duellist(2, "Ben", Creature("Ben"))
PICKED = [mode for mode in Mode if mode.rules.subjects]
DICE, UP = SeededDice(1), Downtime()


def challenged(mode, opponent=BEN, **terms):
    return challenging.challenge(mode, ANN, opponent, load_armoury(), 0, **terms)


def accepted(mode, at=HOUR):
    return challenging.accept(challenged(mode), BEN, at, SeededDice(1))


def picked(duel, player, now):
    exchanges = duel.exchanges
    for question in range(len(duel.rules.subjects)):
        duel = fighting.pick(duel, player.id, exchanges, question, 1, now, SeededDice(2))
    return duel


def sealed(duel):
    for question in range(len(duel.rules.subjects)):
        duel = challenging.seal(duel, ANN.id, question, 1, 0)
    return duel


@pytest.mark.parametrize("opponent", [BEN, challenging.ANY_TAKER])
@pytest.mark.parametrize("mode", PICKED)
def test_a_sealed_pick_stands_for_the_first(mode, opponent):
    duel = sealed(challenged(mode, opponent, even=True))
    with pytest.raises(Refusal, match="You have already"):
        challenging.seal(duel, ANN.id, 0, 2, 0)
    with pytest.raises(Refusal, match="Only Ann can seal"):
        challenging.seal(duel, BEN.id, 0, 1, 0)
    duel = challenging.accept(duel, BEN, HOUR, SeededDice(1))
    assert duel.awaited == (1,)
    assert picked(duel, BEN, HOUR).fight == picked(picked(accepted(mode), ANN, 0), BEN, 0).fight


def test_combat_has_nothing_to_seal():
    with pytest.raises(Refusal, match="no such pick in combat"):
        challenging.seal(challenged(Mode.COMBAT), ANN.id, 0, 1, 0)


@pytest.mark.parametrize("mode", PICKED)
def test_a_day_of_silence_concedes_to_whoever_has_picked(mode):
    duel = picked(accepted(mode), BEN, HOUR)
    assert fighting.catch_up(duel, HOUR + DAY - 1, UP) is duel
    duel = fighting.catch_up(duel, HOUR + DAY, UP)
    assert outcome(duel) == "Ann concedes by silence. Ben wins!"


@pytest.mark.parametrize("exchanges", [0, 1])
def test_a_day_of_silence_from_both_is_void(exchanges):
    duel = accepted(Mode.TILT)
    for player in (ANN, BEN) * exchanges:
        duel = picked(duel, player, HOUR)
    duel = fighting.catch_up(duel, HOUR + DAY, UP)
    assert (duel.stage, duel.winner) == (Stage.VOID, None)


def test_half_an_answer_is_silence():
    duel = fighting.pick(picked(accepted(Mode.GRAND_JOUST), ANN, HOUR), BEN.id, 0, 0, 1, HOUR, DICE)
    assert outcome(fighting.catch_up(duel, HOUR + DAY, UP)) == "Ben concedes by silence. Ann wins!"


@pytest.mark.parametrize("at", [1, HOUR])
@pytest.mark.parametrize("mode", PICKED)
def test_a_pick_has_a_day_however_soon_the_challenge_is_accepted(mode, at):
    assert picked(accepted(mode, at), ANN, at + 5).deadline(UP) == at + DAY


def test_downtime_is_given_back_only_to_the_wait_that_it_fell_in():
    duel, down = challenged(Mode.JOUST), Downtime(((-HOUR, 3 * DAY),))
    assert duel.deadline(down) == 5 * DAY
    assert challenging.accept(duel, BEN, 3 * DAY, DICE).deadline(down) == 4 * DAY


def test_nobody_waits_for_a_player_who_is_forgotten():
    duel = forget_player(picked(accepted(Mode.JOUST), BEN, HOUR), BEN.id, HOUR + 5)
    assert outcome(fighting.catch_up(duel, HOUR + 5, UP)) == "Somebody concedes. Ann wins!"


def test_only_the_challenged_player_can_bring_other_gear():
    duel, stronger = challenged(Mode.COMBAT), Creature("Other", strength=20)
    assert challenging.rearmed(duel, BEN) is duel
    assert challenging.rearmed(duel, replace(ANN, creature=stronger)) is duel
    assert challenging.rearmed(duel, replace(BEN, creature=stronger)).odds.first < duel.odds.first
    even = challenged(Mode.COMBAT, even=True)
    assert challenging.rearmed(even, replace(BEN, creature=stronger)) is even
