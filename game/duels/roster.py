"""The practice knights: real people from history, with habits that we made up."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Literal

from pydantic import TypeAdapter

from game.art.duel_view import Side
from game.choosing import Menu, Option
from game.dice import Dice
from game.duels.model import PRACTICE_KNIGHT, Duel, Duellist, Picks
from game.fights.combat import Creature, Weapon
from game.fights.grand_joust import BUILDS
from game.fights.tactics import STANCES, Stance, Tactics
from game.files import BUNDLED

TRUE_TO_HABIT = 80
"""The percentage of picks that follow a knight's habit. The rest are at random."""

Habit = Literal["keeps", "cycles", "copies", "counters", "turtles", "flares"]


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
    stance: Stance
    """The one to open with."""
    habit: Habit
    sprite: str | None = None
    """Of the weapon."""

    @property
    def duellist(self) -> Duellist:
        armor_class = Creature.armor_class + self.armour
        creature = Creature(self.name, "knight", "his", armor_class=armor_class, weapon=self.weapon)
        return Duellist(PRACTICE_KNIGHT, self.name, creature, Side(self.sprite))

    def picks(self, duel: Duel, dice: Dice) -> Picks:
        def usually(favourite: int, choices: int) -> int:
            return favourite if dice.roll(1, 100) <= TRUE_TO_HABIT else dice.roll(0, choices - 1)

        if isinstance(duel.fight, Tactics):
            return Picks(stance=STANCES[usually(STANCES.index(self._stance(duel.fight)), 3)])
        weapons = sorted(duel.armoury, key=lambda weapon: weapon.hit_chance)
        build = [build.name for build in BUILDS].index(self.build)
        return Picks(
            weapons[usually(round(self.lance * (len(weapons) - 1)), len(weapons))],
            BUILDS[usually(build, len(BUILDS))],
        )

    def _stance(self, tactics: Tactics) -> Stance:
        theirs, own = tactics.stances
        losing = tactics.hit_points(1) < tactics.hit_points(0)
        by_habit: dict[Habit, Stance | None] = {
            "keeps": None,
            "cycles": own.loses_to if own else None,
            "copies": theirs,
            "counters": theirs.loses_to if theirs else None,
            "turtles": Stance.GUARDED if losing else None,
            "flares": Stance.RECKLESS if losing else None,
        }
        return by_habit[self.habit] or self.stance


@cache
def roster() -> tuple[PracticeKnight, ...]:
    entries = tomllib.loads((BUNDLED / "knights.toml").read_text("utf-8"))["knights"]
    return TypeAdapter(tuple[PracticeKnight, ...]).validate_python(entries)


def roster_menu() -> Menu:
    return Menu(tuple(Option(k.name, k.name) for k in roster()), "among the knights", "")


def knight_named(name: str) -> PracticeKnight | None:
    return next((knight for knight in roster() if knight.name == name), None)
