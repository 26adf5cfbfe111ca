import re

import pytest
from msgspec.structs import replace

from game.fights.tilt.analysis import analyse, verdict
from game.fights.tilt.knights import LADDER
from game.fights.tilt.perfect import perfect_mix
from game.fights.tilt.rules import Pass, Position, new_tilt, outcomes
from tests.support.tilts import any_pace, played, random_tilts, ridden


def test_mistakes_and_luck_add_up_to_the_result():
    for tilt in random_tilts(30):
        analysis = analyse(tilt)
        for swing, each in zip(analysis.swings, tilt.passes, strict=True):
            first, second = (pick.cost for pick in swing.picks)
            assert min(first, second) >= 0
            assert swing.before - first + second + swing.luck == pytest.approx(
                swing.after, abs=1e-14
            )
            assert each.by_coin or swing.coin == 0
        for side in (0, 1):
            skill = analysis.given_away(1 - side) - analysis.given_away(side)
            assert 0.5 + skill + analysis.luck(side) == pytest.approx(
                tilt.position(side).score, abs=1e-14
            )
            assert analysis.chances(side)[-1] == tilt.position(side).score


def test_the_verdicts_whole_numbers_add_up_too():
    for tilt in random_tilts(30):
        ann, bob, luck = (
            int(found[1]) if (found := re.search(r"(\d+) point", line)) else 0
            for line in verdict(tilt)[:3]
        )
        luck *= -1 if "Luck gave Bob" in verdict(tilt)[2] else 1
        assert 50 - ann + bob + luck == 100 * tilt.position().score


def test_a_perfect_rider_is_never_blamed():
    analyses = [analyse(played(any_pace, LADDER[-1].pick, seed)) for seed in range(40)]
    assert not any(analysis.mistakes(1) for analysis in analyses)
    assert any(analysis.mistakes(0) for analysis in analyses)


def test_luck_averages_nothing_against_a_perfect_rival_whatever_is_picked():
    start = new_tilt("Ann", "Bob")
    for own in Position().paces:
        mean = sum(
            share * analyse(replace(start, passes=(each,))).luck() / len(outcomes(own, other))
            for other, share in perfect_mix(Position()).items()
            for each in outcomes(own, other)
        )
        assert mean == pytest.approx(0, abs=1e-12)


def test_swapping_sides_mirrors_it():
    for tilt in random_tilts(20):
        passes = tuple(
            Pass(each.paces[::-1], None if each.striker is None else 1 - each.striker)
            for each in tilt.passes
        )
        one, other = analyse(tilt), analyse(replace(tilt, passes=passes))
        assert one.chances(1) == pytest.approx(other.chances(0))
        assert one.given_away(0) == pytest.approx(other.given_away(1))


def test_the_costliest_pick_is_named_with_what_was_better():
    tilt = ridden("tc ww wg gc cc ct tw", 0)
    assert verdict(tilt) == (
        "Ann gave away 4 points in 2 mistakes.",
        "Bob gave away 12 points in 1 mistake.",
        "Luck gave Ann 42 points.",
        "Costliest pick: Bob's canter in turn 4, at 12 points. Better was to walk or gallop.",
    )
    assert analyse(tilt).costliest(0).side == 0


def test_a_tilt_with_no_passes_has_nothing_to_blame():
    assert analyse(ridden("")).costliest() is None
    assert verdict(ridden("")) == ("Ann made no mistake.", "Bob made no mistake.", "Luck was even.")
