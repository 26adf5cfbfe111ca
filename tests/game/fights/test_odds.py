import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple

from game.dice import SeededDice
from game.fights.combat import Creature, Weapon, fight, fight_after_coin_toss
from game.fights.joust import joust
from game.fights.odds import combat_forecast, combat_odds, joust_forecast, joust_odds, percent
from tests.support.exact import exact_combat, exact_joust, figures
from tests.support.reference import COMBAT_ODDS, JOUST_ODDS, knight
from tests.support.sampling import assert_matches


def creature(hit_points, strength, skill, armor_class, modifier=0):
    weapon = Weapon(damage_modifier=modifier)
    return Creature("A", "b", "its", hit_points, strength, skill, armor_class, weapon)


SLOW_PAIR = creature(4, 1, 20, 20), creature(3, 3, 20, 20, -2)
COMBATS = {
    "ordinary": (creature(5, 3, 15, 5), creature(4, 2, 10, 8, 1)),
    "negative modifiers": (creature(3, 6, 15, 5, -4), creature(4, 4, 9, 2, -1)),
    "no strength": (creature(7, 0, 15, 5, 2), creature(5, 0, 12, 3, 3)),
    "one cannot hit": (creature(3, 5, 4, 20), creature(3, 1, 20, 5)),
    "one cannot wound": (creature(3, 0, 9, 2), creature(3, 2, 9, 5)),
    "neither can hurt": (creature(3, 0, 9, 2), creature(3, 4, 9, 5, -4)),
    "no skill, no armour": (creature(4, 2, 0, 0), creature(4, 2, 0, 0)),
    "one blow kills": (creature(2, 3, 15, 5, 40), creature(2, 30, 15, 5)),
    "often reaches the limit": SLOW_PAIR,
    "ends in round 200": (creature(200, 0, 0, 0, 1), creature(200, 0, 0, 0, 1)),
    "would end in round 201": (creature(201, 0, 0, 0, 1), creature(201, 0, 0, 0, 1)),
}


@pytest.mark.parametrize(("first", "striking_first", "after_a_toss"), COMBAT_ODDS)
def test_combat_odds_match_the_reference(first, striking_first, after_a_toss):
    pair = first, Creature()
    assert combat_odds(pair).first == pytest.approx(striking_first, abs=5e-7)
    assert combat_odds(pair, None).first == pytest.approx(after_a_toss, abs=5e-7)


@pytest.mark.parametrize(("knights", "odds"), JOUST_ODDS)
def test_joust_odds_match_the_reference(knights, odds):
    assert astuple(joust_odds(knights)) == pytest.approx(odds, abs=5e-7)


@pytest.mark.parametrize("pair", COMBATS.values(), ids=COMBATS)
@pytest.mark.parametrize("opener", [0, 1])
def test_combat_odds_match_exact_fractions(pair, opener):
    exact = [float(figure) for figure in exact_combat(pair, opener)]
    assert figures(combat_forecast(pair, opener)) == pytest.approx(exact, abs=1e-9, rel=0)


KNIGHTS = st.builds(knight, st.integers(1, 100), st.integers(0, 100), st.integers(1, 40))


@given(st.tuples(KNIGHTS, KNIGHTS))
def test_joust_odds_match_exact_fractions(knights):
    exact = [float(figure) for figure in exact_joust(knights)]
    assert figures(joust_forecast(knights)) == pytest.approx(exact, abs=1e-9, rel=0)


@pytest.mark.parametrize(
    ("run", "opener", "pair", "fights"),
    [
        (fight, 0, (creature(40, 18, 12, 7, -3), Creature()), 2000),
        (fight_after_coin_toss, None, COMBATS["one blow kills"], 2000),
        (fight, 0, SLOW_PAIR, 500),
    ],
)
def test_combat_forecasts_match_real_fights(run, opener, pair, fights):
    dice = SeededDice(1)
    assert_matches(combat_forecast(pair, opener), [run(pair, dice) for _ in range(fights)])


def test_joust_forecasts_match_real_jousts():
    knights, dice = (knight(100, 29, 45), knight(100, 11, 18)), SeededDice(1)
    assert_matches(joust_forecast(knights), [joust(knights, dice) for _ in range(4000)])


def test_only_the_impossible_is_0_percent_and_only_the_certain_100():
    shown = [percent(chance) for chance in (0, 0.001, 0.546, 0.999, 1)]
    assert shown == ["0%", "under 1%", "55%", "over 99%", "100%"]
