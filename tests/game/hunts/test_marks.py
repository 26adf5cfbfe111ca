"""The three marks: how they are set, how often they are reached, and that none is ever lost."""

import pytest
from msgspec.structs import replace

from game.dice import SeededDice
from game.errors import Refusal
from game.fights.tactics import STANCES
from game.hunts import marks, sorties, weeks
from game.hunts.marks import TUNED_SIZES, marks_for
from game.hunts.model import DAYS, ENDINGS, MARKS, NEEDS, Ending, Hunter, Kit
from game.lab import hunts as simulation
from game.lab.hunts import Presser, TellReader
from tests.support.hunting import BEASTS, called_up

ANOTHER_SEED = 1
"""The marks were tuned on 0."""


def after_any_press(hunt, dice):
    beast, seat, pick = BEASTS[hunt.trick], dice.roll(0, len(hunt.hunters) - 1), dice.roll(0, 2)
    match dice.roll(0, 30):
        case 0:
            return sorties.join(hunt, [Hunter(sorties=pick)])[0]
        case 1:
            return replace(hunt, day=hunt.day + 1)
        case roll if roll < 9:
            return sorties.set_out(hunt, beast, seat, Kit(NEEDS[pick]), dice)
        case roll if roll < 15:
            return sorties.finish(hunt, seat, leave_opening=bool(pick))
    return sorties.exchange(hunt, beast, seat, STANCES[pick], dice)


@pytest.mark.parametrize("trick", BEASTS)
def test_nothing_that_anybody_does_lowers_the_mark_and_each_blow_counts_once(trick):
    endings = set()
    for seed in range(20):
        dice = SeededDice(seed)
        start = hunt = called_up(trick, hunters=1, size=dice.roll(1, 3), day=0)
        for _ in range(30 + 4 * seed**2):
            try:
                before, hunt = hunt, after_any_press(hunt, dice)
            except Refusal:
                continue
            assert hunt.marks == start.marks
            assert all(map(int.__le__, hunt.health, before.health))
            assert hunt.damage == sum(each.damage for each in hunt.hunters) <= hunt.marks[-1]
            assert hunt.mark >= before.mark
            assert (hunt.ending is not None) == (hunt.mark == MARKS)
            # Everybody could leave now, and the week would still end at this mark.
            assert weeks.caught_up(hunt, 1, 1).ending is ENDINGS[hunt.mark]
        endings.add(weeks.caught_up(hunt, 1, 1).ending)
    assert endings >= {Ending.ESCAPED, Ending.DRIVEN_OFF, Ending.FLATTENED}


def test_a_mark_is_reached_by_exactly_its_damage():
    hunt = called_up(part_health=100, marks=(50, 200, 300))
    left = [(100, 100, 51), (100, 100, 50), (0, 1, 100), (0, 0, 100), (0, 0, 1), (0, 0, 0)]
    assert [replace(hunt, health=each).mark for each in left] == [0, 1, 1, 2, 2, 3]


@pytest.mark.parametrize("trick", BEASTS)
def test_a_latecomer_who_presses_at_random_still_helps(trick):
    def dealt(latecomers):
        dice, hunt = SeededDice(0), called_up(trick, hunters=0, size=10)
        party = [(TellReader(dice), range(DAYS))] * 2 + [(Presser(dice), (4, 5, 6))] * latecomers
        return sum(simulation.played(hunt, BEASTS[trick], party, dice).damage for _ in range(40))

    assert dealt(1) > dealt(0)


@pytest.mark.parametrize("trick", BEASTS)
def test_larger_parties_have_higher_marks_but_for_the_first(trick):
    every = [marks_for(trick, size) for size in (1, *range(3, 200))]
    assert all(first < second < third and not third % 3 for first, second, third in every)
    for later in (1, 2):
        assert [each[later] for each in every] == sorted({each[later] for each in every})
    assert max(each.first for each in every) < 1.15 * every[0].first


def test_the_usual_party_is_the_last_three_turnouts_and_never_under_three():
    assert [marks.usual_party([], players) for players in (0, 1, 6, 10)] == [3, 3, 4, 7]
    assert [marks.usual_party(past, 9) for past in ([2, 4, 6, 40], [0, 0, 5], [1])] == [4, 5, 3]


@pytest.mark.parametrize(
    ("made", "day", "turnout"),
    [
        ([], 6, 0),
        ([1], 6, 1),
        ([7] * 3, 6, 4),
        ([2] * 10, 6, 4),
        ([2] * 9, 1, 12),
        ([5] * 4, 9, 4),
    ],
)
def test_turnout_counts_three_sorties_in_four_as_a_hunter(made, day, turnout):
    hunt = replace(called_up(day=day), hunters=tuple(Hunter(sorties=each) for each in made))
    assert marks.turnout(hunt) == turnout


@pytest.mark.parametrize(
    "size", [1, *(pytest.param(size, marks=pytest.mark.full) for size in TUNED_SIZES[1:])]
)
@pytest.mark.parametrize("trick", BEASTS)
def test_each_mark_is_reached_as_often_as_it_is_meant_to_be(trick, size):
    """Each bound is about three standard errors of 150 weeks."""
    rates = simulation.rates(BEASTS[trick], size, marks_for(trick, size), 150, ANOTHER_SEED)
    assert rates.alone == pytest.approx(0.90, abs=0.08)
    assert rates.readers[1] == pytest.approx(0.85, abs=0.09)
    assert rates.readers[2] == pytest.approx(0.30, abs=0.12)
    assert rates.before_friday <= 0.02
    assert rates.at_random[1] <= 0.12


def test_the_third_mark_takes_openings():
    class Selfish(TellReader):
        def leaves_opening(self, hunt, sortie):
            return False

    def wins(kind):
        dice, hunt = SeededDice(0), called_up("lags", hunters=0, size=3)
        party = [(kind(dice), range(6))] * 3
        return sum(
            simulation.played(hunt, BEASTS["lags"], party, dice).mark == MARKS for _ in range(60)
        )

    assert wins(TellReader) > 2 * wins(Selfish)


def test_tuning_finds_the_marks_that_are_kept():
    found = simulation.fair_marks(BEASTS["guards"], 1, 100, ANOTHER_SEED)
    assert found == pytest.approx(marks_for("guards", 1), 0.15)
