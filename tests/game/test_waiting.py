"""The rules of duels whose players come and go."""

from dataclasses import replace

import pytest

from game.dice import SeededDice
from game.duels import challenging, fighting, waiting
from game.duels.attendance import Attendance
from game.duels.forgetting import forget_player
from game.duels.model import Duellist, Mode, Stage
from game.duels.telling import outcome
from game.errors import Refusal
from game.fights.armoury import load_armoury
from game.fights.combat import Creature

HOUR, DAY = 3600, 86_400
ANN, BEN = Duellist(1, "Ann", Creature("Ann")), Duellist(2, "Ben", Creature("Ben"))
PICKED = [mode for mode in Mode if mode.rules.subjects]
DICE = SeededDice(1)


def challenged(mode, opponent=BEN, **terms):
    terms.setdefault("clocks", waiting.patient_clocks(mode))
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
        duel = waiting.seal(duel, ANN.id, question, 1)
    return duel


@pytest.mark.parametrize("mode", PICKED)
def test_the_pace_follows_from_how_soon_it_is_accepted(mode):
    assert challenged(mode).deadline == 2 * DAY
    assert accepted(mode, 300).seconds_to_pick == mode.rules.clocks.to_pick
    assert accepted(mode, 301).deadline == 301 + DAY


def test_a_duel_with_the_default_clocks_never_waits():
    duel = challenged(Mode.JOUST, clocks=None)
    assert (duel.deadline, waiting.after_downtime(duel, 0, DAY)) == (300, duel)
    duel = challenging.accept(duel, BEN, 299, DICE)
    assert waiting.finish_later(duel, ANN.id, 300) is duel


@pytest.mark.parametrize("opponent", [BEN, challenging.ANY_TAKER])
@pytest.mark.parametrize("mode", PICKED)
def test_a_sealed_pick_stands_for_the_first(mode, opponent):
    duel = sealed(challenged(mode, opponent, even=True))
    with pytest.raises(Refusal, match="You have already"):
        waiting.seal(duel, ANN.id, 0, 2)
    with pytest.raises(Refusal, match="Only Ann can seal"):
        waiting.seal(duel, BEN.id, 0, 1)
    duel = challenging.accept(duel, BEN, HOUR, SeededDice(1))
    assert duel.awaited == (1,)
    assert picked(duel, BEN, HOUR).fight == picked(picked(accepted(mode), ANN, 0), BEN, 0).fight


def test_combat_has_nothing_to_seal():
    with pytest.raises(Refusal, match="no such pick in combat"):
        waiting.seal(challenged(Mode.COMBAT), ANN.id, 0, 1)


@pytest.mark.parametrize("mode", PICKED)
def test_a_day_of_silence_concedes_to_whoever_has_picked(mode):
    duel = picked(accepted(mode), BEN, HOUR)
    assert fighting.catch_up(duel, HOUR + DAY - 1, DICE) is duel
    duel = fighting.catch_up(duel, HOUR + DAY, DICE)
    assert outcome(duel) == "Ann concedes by silence. Ben wins!"


@pytest.mark.parametrize("exchanges", [0, 1])
def test_a_day_of_silence_from_both_is_void(exchanges):
    duel = accepted(Mode.TACTICS)
    for player in (ANN, BEN) * exchanges:
        duel = picked(duel, player, HOUR)
    duel = fighting.catch_up(duel, HOUR + DAY, DICE)
    assert (duel.stage, duel.winner) == (Stage.VOID, None)


def test_half_an_answer_takes_the_default_for_the_rest():
    duel = fighting.pick(picked(accepted(Mode.GRAND_JOUST), ANN, HOUR), BEN.id, 0, 0, 1, HOUR, DICE)
    duel = fighting.catch_up(duel, HOUR + DAY, DICE)
    assert (duel.stage, duel.conceded_by) == (Stage.FOUGHT, None)


def test_nobody_waits_for_a_player_who_is_forgotten():
    duel = forget_player(picked(accepted(Mode.JOUST), BEN, HOUR), BEN.id, HOUR + 5)
    assert outcome(fighting.catch_up(duel, HOUR + 5, DICE)) == "Somebody concedes. Ann wins!"


def test_finishing_later_takes_both_and_gives_a_whole_day():
    asked = waiting.finish_later(accepted(Mode.TACTICS, 10), ANN.id, 20)
    assert waiting.finish_later(asked, ANN.id, 21) is asked
    assert not asked.is_waiting
    agreed = waiting.finish_later(asked, BEN.id, 30)
    assert agreed.deadline == 30 + DAY
    assert picked(picked(agreed, ANN, HOUR), BEN, 2 * HOUR).deadline == 2 * HOUR + DAY


def test_downtime_is_given_back_only_to_the_wait_that_it_fell_in():
    duel = waiting.after_downtime(challenged(Mode.JOUST), -HOUR, 3 * DAY)
    assert duel.deadline == 5 * DAY
    assert challenging.accept(duel, BEN, 3 * DAY, DICE).deadline == 4 * DAY


def test_only_the_challenged_player_can_bring_other_gear():
    duel, stronger = challenged(Mode.COMBAT), Creature("Other", strength=20)
    assert challenging.rearmed(duel, BEN) is duel
    assert challenging.rearmed(duel, replace(ANN, creature=stronger)) is duel
    assert challenging.rearmed(duel, replace(BEN, creature=stronger)).odds.first < duel.odds.first
    even = challenged(Mode.COMBAT, even=True)
    assert challenging.rearmed(even, replace(BEN, creature=stronger)) is even


@pytest.mark.parametrize(
    ("seen", "pinged", "due"),
    [
        (0, 0, DAY + 60),
        (DAY - 30, 0, DAY + 570),
        (DAY - 900, DAY - 1000, None),
        (0, 6 * HOUR, None),
    ],
    ids=["away", "just here", "pinged lately", "pinged for this wait"],
)
def test_when_a_ping_is_due(seen, pinged, due):
    duel = picked(accepted(Mode.JOUST), BEN, DAY)
    assert Attendance(seen, pinged).ping_due(duel, 0, DAY) == due
    assert Attendance(seen, pinged).ping_due(duel, 1, DAY) is None
