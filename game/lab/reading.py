"""How much it pays to read a monster, by simulation."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.checking.packing import best_gear
from game.checking.player import Player
from game.checking.solver import first_meetings
from game.dice import Dice, SeededDice
from game.exploring import exchanges
from game.exploring.bestiary import habit_of
from game.exploring.exchanges import YOU, Fray, Matchup
from game.exploring.gear import armed
from game.fights.tactics import STANCES, Stance
from game.world.model import World

FIGHTS = 2000

Picker = Callable[[Matchup, Fray, Dice], Stance]


@dataclass(frozen=True)
class WinRates:
    """Shares of fights won. No weakness or knack is used."""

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


def win_rates(world: World, fights: int = FIGHTS, seed: int = 0) -> Iterator[WinRates]:
    """For each monster that can be met, with the best gear to be had first outside secret rooms."""
    for room, name, gear, chance in _gear_at_each(world):
        monster = world.monsters[name]
        you = armed("", [world.treasures[each] for each in gear])
        match, dice = Matchup((you, monster.creature), habit_of(name, monster)), SeededDice(seed)
        pickers = _at_random, _by_tells, _by_tells_and_habit
        random, tells, both = (_tried(match, pick, fights, dice) for pick in pickers)
        yield WinRates(
            name, world.rooms[room].region, tuple(gear), chance, random[0], tells[0], *both
        )


def _gear_at_each(world: World) -> Iterator[tuple[str, str, list[str], float]]:
    secret = {p.treasure for p in world.pieces.values() if world.rooms[p.room].secret}
    secret -= {p.treasure for p in world.pieces.values() if not world.rooms[p.room].secret}
    for name, scene in first_meetings(world).items():
        player = Player(world, scene.explorer, overlooking=secret)
        yield scene.room_id, name, *best_gear(player, world.monsters[name], through_gates=True)


def _tried(match: Matchup, pick: Picker, fights: int, dice: Dice) -> tuple[float, float]:
    won = length = 0
    for _ in range(fights):
        fray, winner = exchanges.begin(match, dice), None
        while winner is None:
            fray, winner = exchanges.strike(match, fray, pick(match, fray, dice), dice)
        won, length = won + (winner == YOU), length + fray.count
    return won / fights, length / fights


def _at_random(_: Matchup, __: Fray, dice: Dice) -> Stance:
    return STANCES[dice.roll(0, len(STANCES) - 1)]


def _by_tells(match: Matchup, fray: Fray, dice: Dice) -> Stance:
    """Reads every tell rightly, and guesses at a blank one."""
    if match.is_blank(fray.intent):
        return _at_random(match, fray, dice)
    return fray.intent.stance.loses_to


def _by_tells_and_habit(match: Matchup, fray: Fray, dice: Dice) -> Stance:
    is_blank = match.is_blank(fray.intent)
    expected = is_blank and exchanges.habitual(match.habit, fray.count, fray.beats[-1].yours)
    return expected.loses_to if expected else _by_tells(match, fray, dice)
