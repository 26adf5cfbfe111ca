"""Perfect play. Values are read from a table, so that no player waits for the game to be solved."""

from array import array
from collections.abc import Callable, Mapping
from functools import cache
from itertools import accumulate

from game.dice import Dice
from game.fights.tilt.matrix import solve
from game.fights.tilt.rules import LEAD_TO_UNHORSE, STAMINA, Pace, Position, outcomes
from game.files import BUNDLED

VALUES = BUNDLED / "tilt" / "values.txt"
LEADS = range(1 - LEAD_TO_UNHORSE, LEAD_TO_UNHORSE)
STAMINAS = range(STAMINA + 1)
_TICKETS = 10**9

Mix = Mapping[Pace, float]
"""How often each pace is picked. One that never is, is left out."""


def value(position: Position) -> float:
    """This knight's score when both ride perfectly. A draw counts half."""
    if position.ending:
        return position.score
    stamina, rival, lead, ridden = position
    block = ridden * len(LEADS) + LEADS.index(lead)
    return _values()[(block * len(STAMINAS) + stamina) * len(STAMINAS) + rival]


def perfect_mix(position: Position) -> Mix:
    """It has every pace that any perfect mix has. It is empty once the tilt is over."""
    if position.ending:
        return {}
    _, shares = solve(payoffs(position))
    return {pace: share for pace, share in zip(position.paces, shares, strict=True) if share}


def draw_pace(mix: Mix, dice: Dice) -> Pace:
    ticket = dice.roll(0, _TICKETS - 1) / _TICKETS
    bounds = zip(mix, accumulate(mix.values()), strict=True)
    return next(pace for pace, bound in bounds if ticket < bound)


def prospect(
    position: Position, own: Pace, other: Pace, worth: Callable[[Position], float] = value
) -> float:
    """This knight's score once both paces are known, before any coin."""
    worths = [worth(position.after(each)) for each in outcomes(own, other)]
    return sum(worths) / len(worths)


def payoffs(position: Position, worth: Callable[[Position], float] = value) -> list[list[float]]:
    """A row for each of this knight's paces, and a column for each of the rival's."""
    theirs = position.flipped.paces
    return [[prospect(position, own, other, worth) for other in theirs] for own in position.paces]


@cache
def _values() -> "array[float]":
    lines = (line.partition("#")[0] for line in VALUES.read_text("utf-8").splitlines())
    return array("d", (float(number) for line in lines for number in line.split()))
