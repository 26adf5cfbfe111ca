"""What a designer says about a fighter, in a file or at prompts, and the limits on it."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct

from game.errors import BadFile
from game.fights.armoury import WEAPON_COLUMNS, lance_from
from game.fights.combat import HIGHEST_ARMOR_CLASS, HIGHEST_SKILL, Creature, Weapon
from game.fights.grand_joust import BUILDS, DEFAULT_BUILD, GrandKnight
from game.fights.joust import Knight
from game.files.columns import Column, OneOf, Text, Whole
from game.files.tables import read_table

MOST_FIGHTERS = 1000
MOST_RESERVE = 10_000
MOST_DAMAGE = 1000
LONGEST_NAME = 60

T = TypeVar("T")
Values = Mapping[str, Any]


class Form(Struct, Generic[T], frozen=True):
    noun: str
    columns: tuple[Column, ...]
    make: Callable[[Values], T]


def read_pair(path: Path, form: Form[T]) -> tuple[tuple[T, T], list[str]]:
    """The file's first two fighters, and any warnings about how it was read."""
    table = read_table(path, form.columns, MOST_FIGHTERS, rows_used=2)
    if len(table.rows) < 2:
        raise BadFile([f"{path}: a fight needs two {form.noun}s, one to a row under the header."])
    return (form.make(table.rows[0].values), form.make(table.rows[1].values)), table.warnings


def _creature(values: Values) -> Creature:
    own = dict(values)
    weapon = Weapon(*map(own.pop, ("weapon", "damage_modifier", "hit_verb", "miss_verb")))
    return Creature(**own, weapon=weapon)


def _knight(values: Values) -> Knight:
    return Knight(values["name"], values["stamina"], lance_from(values))


def _grand_knight(values: Values) -> GrandKnight:
    build = next(build for build in BUILDS if build.name == values["build"])
    return GrandKnight(values["name"], values["stamina"], lance_from(values), build)


CREATURE = Form(
    "creature",
    (
        Text("name", LONGEST_NAME, default=Creature.name, aliases=("creature name",)),
        Text("type", LONGEST_NAME, default=Creature.type, aliases=("creature type",)),
        OneOf("pronoun", ("his", "her", "their", "its"), default=Creature.pronoun),
        Whole("hit_points", 1, MOST_RESERVE, default=Creature.hit_points, aliases=("hp", "health")),
        Whole("strength", 0, MOST_DAMAGE, default=Creature.strength, aliases=("str",)),
        Whole("skill", 0, HIGHEST_SKILL, default=Creature.skill),
        Whole(
            "armor_class",
            0,
            HIGHEST_ARMOR_CLASS,
            default=Creature.armor_class,
            aliases=("ac", "armor"),
        ),
        Text("weapon", LONGEST_NAME, default=Weapon.name, aliases=("weapon name",)),
        Whole(
            "damage_modifier",
            -MOST_DAMAGE,
            MOST_DAMAGE,
            default=Weapon.damage_modifier,
            aliases=("modifier", "damage mod"),
        ),
        Text("hit_verb", LONGEST_NAME, default=Weapon.hit_verb),
        Text("miss_verb", LONGEST_NAME, default=Weapon.miss_verb),
    ),
    _creature,
)

KNIGHT = Form(
    "knight",
    (
        Text("name", LONGEST_NAME, aliases=("knight", "knight name")),
        Whole("stamina", 1, MOST_RESERVE),
        *WEAPON_COLUMNS,
    ),
    _knight,
)

GRAND_KNIGHT = Form(
    "knight",
    (
        *KNIGHT.columns,
        OneOf("build", tuple(build.name for build in BUILDS), default=DEFAULT_BUILD.name),
    ),
    _grand_knight,
)
