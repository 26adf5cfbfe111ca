"""The great beasts that a server hunts together."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import field

from game.fights.tactics import Stance
from game.fights.tricks import Trick
from game.world import catalogue
from game.world.fields import (
    BackdropName,
    Description,
    Name,
    SpriteName,
    Word,
    art,
    not_empty,
)
from game.world.manners import HEADS, Line, Lines, trick_mistakes
from game.world.tables import Mistake, WorldTable

_BeastSprite = Annotated[str, art("sprite", lambda: catalogue.sprite_names("beasts", "monsters"))]
_SomeLines = Annotated[Lines, not_empty]


class BeastTells(WorldTable):
    reckless: _SomeLines
    guarded: _SomeLines
    precise: _SomeLines

    def of(self, stance: Stance) -> list[str]:
        lines: list[str] = getattr(self, stance)
        return lines

    @property
    def counts(self) -> list[int]:
        return [len(self.of(stance)) for stance in Stance]


class BeastPart(WorldTable):
    name: Word
    broken: Line | None = None
    """Told when it gives way."""


class BeastParts(WorldTable):
    """By what each calls for."""

    light: BeastPart = BeastPart(name="eyes")
    heavy: BeastPart = BeastPart(name="tail")
    food: BeastPart = BeastPart(name="belly")


class SoftSpot(WorldTable):
    sprite: SpriteName
    """Any treasure that looks like this will do, so a beast can be moved to another world."""
    text: Line


class Beast(WorldTable):
    name: Word
    type: Word = "beast"
    description: Description
    creator: Word | None = None
    sprite: _BeastSprite = "dragon"
    backdrop: BackdropName = "cave"
    trick: Trick
    hint: Line | None = None
    """At the trick, until somebody has found it out."""
    tells: BeastTells
    signs: Lines = []
    """That it is bluffing, or upside down."""
    decoys: Lines = []
    """What it does instead when it is not."""
    heads: list[Word] = field(default_factory=HEADS.copy)
    parts: BeastParts = BeastParts()
    soft_spot: SoftSpot | None = None
    gloats: Lines = []
    yelps: Lines = []
    defeat: Description = "It has had enough, and goes to live somewhere quieter."
    escape: Description = "It slips away in the night, and will remember this."
    returns: Description = "It is back, and it has not forgotten."
    trophy: Name = "a very large tooth"

    def mistakes(self) -> Iterator[Mistake]:
        return trick_mistakes("beast", self.trick, self.signs, self.heads)
