"""An accepted duel: the secret picks, the clocks that hurry them, and the fight."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from game.dice import Dice
from game.duels.model import FORGOTTEN, Duel, Picks, Stage
from game.duels.modes.protocol import Question
from game.duels.roster import knight_named
from game.errors import Refusal
from game.tilt.plans import Plan

T = TypeVar("T")

_CLOCK_SLACK = 1


def begin(duel: Duel, now: float, dice: Dice) -> Duel:
    duel = duel.rules.begin(duel, dice)
    return _await_picks(duel, now, dice) if duel.rules.subjects else _resolve(duel, now, dice)


def catch_up(duel: Duel, now: float, dice: Dice) -> Duel:
    """Applies a deadline that has passed. Call it before any other step."""
    if duel.deadline is None or now < duel.deadline:
        return duel
    if duel.stage is Stage.CHALLENGED:
        return replace(duel, stage=Stage.LAPSED, since=now)
    if duel.timing.is_slow:
        return _after_a_long_wait(duel, now, dice)
    to_the_end = duel.prompted is None
    after = _resolve(duel, now, dice)
    while to_the_end and after.stage is Stage.PICKING:
        after = _resolve(after, now, dice)
    # Where there are several picks, missing only the first is forgiven.
    had_their_chance = after.is_over or all(side.is_away for side in after.sides)
    if duel.timing.void_if_silent and had_their_chance and _is_unplayed(duel):
        return _void(duel, now)
    return after


def redated(duel: Duel, now: float, *, time_is_up: bool = False) -> Duel:
    """Makes up for a clock that has gone back to before the present wait began.

    How much of the wait has passed is unknown, so it starts again, unless a timer says it is up.
    """
    latest = max(duel.since, duel.prompted or duel.since, duel.undelivered or duel.since)
    if duel.is_over or latest <= now + _CLOCK_SLACK:
        return duel
    back = ((duel.deadline or latest) if time_is_up else latest) - now
    prompted, undelivered = (
        None if moment is None else moment - back for moment in (duel.prompted, duel.undelivered)
    )
    return replace(duel, since=duel.since - back, prompted=prompted, undelivered=undelivered)


def concede(duel: Duel, player: int, now: float) -> Duel:
    """A loss, in a duel that still has picks to come."""
    side = duel.side_of(player)
    if duel.stage is not Stage.PICKING:
        return duel
    fight = duel.fight if duel.exchanges else None
    duel = replace(duel, fight=fight, rounds_told=len(fight.rounds) if fight else 0)
    return replace(duel, stage=Stage.FOUGHT, since=now, armoury=(), conceded_by=side)


def note_delivery(duel: Duel, now: float, *, delivered: bool) -> Duel:
    """Starts the clock that fits: for picking, or for giving up on asking."""
    waiting = duel.stage is Stage.PICKING and duel.timing.from_delivery and duel.prompted is None
    if waiting and delivered:
        return replace(duel, prompted=now, undelivered=None)
    return replace(duel, undelivered=now) if waiting and duel.undelivered is None else duel


def pick(
    duel: Duel, player: int, exchanges: int, question: int, number: int, now: float, dice: Dice
) -> Duel:
    """Answers one of the mode's questions, counted from 0, with a choice, counted from 1.

    `exchanges` is how many the player had seen, so a late press cannot decide the next one.
    """
    if duel.stage is not Stage.PICKING or exchanges != duel.exchanges:
        return duel
    duel = answered(duel, duel.side_of(player), duel.rules.questions(duel), question, number)
    return _resolve(duel, now, dice) if _is_ready(duel) else duel


def answered(
    duel: Duel, side: int, questions: Sequence[Question], question: int, number: int
) -> Duel:
    """With that answer among the side's picks, and nothing fought."""
    if not 0 <= question < len(questions):
        raise Refusal(f"There is no such pick in {duel.rules.event}.")
    picks, asked = duel.sides[side].picks, questions[question]
    if picks.plan:
        raise Refusal("You have sealed a plan, and it picks for you.")
    chosen = _numbered(asked.choices, number)
    if chosen.barred[side]:
        raise Refusal(chosen.barred[side])
    if earlier := asked.answer_in(picks):
        raise Refusal(f"You have already {asked.chosen_already.format(earlier.name)}.")
    return _picked(duel, side, replace(picks, **{asked.subject: chosen.value}))


def check_may_plan(duel: Duel, player: int) -> None:
    """Either rider may seal one plan, at any pass. A challenger need not wait to be accepted."""
    side = duel.side_of(player)
    if not duel.rules.takes_plans:
        raise Refusal(f"There are no plans in {duel.rules.event}.")
    if duel.is_over:
        raise Refusal("That duel is already settled, so it is too late for a plan.")
    if duel.stage is Stage.CHALLENGED and side == 1:
        raise Refusal("Accept the challenge first, and then make your plan.")
    if duel.sides[side].picks.plan:
        raise Refusal("You have already sealed a plan, and it is final.")


def paces_so_far(duel: Duel, player: int) -> Plan:
    """Those that the player has ridden, and any that they have picked for the next pass."""
    side = duel.side_of(player)
    ridden = Plan(tuple(each.paces[side] for each in duel.tilt.passes))
    picked = duel.sides[side].picks.pace
    return ridden.then(picked) if picked else ridden


def seal_plan(duel: Duel, player: int, plan: Plan, now: float, dice: Dice) -> Duel:
    """It answers every pass that the player has not picked for."""
    check_may_plan(duel, player)
    side = duel.side_of(player)
    duel = _picked(duel, side, replace(duel.sides[side].picks, plan=plan.completed()))
    duel = duel.with_picks(side, duel.rules.foregone(duel, side))
    return _resolve(duel, now, dice) if duel.stage is Stage.PICKING and _is_ready(duel) else duel


def pick_weapon(duel: Duel, player: int, number: int, now: float, dice: Dice) -> Duel:
    return pick(duel, player, 0, 0, number, now, dice)


def pick_build(duel: Duel, player: int, number: int, now: float, dice: Dice) -> Duel:
    return pick(duel, player, 0, 1, number, now, dice)


def pick_stance(
    duel: Duel, player: int, exchanges: int, number: int, now: float, dice: Dice
) -> Duel:
    return pick(duel, player, exchanges, 0, number, now, dice)


def _numbered(choices: Sequence[T], number: int) -> T:
    if not 1 <= number <= len(choices):
        raise Refusal(f"Choose a number from 1 to {len(choices)}.")
    return choices[number - 1]


def _picked(duel: Duel, side: int, picks: Picks) -> Duel:
    picker = replace(duel.sides[side], picks=picks, has_picked=True, missed=0)
    return duel.with_duellist(side, picker)


def _is_ready(duel: Duel) -> bool:
    return all(each.picks.complete_for(duel.mode) for each in duel.sides)


def _is_unplayed(duel: Duel) -> bool:
    """A practice knight always picks, but that counts only if the player could have too."""
    knight_picked = duel.is_practice and (duel.prompted is not None or duel.exchanges > 0)
    return not (knight_picked or any(side.has_picked for side in duel.sides))


def _after_a_long_wait(duel: Duel, now: float, dice: Dice) -> Duel:
    """Whoever has gone, or has been silent, concedes. Half an answer is not silence."""
    gone = [side for side in duel.sides if side.id == FORGOTTEN]
    silent = [
        side
        for side in duel.sides
        if all(getattr(side.picks, subject) is None for subject in duel.rules.subjects)
    ]
    match gone or silent:
        case []:
            return _resolve(duel, now, dice)
        case [loser]:
            return replace(concede(duel, loser.id, now), timed_out=not gone)
    return _void(duel, now)


def _void(duel: Duel, now: float) -> Duel:
    return replace(duel, stage=Stage.VOID, since=now, armoury=(), fight=None, rounds_told=0)


def _await_picks(duel: Duel, now: float, dice: Dice) -> Duel:
    duel = replace(duel, stage=Stage.PICKING, since=now, prompted=None, undelivered=None, grace=0)
    # A practice knight picks first, and so cannot peek.
    if duel.is_practice and (knight := knight_named(duel.opponent.name)):
        duel = duel.with_picks(1, knight.picks(duel, dice))
    for side in (0, 1):
        duel = duel.with_picks(side, duel.rules.foregone(duel, side))
    if _is_ready(duel):  # Nobody need be asked, so these rounds are shown with the last.
        return replace(_resolve(duel, now, dice), rounds_told=duel.rounds_told)
    return duel


def _resolve(duel: Duel, now: float, dice: Dice) -> Duel:
    for side, each in enumerate(duel.sides):
        if not each.picks.complete_for(duel.mode):
            duel = duel.with_duellist(side, replace(each, missed=each.missed + 1))
    duel = duel.rules.resolve(duel, dice)
    if duel.rules.is_over(duel):
        return replace(duel, stage=Stage.FOUGHT, since=now, armoury=())
    return _await_picks(duel, now, dice)
