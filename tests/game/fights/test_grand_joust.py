from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json

from game.dice import SeededDice
from game.duels.contest import Fight
from game.fights.armoury import load_armoury
from game.fights.grand_joust import (
    BUILDS,
    GrandKnight,
    grand_joust,
    grand_joust_forecast,
    grand_joust_odds,
)
from game.fights.joust import DUEL_STAMINA, Lance
from game.fights.story import build_figures, grand_lance_figures, tell
from game.fights.story_parts import Moment
from tests.support.dice import ScriptedDice
from tests.support.exact import exact_grand_joust, figures
from tests.support.sampling import assert_matches

NIMBLE, MIGHTY, IRONCLAD = BUILDS
LANCE = Lance("lance", 15, 22)
PICKS = [GrandKnight("Knight", DUEL_STAMINA, *pick) for pick in product(load_armoury(), BUILDS)]


def pair(first_stamina=100, second_stamina=100):
    """Ada hits on 65 and tires by 8. Bo hits on 53 and tires by 10."""
    return (
        GrandKnight("Ada", first_stamina, LANCE, NIMBLE),
        GrandKnight("Bo", second_stamina, LANCE, MIGHTY),
    )


def told(knights, *rolls):
    dice = ScriptedDice(*rolls)
    story = tell(grand_joust(knights, dice))
    assert dice.left == []
    return [[line.text for line in each.lines] for each in story.rounds], story.ending


def test_a_hit_is_ridden_out_on_a_roll_up_to_the_seat_which_weakens():
    # Ada's seat is 9 + 45 + 15 - 20, with 42 for her stamina, and then 38 less 3 for the hit.
    rounds, ending = told(pair(), 66, 54, 66, 53, 91, 65, 53, 85, 1)
    assert rounds == [
        ["They thunder past each other. Both miss."],
        ["Bo hits. Ada barely notices."],
        ["Ada hits. Bo rides it out.", "Ada is unhorsed by Bo's lance!"],
    ]
    assert ending == "Bo wins the grand joust!"


def test_a_knight_who_collapses_loses_whatever_the_hits():
    rounds, ending = told(pair(first_stamina=8), 1, 100, 1)
    assert rounds == [["Ada hits. Bo rides it out.", "Ada collapses from exhaustion."]]
    assert ending == "Bo wins the grand joust!"


def test_when_both_are_out_the_hits_decide():
    assert told(pair(8, 10), 1, 100, 1)[1] == "Both are out. Ada wins on hits, 1 to 0!"
    assert (
        told(pair(8, 10), 1, 1, 1, 100)[1] == "Both knights are out, level on hits. It is a draw."
    )


def test_the_story_credits_the_hit_and_shows_the_stamina():
    story = tell(grand_joust(pair(first_stamina=5), ScriptedDice(1, 100, 1)))
    (only,) = story.rounds
    assert [(line.moment, line.side) for line in only.lines] == [
        (Moment.HIT, 0),
        (Moment.COLLAPSED, 0),
    ]
    assert only.reserves == (0, 90)
    assert story.fighters[1].figures == "mighty, 100 stamina, 53% to hit, 10 stamina a round"


def test_figures_and_blurbs_fit_a_line_of_a_phone():
    lines = [grand_lance_figures(Lance("", 100, 1000))]
    lines += [text for build in BUILDS for text in (build_figures(build), build.blurb)]
    assert max(map(len, lines)) <= 30


def test_a_grand_joust_comes_back_from_json_as_it_was():
    fought = grand_joust(pair(), SeededDice(1))
    assert json.decode(json.encode(fought), type=Fight) == fought


WEAPONS = st.builds(Lance, st.just(""), st.integers(0, 100), st.integers(1, 60) | st.just(1000))
KNIGHTS = st.builds(GrandKnight, st.just(""), st.integers(1, 130), WEAPONS, st.sampled_from(BUILDS))


@settings(max_examples=30)
@given(st.tuples(KNIGHTS, KNIGHTS))
def test_the_odds_match_exact_fractions(knights):
    exact = [float(figure) for figure in exact_grand_joust(knights)]
    assert figures(grand_joust_forecast(knights)) == pytest.approx(exact, abs=1e-9, rel=0)


@pytest.mark.parametrize("knights", [pair(), pair(24, 30), (PICKS[-1], PICKS[-1])])
def test_the_odds_match_real_grand_jousts(knights):
    dice = SeededDice(1)
    assert_matches(grand_joust_forecast(knights), [grand_joust(knights, dice) for _ in range(2500)])


def test_no_armoury_can_make_a_duel_last_beyond_20_rounds():
    class NeverHits:
        def roll(self, low, high):
            return high

    feathers = [GrandKnight("", DUEL_STAMINA, Lance("", 0, 1), build) for build in BUILDS]
    assert max(len(grand_joust((each, each), NeverHits()).rounds) for each in feathers) == 20


def test_every_pairing_lasts_4_to_7_rounds_and_seldom_draws():
    for knights in product(PICKS, repeat=2):
        forecast = grand_joust_forecast(knights)
        assert 4 <= forecast.mean_rounds <= 7
        assert forecast.odds.draw < 0.10


@pytest.fixture(scope="module")
def scores():
    return [[grand_joust_odds((pick, rival)).score for rival in PICKS] for pick in PICKS]


def test_every_pick_can_be_beaten_and_every_weapon_and_build_is_a_best_answer(scores):
    assert max(min(row) for row in scores) < 0.47
    answers = [PICKS[row.index(min(row))] for row in scores]
    assert {answer.weapon for answer in answers} == set(load_armoury())
    assert {answer.build for answer in answers} == set(BUILDS)


def test_a_perfect_player_uses_every_weapon_and_every_build(scores):
    # Regret matching: the weighted mean of its mixes tends to the one that nothing beats.
    def gains(mix):
        return [sum(s * p for s, p in zip(row, mix, strict=True)) - 0.5 for row in scores]

    steps, regrets, perfect = 3000, [1e-9] * len(PICKS), [0.0] * len(PICKS)
    for step in range(1, steps + 1):
        total = sum(regrets)
        mix = [regret / total for regret in regrets]
        regrets = [max(0, r + gain) for r, gain in zip(regrets, gains(mix), strict=True)]
        weight = 2 * step / (steps * (steps + 1))
        perfect = [mean + weight * share for mean, share in zip(perfect, mix, strict=True)]
    assert max(gains(perfect)) < 0.001
    shares = Counter()
    for pick, share in zip(PICKS, perfect, strict=True):
        shares.update({pick.weapon: share, pick.build: share})
    assert min(shares.values()) > 0.05
    assert max(shares.values()) < 0.60
