"""The practice knights: real people from history, with habits that we made up."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from pydantic import TypeAdapter

from game.choosing import Candidate, Menu
from game.dice import Dice
from game.duels.contest import PRACTICE_KNIGHT, Duellist
from game.fights.combat import Creature, Weapon
from game.fights.views import Side
from game.files import BUNDLED

_T = TypeVar("_T")

TRUE_TO_HABIT = 80
"""The percentage of picks that follow a knight's habit. The rest are at random."""


@dataclass(frozen=True)
class PracticeKnight:
    name: str
    fame: str
    hint: str
    weapon: Weapon
    armour: int
    lance: float
    """Where the favourite stands in any armoury: 0 is the lightest, and 1 the heaviest."""
    build: str
    sprite: str | None = None
    """Of the weapon."""

    @property
    def duellist(self) -> Duellist:
        armor_class = Creature.armor_class + self.armour
        creature = Creature(self.name, "knight", "his", armor_class=armor_class, weapon=self.weapon)
        return Duellist(PRACTICE_KNIGHT, self.name, creature, Side(self.sprite))


def usually(favourite: _T, choices: Sequence[_T], dice: Dice) -> _T:
    if dice.roll(1, 100) <= TRUE_TO_HABIT:
        return favourite
    return choices[dice.roll(0, len(choices) - 1)]


@cache
def roster() -> tuple[PracticeKnight, ...]:
    entries = tomllib.loads((BUNDLED / "knights.toml").read_text("utf-8"))["knights"]
    return TypeAdapter(tuple[PracticeKnight, ...]).validate_python(entries)


def roster_menu() -> Menu:
    return Menu(tuple(Candidate(k.name, k.name) for k in roster()), "among the knights", "")


def knight_named(name: str) -> PracticeKnight | None:
    return next((knight for knight in roster() if knight.name == name), None)
