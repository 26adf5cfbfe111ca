import pytest

from game.dice import SeededDice
from game.fights.combat import Creature, fight
from game.fights.odds import combat_odds
from game.fights.story import tell
from game.fights.tactics import Stance, Tactics, exchange, in_stance

PLAIN = Creature()
RECKLESS, GUARDED, PRECISE = Stance


@pytest.mark.parametrize(
    ("loser", "winner"), [(RECKLESS, GUARDED), (GUARDED, PRECISE), (PRECISE, RECKLESS)]
)
def test_the_stances_form_a_cycle_of_about_65_percent(loser, winner):
    odds = combat_odds((in_stance(PLAIN, winner), in_stance(PLAIN, loser)), opener=None)
    assert odds.first == pytest.approx(0.65, abs=0.02)
    assert (winner.beats, loser.loses_to) == (loser, winner)


@pytest.mark.parametrize("stance", Stance)
def test_no_stance_is_much_better_or_worse_than_none(stance):
    assert 0.4 < combat_odds((in_stance(PLAIN, stance), PLAIN), opener=None).first < 0.6


@pytest.mark.parametrize("seed", range(10))
def test_exchanges_in_unchanging_stances_are_exactly_a_combat(seed):
    dice, tactics = SeededDice(seed), Tactics((PLAIN, PLAIN), opener=1)
    while not tactics.over:
        tactics = exchange(tactics, (GUARDED, PRECISE), dice)
    creatures = in_stance(PLAIN, GUARDED), in_stance(PLAIN, PRECISE)
    combat = fight(creatures, SeededDice(seed), opener=1)
    assert (tactics.rounds, tactics.winner) == (combat.rounds, combat.winner)
    assert {len(each.rounds) for each in tactics.exchanges[:-1]} == {3}


def test_tactics_too_is_a_draw_after_200_rounds():
    giant = Creature(hit_points=10_000)
    dice, tactics = SeededDice(0), Tactics((giant, giant), opener=0)
    while not tactics.over:
        tactics = exchange(tactics, (None, None), dice)
    assert (len(tactics.rounds), tactics.winner) == (200, None)


def test_each_exchange_opens_by_revealing_the_stances():
    tactics = Tactics((Creature("Ada"), Creature("Bo")), opener=0)
    for stances in ((RECKLESS, GUARDED), (None, PRECISE)):
        tactics = exchange(tactics, stances, SeededDice(1))
    rounds = tell(tactics).rounds
    assert rounds[0].lines[0].text == "Ada is reckless. Bo is guarded. Advantage Bo!"
    assert rounds[3].lines[0].text == "Ada takes no stance. Bo is precise."
