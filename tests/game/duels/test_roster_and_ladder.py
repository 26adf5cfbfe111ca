from collections import Counter
from dataclasses import replace

import pytest

from game.dice import SeededDice
from game.duels import challenging
from game.duels.contest import Duellist
from game.duels.ladder import rated
from game.duels.modes import Mode
from game.duels.roster import roster
from game.fights.armoury import load_armoury
from game.fights.combat import Creature

ADA = Duellist(1, "Ada", Creature("Ada"))
ARMOURY = load_armoury()


def practice(knight, mode, dice):
    duel = challenging.challenge(mode, ADA, knight.duellist, ARMOURY, 0)
    return challenging.accept(duel, duel.opponent, 0, dice)


@pytest.mark.parametrize("knight", roster(), ids=lambda knight: knight.name)
def test_a_knight_has_a_favourite_weapon_and_build_but_is_not_a_certainty(knight):
    dice = SeededDice(0)
    picks = [practice(knight, Mode.GRAND_JOUST, dice).opponent.picks for _ in range(300)]
    for part in ("weapon", "build"):
        ((_, times),) = Counter(getattr(pick, part) for pick in picks).most_common(1)
        assert 0.75 < times / 300 < 0.95


@pytest.mark.parametrize(
    ("before", "winner", "after"),
    [
        ((1000, 1000), 0, (1016, 984)),
        ((1000, 1000), None, (1000, 1000)),
        ((1400, 1000), 0, (1403, 997)),
        ((1400, 1000), 1, (1371, 1029)),
        ((1400, 1000), None, (1387, 1013)),
    ],
)
def test_elo(before, winner, after):
    assert rated(before, winner) == after


def test_an_upset_is_a_win_against_the_odds():
    strong = replace(ADA, id=2, name="Bo", creature=Creature("Bo", armor_class=8))
    duel = challenging.challenge(Mode.COMBAT, ADA, strong, (), 0)
    fought = [challenging.accept(duel, strong, 0, SeededDice(seed)) for seed in range(20)]
    upsets = {duel.winner.name: duel.upset for duel in fought}
    assert upsets == {"Ada": pytest.approx(1 - 0.743913, abs=1e-6), "Bo": None}
