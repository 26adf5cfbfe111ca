"""The great beasts that a server hunts together."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from game.fights.tactics import Stance
from game.fights.tricks import Trick
from game.words import did_you_mean, quoted
from game.world import catalogue
from game.world.fields import (
    BackdropName,
    Description,
    Name,
    SpriteName,
    Word,
    WorldTable,
)
from game.world.manners import HEADS, Line, Lines, check_trick


def _drawable(name: str) -> str:
    if name not in (known := catalogue.sprite_names("beasts", "monsters")):
        raise ValueError(f"there is no sprite named {quoted(name)}.{did_you_mean(name, known)}")
    return name


_SomeLines = Annotated[Lines, Field(min_length=1)]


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
    sprite: Annotated[str, AfterValidator(_drawable)] = "dragon"
    backdrop: BackdropName = "cave"
    trick: Trick
    hint: Line | None = None
    """At the trick, until somebody has found it out."""
    tells: BeastTells
    signs: Lines = Field(default=[])
    """That it is bluffing, or upside down."""
    decoys: Lines = Field(default=[])
    """What it does instead when it is not."""
    heads: list[Word] = Field(default=HEADS)
    parts: BeastParts = BeastParts()
    soft_spot: SoftSpot | None = None
    gloats: Lines = Field(default=[])
    yelps: Lines = Field(default=[])
    defeat: Description = "It has had enough, and goes to live somewhere quieter."
    escape: Description = "It slips away in the night, and will remember this."
    returns: Description = "It is back, and it has not forgotten."
    trophy: Name = "a very large tooth"

    @model_validator(mode="after")
    def _suits_its_trick(self) -> Self:
        check_trick("beast", self.trick, self.signs, self.heads)
        return self
