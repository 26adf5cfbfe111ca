"""An accepted duel: the secret picks, the wait for them, and the fight."""

from collections.abc import Sequence
from dataclasses import replace

from game.dice import Dice
from game.downtime import Downtime
from game.duels.contest import FORGOTTEN, Picks
from game.duels.model import Duel, Stage
from game.duels.modes.protocol import PickQuestion
from game.duels.roster import knight_named
from game.errors import Refusal
from game.fights.tilt.plans import Plan
from game.language.speech import say

_CLOCK_SLACK = 1


def begin(duel: Duel, now: float, dice: Dice) -> Duel:
    duel = duel.rules.begin(duel, dice)
    return _await_picks(duel, now, dice) if duel.rules.subjects else _resolve(duel, now, dice)


def catch_up(duel: Duel, now: float, downtime: Downtime) -> Duel:
    """Applies a deadline that has passed. Call it before any other step."""
    deadline = duel.deadline(downtime)
    if deadline is None or now < deadline:
        return duel
    if duel.stage is Stage.CHALLENGED:
        return replace(duel, stage=Stage.LAPSED, since=now)
    gone = [side for side in (0, 1) if duel.sides[side].id == FORGOTTEN]
    match gone or duel.awaited:
        case [loser]:
            return replace(concede(duel, duel.sides[loser].id, now), timed_out=not gone)
    return replace(duel, stage=Stage.VOID, since=now, armoury=(), fight=None, rounds_told=0)


def redated(duel: Duel, now: float) -> Duel:
    """If the clock has gone back to before the present wait began, the wait starts again."""
    return duel if duel.is_over or duel.since <= now + _CLOCK_SLACK else replace(duel, since=now)


def concede(duel: Duel, player: int, now: float) -> Duel:
    """A loss, in a duel that still has picks to come."""
    side = duel.side_of(player)
    if duel.stage is not Stage.PICKING:
        return duel
    fight = duel.fight if duel.exchanges else None
    duel = replace(duel, fight=fight, rounds_told=len(fight.rounds) if fight else 0)
    return replace(duel, stage=Stage.FOUGHT, since=now, armoury=(), conceded_by=side)


def pick(
    duel: Duel, player: int, exchanges: int, question: int, number: int, now: float, dice: Dice
) -> Duel:
    """Answers one of the mode's questions, counted from 0, with a choice, counted from 1.

    `exchanges` is how many the player had seen, so a late press cannot decide the next one.
    """
    if duel.stage is not Stage.PICKING or exchanges != duel.exchanges:
        return duel
    duel = answered(duel, duel.side_of(player), duel.rules.questions(duel), question, number, now)
    return duel if duel.awaited else _resolve(duel, now, dice)


def answered(
    duel: Duel, side: int, questions: Sequence[PickQuestion], question: int, number: int, now: float
) -> Duel:
    """With that answer among the side's picks, and nothing fought."""
    if not 0 <= question < len(questions):
        raise Refusal(say("There is no such pick in {event}.", event=duel.rules.event))
    picks, asked = duel.sides[side].picks, questions[question]
    if picks.plan:
        raise Refusal(say("You have sealed a plan, and it picks for you."))
    if not 1 <= number <= len(asked.choices):
        raise Refusal(say("Choose a number from 1 to {most}.", most=len(asked.choices)))
    chosen = asked.choices[number - 1]
    if chosen.barred[side]:
        raise Refusal(chosen.barred[side])
    if earlier := asked.answer_in(picks):
        raise Refusal(say(asked.chosen_already, choice=earlier.name))
    return _picked(duel, side, replace(picks, **{asked.subject: chosen.value}), now)


def check_may_plan(duel: Duel, player: int) -> None:
    """Either rider may seal one plan, at any pass. A challenger need not wait to be accepted."""
    side = duel.side_of(player)
    if not duel.rules.takes_plans:
        raise Refusal(say("There are no plans in {event}.", event=duel.rules.event))
    if duel.is_over:
        raise Refusal(say("That duel is already settled, so it is too late for a plan."))
    if duel.stage is Stage.CHALLENGED and side == 1:
        raise Refusal(say("Accept the challenge first, and then make your plan."))
    if duel.sides[side].picks.plan:
        raise Refusal(say("You have already sealed a plan, and it is final."))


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
    duel = _picked(duel, side, replace(duel.sides[side].picks, plan=plan.completed()), now)
    duel = duel.with_picks(side, duel.rules.foregone(duel, side))
    return duel if duel.awaited else _resolve(duel, now, dice)


def _picked(duel: Duel, side: int, picks: Picks, now: float) -> Duel:
    return duel.with_duellist(side, replace(duel.sides[side], picks=picks, moved=now))


def _await_picks(duel: Duel, now: float, dice: Dice) -> Duel:
    duel = replace(duel, stage=Stage.PICKING, since=now)
    # A practice knight picks first, and so cannot peek.
    if duel.is_practice and (knight := knight_named(duel.opponent.name)):
        duel = duel.with_picks(1, duel.rules.habit(knight, duel, dice, 1))
    for side in (0, 1):
        duel = duel.with_picks(side, duel.rules.foregone(duel, side))
    if not duel.awaited:  # These rounds are shown with the last.
        return replace(_resolve(duel, now, dice), rounds_told=duel.rounds_told)
    return duel


def _resolve(duel: Duel, now: float, dice: Dice) -> Duel:
    duel = duel.rules.resolve(duel, dice)
    if duel.rules.is_over(duel):
        return replace(duel, stage=Stage.FOUGHT, since=now, armoury=())
    return _await_picks(duel, now, dice)
