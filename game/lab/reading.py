"""How much it pays to read a monster, by simulation."""

from collections.abc import Callable, Iterable, Iterator
from itertools import repeat
from typing import NamedTuple

from msgspec import Struct

from game.checking.packing import best_gear, could_get_to
from game.checking.player import Player
from game.checking.solver import first_meetings
from game.dice import Dice, SeededDice
from game.exploring import bestiary, exchanges
from game.exploring.exchanges import YOU, Edge, Fray, Matchup
from game.exploring.gear import armed
from game.fights.tactics import STANCES, Stance
from game.fights.tricks import answer_to
from game.lab.newcomer import Newcomer
from game.world.model import World
from game.world.things import Monster

FIGHTS = 2000

Picker = Callable[[Matchup, Fray, Dice], Stance]


class WinRates(Struct, frozen=True):
    """Shares of fights won. No weakness is used, and no knack but in `with_knack`."""

    monster: str
    region: str | None
    gear: tuple[str, ...]
    fighting_it_out: float
    """Exact."""
    at_random: float
    by_tells: float
    by_tells_and_habit: float
    exchanges: float
    """The mean for the last."""
    first_try: float
    first_try_picks: float
    """The share of its picks that win their turn."""
    knack: str | None
    """The treasure that foils its trick, if one has been found by then."""
    with_knack: float | None
    """A first try that carries it."""


class Tally(NamedTuple):
    won: float
    exchanges: float
    picks_won: float


def win_rates(world: World, fights: int = FIGHTS, seed: int = 0) -> Iterator[WinRates]:
    """For each monster that can be met, with the best gear to be had first outside secret rooms."""
    secret = {p.treasure for p in world.pieces.values() if world.rooms[p.room].secret}
    secret -= {p.treasure for p in world.pieces.values() if not world.rooms[p.room].secret}
    for name, scene in first_meetings(world).items():
        monster, player = world.monsters[name], Player(world, scene.explorer, overlooking=secret)
        gear, chance = best_gear(player, monster, through_gates=True)
        you = armed("", [world.treasures[each] for each in gear])
        match, dice = bestiary.matchup(name, monster, you, ()), SeededDice(seed)
        random, tells, both = (
            tried(match, repeat(pick, fights), dice)
            for pick in (_at_random, _by_tells, _by_tells_and_habit)
        )
        cold = first_tries(match, monster, fights, dice)
        knack = next(_foils(player, match, scene.room_id), None)
        foiled = bestiary.matchup(name, monster, you, [world.treasures[knack]] if knack else [])
        yield WinRates(
            name,
            world.rooms[scene.room_id].region,
            tuple(gear),
            chance,
            random.won,
            tells.won,
            both.won,
            both.exchanges,
            cold.won,
            cold.picks_won,
            knack,
            first_tries(foiled, monster, fights, dice).won if knack else None,
        )


def _foils(player: Player, match: Matchup, lair: str) -> Iterator[str]:
    for name in filter(could_get_to(player, lair), player.finds.liftable):
        knack = player.world.treasures[name].knack
        if knack and match._replace(knacks=[knack]).is_foiled:
            yield name


def first_tries(match: Matchup, monster: Monster, fights: int, dice: Dice) -> Tally:
    return tried(match, (Newcomer(monster).pick for _ in range(fights)), dice)


def tried(match: Matchup, pickers: Iterable[Picker], dice: Dice) -> Tally:
    """A fight for each."""
    fights = won = length = picks_won = 0
    for pick in pickers:
        fray, winner = exchanges.begin(match, dice), None
        while winner is None:
            fray, winner = exchanges.strike(match, fray, pick(match, fray, dice), dice)
            picks_won += fray.beats[-1].edge is Edge.YOURS
        fights, won, length = fights + 1, won + (winner == YOU), length + fray.count
    return Tally(won / fights, length / fights, picks_won / length)


def _at_random(_: Matchup, __: Fray, dice: Dice) -> Stance:
    return STANCES[dice.roll(0, len(STANCES) - 1)]


def _by_tells(match: Matchup, fray: Fray, dice: Dice) -> Stance:
    """Reads every tell and trick rightly, and guesses at a blank one."""
    intent = match.met(fray.intent)
    return _at_random(match, fray, dice) if intent.is_blank else answer_to(intent.trick, intent.cue)


def _by_tells_and_habit(match: Matchup, fray: Fray, dice: Dice) -> Stance:
    if match.met(fray.intent).is_blank:
        yours = fray.beats[-1 - (match.trick == "lags")].yours
        if expected := exchanges.habitual(match.habit, fray.count, yours):
            return expected.loses_to
    return _by_tells(match, fray, dice)
