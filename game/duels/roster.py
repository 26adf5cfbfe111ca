"""The practice knights: real people from history, with habits that we made up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import TypeVar

import msgspec
from msgspec import Struct

from game.choosing import Candidate, Menu, also_called
from game.dice import Dice
from game.duels.contest import PRACTICE_KNIGHT, Duellist
from game.fights.combat import Creature, Weapon
from game.fights.tilt.knights import knight_label
from game.fights.views import Side
from game.files import BUNDLED
from game.files.bundled import read_bundled
from game.language.speech import say_as, to_say
from game.language.templates import Text

_T = TypeVar("_T")

TRUE_TO_HABIT = 80
"""The percentage of picks that follow a knight's habit. The rest are at random."""


class PracticeKnight(Struct, frozen=True):
    name: str
    """What is stored. Like the rest, it is in English."""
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
    def label(self) -> str:
        return knight_label(self.name)

    @property
    def told_fame(self) -> str:
        return say_as("knight.fame", self.fame)

    @property
    def told_hint(self) -> str:
        return say_as("knight.hint", self.hint)

    @property
    def duellist(self) -> Duellist:
        armor_class = Creature.armor_class + self.armour
        creature = Creature(self.name, "knight", "his", armor_class=armor_class, weapon=self.weapon)
        return Duellist(PRACTICE_KNIGHT, self.name, creature, Side(self.sprite))


def knight_as_told(creature: Creature) -> Creature:
    """A stored knight's words, in the reader's language."""
    weapon = replace(
        creature.weapon,
        name=say_as("knight.weapon", creature.weapon.name),
        hit_verb=say_as("knight.verb", creature.weapon.hit_verb),
        miss_verb=say_as("knight.verb", creature.weapon.miss_verb),
    )
    # Translators: a name that sentences bend, as in "Boucicaut the knight".
    kind = say_as("creature", "knight")
    return replace(creature, name=knight_label(creature.name), type=kind, weapon=weapon)


def texts() -> Iterator[Text]:
    for knight in roster():
        name, weapon = knight.name, knight.weapon
        yield Text("knight.name", name, "A real knight. Change it only as your histories do.")
        yield Text("knight.fame", knight.fame, f"True of {name}.")
        yield Text("knight.hint", knight.hint, f"A clue to {name}'s picks. At most 100 letters.")
        yield Text("knight.weapon", weapon.name, f"{name}'s weapon: a name that sentences bend.")
        for verb, does in (weapon.hit_verb, "hits"), (weapon.miss_verb, "misses"):
            note = f'When he {does}: "{name} {verb} Maud with his {weapon.name}".'
            yield Text("knight.verb", verb, f"{note} It must take a direct object.")


def usually(favourite: _T, choices: Sequence[_T], dice: Dice) -> _T:
    if dice.roll(1, 100) <= TRUE_TO_HABIT:
        return favourite
    return choices[dice.roll(0, len(choices) - 1)]


@cache
def roster() -> tuple[PracticeKnight, ...]:
    entries = read_bundled(BUNDLED / "knights.toml")["knights"]
    return msgspec.convert(entries, tuple[PracticeKnight, ...])


def roster_menu() -> Menu:
    knights = (Candidate(k.label, k.name, aliases=also_called(k.name)) for k in roster())
    # Translators: {wanted} is what was typed, in quotation marks, or is like "number 7".
    return Menu(tuple(knights), to_say("There is no {wanted} among the knights."), "")


def knight_named(name: str) -> PracticeKnight | None:
    return next((knight for knight in roster() if knight.name == name), None)
