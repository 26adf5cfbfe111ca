from itertools import product

import pytest

from game.dice import SeededDice
from game.errors import Refusal
from game.fights.tilt import PACES, PASSES, STAMINA, Pace, Position, new_tilt
from game.tilt.plans import Plan, StandingOrders, default_plan, plan_numbered, ride_out
from tests.support.dice import ScriptedDice
from tests.support.tilts import BY_LETTER, ridden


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
    with pytest.raises(Refusal, match="only 7 passes"):
        plan("w" * 7).then(Pace.WALK)
    assert (plan("gc").undone(), Plan().undone()) == (plan("g"), Plan())
    assert plan("ggg").completed() == plan("gggwwww")


def test_a_plan_that_takes_over_late_rides_what_it_can_afford():
    late = plan("wwwggcc")
    assert [late.pace_at(Position(left, 12, 0, 3)) for left in (4, 3, 1, 0)] == list(PACES[::-1])


def test_two_plans_are_ridden_to_the_end():
    plans = plan("gwtwccw"), plan("wtcgwww")
    assert ride_out(ridden(""), plans, ScriptedDice()) == ridden("gw wt tc wg cw cw ww")


def test_standing_orders():
    a, b, c, d = (plan(each).completed() for each in ("g", "c", "t", "w"))
    orders = StandingOrders().keeping(a).keeping(b).keeping(a).keeping(c)
    assert [orders.draw(ScriptedDice(lot)) for lot in range(3)] == [a, b, c]
    assert orders.keeping(b) == orders
    with pytest.raises(Refusal, match="Drop one first"):
        orders.keeping(d)
    assert orders.without(b).without(b).keeping(d).plans == (a, c, d)
    with pytest.raises(Refusal, match="2 of the 7 passes"):
        StandingOrders().keeping(plan("gg"))


def test_the_default_is_varied_and_spends_everything():
    plans = [StandingOrders().draw(SeededDice(seed)) for seed in range(200)]
    assert plans[0] == default_plan(SeededDice(0))
    assert all(each.complete and each.stamina_left == 0 for each in plans)
    assert len(set(plans)) > 140
    assert all({each.paces[at] for each in plans} == set(PACES) for at in range(PASSES))


def test_two_defaults_seldom_draw():
    dice = SeededDice(1)
    pairs = ((default_plan(dice), default_plan(dice)) for _ in range(400))
    assert sum(ride_out(new_tilt("", ""), each, dice).winner is None for each in pairs) < 45


def test_a_plan_that_follows_other_paces_is_slowed_to_what_can_be_paid_for():
    plan, settled = Plan((Pace.WALK, *[Pace.GALLOP] * 3)), Plan((Pace.TROT,))
    assert (plan.fits_after(Plan((Pace.WALK,))), plan.fits_after(settled)) == (True, False)
    assert plan.following(settled).paces == (Pace.TROT, Pace.GALLOP, Pace.GALLOP, Pace.CANTER)
