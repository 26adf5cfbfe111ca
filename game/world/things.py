"""What can be found in a room: treasures, people and monsters."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import astuple

from game.fights.combat import HIGHEST_ARMOR_CLASS, HIGHEST_SKILL, Creature, Pronoun, Weapon
from game.fights.naming import titled
from game.language.retelling import say_retold
from game.language.speech import say, to_say, to_say_as
from game.world.fields import (
    ColourName,
    Description,
    Name,
    PictureUrl,
    Pounds,
    QuestionId,
    RoomId,
    SpriteName,
    TreasureId,
    Word,
    at_most,
    between,
    not_empty,
)
from game.world.manners import (
    LONGEST_TRICKY_TELL,
    Habit,
    Knack,
    MonsterTrick,
    Tells,
    WayPast,
    Weakness,
)
from game.world.puzzles import Trade, When
from game.world.tables import Mistake, WorldTable

LINT_ID = "lint"
MOST_PHRASES = 100
MOST_LOOT = 20
MOST_TRADES = 5
MOST_WAYS_PAST = 3

# Translators: stands for an author who has deleted their data, as in "by a former explorer".
NO_CREDIT = to_say("a former explorer")

ArmorClass = Annotated[int, between(0, HIGHEST_ARMOR_CLASS)]


def credited(creator: str) -> str:
    return say(NO_CREDIT) if creator == NO_CREDIT else creator


class Findable(WorldTable):
    """What treasures, people and monsters have in common."""

    name: Name
    description: Description
    creator: Word | None = None
    sprite: SpriteName | None = None
    """Without one, its id or its name suggests one."""
    colour: ColourName | None = None
    room: RoomId | None = None
    """Puts it in a room without editing that room, as a pack must."""
    built: bool = False
    """Made by a player, so the world's own puzzles take no notice of it."""


class WeaponFigures(WorldTable):
    name: Word | None = None
    """What follows "with her" in a fight, if not the treasure's name without its article."""
    damage_modifier: Annotated[int, between(-100, 100)] = Weapon.damage_modifier
    hit_verb: Word = Weapon.hit_verb
    miss_verb: Word = Weapon.miss_verb

    @property
    def is_of_use(self) -> bool:
        """To an explorer, who always has bare hands."""
        return self.damage_modifier >= Weapon.damage_modifier

    def as_weapon(self, default_name: str) -> Weapon:
        return Weapon(
            self.name or default_name, self.damage_modifier, self.hit_verb, self.miss_verb
        )


class Treasure(Findable):
    weight: Pounds
    short_name: Word | None = None
    """For its Grab button, where a guess from the name would read badly."""
    image_url: PictureUrl | None = None
    weapon: WeaponFigures | None = None
    armour: ArmorClass = 0
    light: bool = False
    adds_slots: Annotated[int, between(0, 200)] = 0
    knack: Knack | None = None

    @property
    def damage_bonus(self) -> int:
        return self.weapon.damage_modifier if self.weapon else 0


# Translators: the pocket fluff that fills an empty slot. A name that sentences bend.
_LINT = to_say_as("lint", "lint")
_ITS_LOOK = to_say_as("lint", "Soft, grey and loyal. It goes wherever there is nothing better.")


class _Lint(Treasure):
    """Every world and every language has the same one, so it finds its words when asked."""


for _key, _words in {
    "name": lambda _: say_retold(*_LINT),
    "description": lambda _: say_retold(*_ITS_LOOK),
    "short_name": lambda lint: getattr(lint.name, "forms", {}).get("short"),
}.items():
    setattr(_Lint, _key, property(_words))  # In the class, mypy would not let it stand for a field.

LINT: Treasure = _Lint(name=_LINT[1], description=_ITS_LOOK[1], weight=0.0)


class Clue(WorldTable):
    text: Description
    after: When | None = None
    until: When | None = None
    question: QuestionId | None = None
    """It is given only while that question is open."""


class Person(Findable):
    phrases: Annotated[list[Description], not_empty, at_most(MOST_PHRASES)]
    clues: Annotated[list[Clue], at_most(MOST_PHRASES)] = []
    trades: Annotated[list[Trade], at_most(MOST_TRADES)] = []
    after: When | None = None
    until: When | None = None
    """They are in their room only between these two."""

    def mistakes(self) -> Iterator[Mistake]:
        if self.trades and self.until:
            yield ("until",), "a trader must stay, or a trade could be missed."


class Monster(Findable):
    name: Word
    type: Word = Creature.type
    pronoun: Pronoun = "its"
    hit_points: Annotated[int, between(1, 500)] = Creature.hit_points
    strength: Annotated[int, between(0, 100)] = Creature.strength
    skill: Annotated[int, between(0, HIGHEST_SKILL)] = Creature.skill
    armor_class: ArmorClass = Creature.armor_class
    weapon: WeaponFigures = WeaponFigures()
    loot: Annotated[list[TreasureId], at_most(MOST_LOOT)] = []
    defeat: Description | None = None
    """Told when it is beaten."""
    tells: Tells | None = None
    habit: Habit | None = None
    trick: MonsterTrick | None = None
    weakness: Weakness | None = None
    ways_past: Annotated[list[WayPast], at_most(MOST_WAYS_PAST)] = []

    def mistakes(self) -> Iterator[Mistake]:
        tells = [tell for some in astuple(self.tells or Tells()) for tell in some]
        if self.trick and any(len(tell) > LONGEST_TRICKY_TELL for tell in tells):
            limit = f"with a trick, each can have at most {LONGEST_TRICKY_TELL} characters."
            yield ("tells",), limit

    @property
    def title(self) -> str:
        return titled(self.name, self.type)

    @property
    def creature(self) -> Creature:
        return Creature(
            self.name,
            self.type,
            self.pronoun,
            self.hit_points,
            self.strength,
            self.skill,
            self.armor_class,
            self.weapon.as_weapon(Weapon.name),
        )
