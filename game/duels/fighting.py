"""An accepted duel: the secret picks, the clocks that hurry them, and the fight."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from game.dice import Dice
from game.duels.model import Duel, Mode, Picks, Stage
from game.duels.roster import knight_named
from game.errors import Refusal
from game.fights.armoury import default_weapon
from game.fights.combat import fight_after_coin_toss
from game.fights.grand_joust import (
    BUILDS,
    DEFAULT_BUILD,
    GrandKnight,
    grand_joust,
    grand_joust_odds,
)
from game.fights.joust import DUEL_STAMINA, Knight, joust
from game.fights.odds import joust_odds
from game.fights.tactics import STANCES, Tactics, exchange

T = TypeVar("T")


def begin(duel: Duel, now: float, dice: Dice) -> Duel:
    creatures = duel.challenger.creature, duel.opponent.creature
    if duel.mode is Mode.COMBAT:
        fight = fight_after_coin_toss(creatures, dice)
        return replace(duel, stage=Stage.FOUGHT, since=now, fight=fight)
    if duel.mode is Mode.TACTICS:
        duel = replace(duel, fight=Tactics(creatures, opener=dice.roll(0, 1)))
    return _await_picks(duel, now, dice)


def catch_up(duel: Duel, now: float, dice: Dice) -> Duel:
    """Applies a deadline that has passed. Call it before any other step."""
    if duel.deadline is None or now < duel.deadline:
        return duel
    if duel.stage is Stage.CHALLENGED:
        return replace(duel, stage=Stage.LAPSED, since=now)
    to_the_end = duel.prompted is None
    duel = _resolve(duel, now, dice)
    while to_the_end and duel.stage is Stage.PICKING:
        duel = _resolve(duel, now, dice)
    return duel


def note_delivery(duel: Duel, now: float, *, delivered: bool) -> Duel:
    """Starts the clock that fits: for picking a stance, or for giving up on asking."""
    if (
        duel.mode is not Mode.TACTICS
        or duel.stage is not Stage.PICKING
        or duel.prompted is not None
    ):
        return duel
    if delivered:
        return replace(duel, prompted=now, undelivered=None)
    return replace(duel, undelivered=now) if duel.undelivered is None else duel


def pick_weapon(duel: Duel, player: int, number: int, now: float, dice: Dice) -> Duel:
    if duel.stage is not Stage.PICKING:
        return duel
    picks = duel.sides[duel.side_of(player)].picks
    if picks.weapon:
        raise Refusal(f"You have already taken the {picks.weapon.name}.")
    return _picked(duel, player, replace(picks, weapon=_numbered(duel.armoury, number)), now, dice)


def pick_build(duel: Duel, player: int, number: int, now: float, dice: Dice) -> Duel:
    if duel.stage is not Stage.PICKING:
        return duel
    picks = duel.sides[duel.side_of(player)].picks
    if picks.build:
        raise Refusal(f"You have already chosen to be {picks.build.name}.")
    return _picked(duel, player, replace(picks, build=_numbered(BUILDS, number)), now, dice)


def pick_stance(
    duel: Duel, player: int, exchanges: int, number: int, now: float, dice: Dice
) -> Duel:
    """`exchanges` is how many the player had seen, so a late press cannot decide the next one."""
    if duel.stage is not Stage.PICKING or exchanges != duel.exchanges:
        return duel
    if stance := duel.sides[duel.side_of(player)].picks.stance:
        raise Refusal(f"You have already chosen to be {stance} in this exchange.")
    return _picked(duel, player, Picks(stance=_numbered(STANCES, number)), now, dice)


def _numbered(choices: Sequence[T], number: int) -> T:
    if not 1 <= number <= len(choices):
        raise Refusal(f"Choose a number from 1 to {len(choices)}.")
    return choices[number - 1]


def _picked(duel: Duel, player: int, picks: Picks, now: float, dice: Dice) -> Duel:
    duel = duel.with_picks(duel.side_of(player), picks)
    ready = all(side.picks.complete_for(duel.mode) for side in duel.sides)
    return _resolve(duel, now, dice) if ready else duel


def _await_picks(duel: Duel, now: float, dice: Dice) -> Duel:
    duel = replace(duel, stage=Stage.PICKING, since=now, prompted=None, undelivered=None)
    # A practice knight picks first, and so cannot peek.
    if duel.is_practice and (knight := knight_named(duel.opponent.name)):
        duel = duel.with_picks(1, knight.picks(duel, dice))
    return duel


def _resolve(duel: Duel, now: float, dice: Dice) -> Duel:
    if not isinstance(duel.fight, Tactics):
        return replace(_ridden(duel, dice), stage=Stage.FOUGHT, since=now, armoury=())
    first, second = (
        side.picks.stance or kept for side, kept in zip(duel.sides, duel.fight.stances, strict=True)
    )
    tactics = exchange(duel.fight, (first, second), dice)
    duel = replace(duel, fight=tactics, rounds_told=len(duel.fight.rounds))
    duel = duel.with_picks(0, Picks()).with_picks(1, Picks())
    if tactics.over:
        return replace(duel, stage=Stage.FOUGHT, since=now)
    return _await_picks(duel, now, dice)


def _ridden(duel: Duel, dice: Dice) -> Duel:
    fallback = default_weapon(duel.armoury)
    first, second = (
        Knight(side.name, DUEL_STAMINA, side.picks.weapon or fallback) for side in duel.sides
    )
    if duel.mode is Mode.JOUST:
        return replace(duel, fight=joust((first, second), dice), odds=joust_odds((first, second)))
    one, other = (
        GrandKnight(knight.name, knight.stamina, knight.weapon, side.picks.build or DEFAULT_BUILD)
        for knight, side in zip((first, second), duel.sides, strict=True)
    )
    return replace(duel, fight=grand_joust((one, other), dice), odds=grand_joust_odds((one, other)))
