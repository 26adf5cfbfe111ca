from functools import cache
from statistics import fmean

import pytest

from game.dice import SeededDice
from game.duels.roster import roster
from game.fights.tilt.knights import LADDER, rider_named
from game.fights.tilt.rules import PACES, Pace, Position, at_most, outcomes
from tests.support.tilts import ridden


def test_the_ladder_is_the_roster_with_a_title_each():
    assert [rider_named(knight.name) for knight in roster()] == list(LADDER)
    assert rider_named("Sir Nobody") is None
    assert len({rider.title for rider in LADDER}) == len(LADDER)


@pytest.mark.parametrize(
    ("passes", "favourites"),
    [
        ("", "gallop walk walk canter gallop"),
        ("gw", "gallop canter trot gallop canter"),
        ("wt wt", "walk walk canter walk gallop"),
    ],
)
def test_each_rides_as_his_hint_says(passes, favourites):
    tilt = ridden(passes)
    mixes = [rider.style(tilt.position(1), tilt.last_pace(0)) for rider in LADDER[:-1]]
    assert [max(mix, key=mix.get) for mix in mixes] == favourites.split()
    assert [sum(mix.values()) for mix in mixes] == pytest.approx([1] * 5)


def test_a_spent_knight_walks():
    tilt = ridden("wg gg cg", 0)
    assert {rider.pick(tilt, 1, SeededDice(1)) for rider in LADDER} == {Pace.WALK}


def score_from_the_hint(rider):
    """Go one faster than his habit. Walk under a gallop, unless behind: then meet it."""

    @cache
    def worth(position, last):
        if position.ending:
            return position.score
        expected = at_most(rider.habit(position.flipped, last), position.rival)
        own = PACES[(PACES.index(expected) + 1) % len(PACES)]
        if expected == Pace.GALLOP and position.lead < 0:
            own = Pace.GALLOP
        own = own if own in position.paces else Pace.WALK
        return sum(
            share * fmean([worth(position.after(each), own) for each in outcomes(own, his)])
            for his, share in rider.style(position.flipped, last).items()
        )

    return worth(Position(), None)


def test_the_hint_is_enough_to_beat_each_knight_who_has_a_habit():
    scores = [score_from_the_hint(rider) for rider in LADDER[:-1]]
    assert min(scores) > 0.6
    assert scores == sorted(scores, reverse=True)
