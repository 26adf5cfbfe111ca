from itertools import product

import pytest

from game.dice import SeededDice
from game.errors import Refusal
from game.fights.tilt.plans import Plan, plan_numbered, ready_plan
from game.fights.tilt.rules import PACES, PASSES, STAMINA, Pace, Position
from tests.support.tilts import BY_LETTER


def plan(letters):
    return Plan(tuple(BY_LETTER[letter] for letter in letters))


def test_tapping_reaches_every_plan_and_each_has_its_own_number():
    plans = [Plan()]
    for each in plans:
        plans.extend(each.then(pace) for pace in each.choices)
    legal = {p for p in product(PACES, repeat=PASSES) if sum(pace.cost for pace in p) <= STAMINA}
    assert {each.paces for each in plans if each.complete} == legal
    assert [plan_numbered(each.number) for each in plans] == plans
    assert max(each.number for each in plans) < 22_000


def test_numbers_keep_their_meaning():
    assert [plan(each).number for each in ("", "w", "g", "wt", "gwcwgwc")] == [0, 1, 4, 9, 14456]


@pytest.mark.parametrize("number", [-1, 340, 21845, 2**63 - 1])
def test_a_number_that_is_no_plan_is_refused(number):
    with pytest.raises(Refusal, match=r"no such plan|would cost 16"):
        plan_numbered(number)


def test_a_plan_stays_within_its_stamina_and_its_passes():
    assert plan("ggct").choices == (Pace.WALK, Pace.TROT)
    with pytest.raises(Refusal, match="would cost 13 stamina"):
        plan("ggct").then(Pace.CANTER)
    with pytest.raises(Refusal, match="only 7 turns"):
        plan("w" * 7).then(Pace.WALK)
    assert (plan("gc").undone(), Plan().undone()) == (plan("g"), Plan())
    assert plan("ggg").completed() == plan("gggwwww")


def test_a_plan_that_takes_over_late_rides_what_it_can_afford():
    late = plan("wwwggcc")
    assert [late.pace_at(Position(left, 12, 0, 3)) for left in (4, 3, 1, 0)] == list(PACES[::-1])


def test_a_ready_plan_is_varied_and_spends_everything():
    plans = [ready_plan(SeededDice(seed)) for seed in range(200)]
    assert all(each.complete and each.stamina_left == 0 for each in plans)
    assert len(set(plans)) > 140
    assert all({each.paces[at] for each in plans} == set(PACES) for at in range(PASSES))


def test_a_plan_that_follows_other_paces_is_slowed_to_what_can_be_paid_for():
    plan, settled = Plan((Pace.WALK, *[Pace.GALLOP] * 3)), Plan((Pace.TROT,))
    assert (plan.fits_after(Plan((Pace.WALK,))), plan.fits_after(settled)) == (True, False)
    assert plan.following(settled).paces == (Pace.TROT, Pace.GALLOP, Pace.GALLOP, Pace.CANTER)
