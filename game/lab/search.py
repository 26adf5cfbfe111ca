"""Searches for hit chances and costs that balance an armoury, by simulated annealing."""

import itertools
import math
from collections.abc import Callable

from msgspec.structs import replace

from game.dice import Dice, SeededDice
from game.fights.armoury import Armoury, load_armoury
from game.fights.joust import DUEL_STAMINA
from game.lab.balance import Fault, faults, grand_faults

# Effort is counted in pairings, not seconds, so that the answer does not depend on the machine.
_PAIRINGS = 600_000
_GRAND_PAIRINGS = 12_000
_HOTTEST, _COLDEST = 0.02, 0.001
_EACH_FAULT = 0.002
"""Makes a near miss count for more than its size, so that the search finishes the job."""

Ladder = tuple[list[int], list[int]]
"""Hit chances and costs. Both rise strictly, so the game can load whatever is found."""


def suggest(
    armoury: Armoury, *, grand: bool = False, progress: Callable[[float], None] = lambda _: None
) -> Armoury:
    """The same weapons, ranked as before by hit chance, with the best figures that were found.

    `progress` hears what share of the allowed effort is spent. A search that succeeds ends early.
    """
    judge: Callable[[Armoury], list[Fault]] = grand_faults if grand else faults
    if not judge(armoury):
        return armoury

    count, dice = len(armoury), SeededDice(0)
    steps = (_GRAND_PAIRINGS if grand else _PAIRINGS) // max(count, 5) ** 2
    # The designer's own figures come first. The bundled ones are a start known to be good.
    starts, tries = (armoury, load_armoury()), itertools.count(1)

    def shortfall(ladder: Ladder) -> float:
        progress(next(tries) / (len(starts) * (steps + 1)))
        return sum(fault.size + _EACH_FAULT for fault in judge(_refitted(armoury, ladder)))

    found = []
    for start in starts:
        found.append(_anneal(_ladder(start, count), shortfall, steps, dice))
        if not found[-1][0]:
            break
    return _refitted(armoury, min(found)[1])


def _anneal(
    ladder: Ladder, shortfall: Callable[[Ladder], float], steps: int, dice: Dice
) -> tuple[float, Ladder]:
    best = current = shortfall(ladder), ladder
    for step in range(steps):
        if not best[0]:
            break
        heat = _HOTTEST * (_COLDEST / _HOTTEST) ** (step / steps)
        ladder = _nudged(current[1], dice)
        tried = shortfall(ladder), ladder
        if tried[0] <= current[0] - heat * math.log(dice.roll(1, 1000) / 1000):
            current = tried
            best = min(best, current)
    return best


def _nudged(ladder: Ladder, dice: Dice) -> Ladder:
    hit_chances, costs = list(ladder[0]), list(ladder[1])
    rung = dice.roll(0, len(costs) - 1)
    reach = (1, 2, 4, 8)[dice.roll(0, 3)]
    hit_chances[rung] += dice.roll(-reach, reach)
    costs[rung] += dice.roll(-2 * reach, 2 * reach)
    return _rising(hit_chances, 100), _rising(costs, DUEL_STAMINA)


def _ladder(armoury: Armoury, count: int) -> Ladder:
    """The armoury's figures, stretched or squeezed to that many weapons."""

    def spread(figures: list[int]) -> list[int]:
        known = sorted(figures)
        places = (rung * (len(known) - 1) / (count - 1) for rung in range(count))
        return [
            round(known[int(at)] + at % 1 * (known[math.ceil(at)] - known[int(at)]))
            for at in places
        ]

    return (
        _rising(spread([weapon.hit_chance for weapon in armoury]), 100),
        _rising(spread([weapon.stamina_cost for weapon in armoury]), DUEL_STAMINA),
    )


def _rising(figures: list[int], highest: int) -> list[int]:
    """Sorted, and moved apart where needed, to rise strictly between 1 and `highest`."""
    rising = [0]
    for at, figure in enumerate(sorted(figures), 1):
        rising.append(min(max(figure, rising[-1] + 1), highest - len(figures) + at))
    return rising[1:]


def _refitted(armoury: Armoury, ladder: Ladder) -> Armoury:
    ranked = sorted(armoury, key=lambda weapon: (weapon.hit_chance, weapon.stamina_cost))
    refitted = {
        weapon.name: replace(weapon, hit_chance=hit_chance, stamina_cost=cost)
        for weapon, hit_chance, cost in zip(ranked, *ladder, strict=True)
    }
    return tuple(refitted[weapon.name] for weapon in armoury)
