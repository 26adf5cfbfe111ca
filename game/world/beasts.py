"""The great beasts that a server hunts together."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from game.fights.tactics import Stance
from game.words import did_you_mean, quoted
from game.world import catalogue
from game.world.fields import (
    BackdropName,
    Description,
    Mistakes,
    Name,
    SpriteName,
    Word,
    WorldTable,
)

Trick = Literal["guards", "bluffs", "lags", "votes", "flips", "dances"]

_MOST_LINES = 6
_LONGEST_LINE = 160
"""A card holds three tells at once, and the notes hold them all."""


def _short(line: str) -> str:
    if len(line) > _LONGEST_LINE:
        raise ValueError(f"has {len(line)} characters, and the limit is {_LONGEST_LINE}.")
    return line


def _drawable(name: str) -> str:
    if name not in (known := catalogue.sprite_names("beasts", "monsters")):
        raise ValueError(f"there is no sprite named {quoted(name)}.{did_you_mean(name, known)}")
    return name


_Line = Annotated[Description, AfterValidator(_short)]
_Lines = Annotated[list[_Line], Field(max_length=_MOST_LINES)]
_SomeLines = Annotated[_Lines, Field(min_length=1)]


class BeastTells(WorldTable):
    reckless: _SomeLines
    guarded: _SomeLines
    precise: _SomeLines

    def of(self, stance: Stance) -> list[str]:
        lines: list[str] = getattr(self, stance)
        return lines


class BeastPart(WorldTable):
    name: Word
    broken: _Line | None = None
    """Told when it gives way."""


class BeastParts(WorldTable):
    """By what each calls for."""

    light: BeastPart = BeastPart(name="eyes")
    heavy: BeastPart = BeastPart(name="tail")
    food: BeastPart = BeastPart(name="belly")


class SoftSpot(WorldTable):
    sprite: SpriteName
    """Any treasure that looks like this will do, so a beast can be moved to another world."""
    text: _Line


class Beast(WorldTable):
    name: Word
    type: Word = "beast"
    description: Description
    creator: Word | None = None
    sprite: Annotated[str, AfterValidator(_drawable)] = "dragon"
    backdrop: BackdropName = "cave"
    trick: Trick
    hint: _Line | None = None
    """At the trick, until somebody has found it out."""
    tells: BeastTells
    signs: _Lines = Field(default=[])
    """That it is bluffing, or upside down."""
    decoys: _Lines = Field(default=[])
    """What it does instead when it is not."""
    heads: list[Word] = Field(default=["First head", "Second head", "Third head"])
    parts: BeastParts = BeastParts()
    soft_spot: SoftSpot | None = None
    gloats: _Lines = Field(default=[])
    yelps: _Lines = Field(default=[])
    defeat: Description = "It has had enough, and goes to live somewhere quieter."
    escape: Description = "It slips away in the night, and will remember this."
    returns: Description = "It is back, and it has not forgotten."
    trophy: Name = "a very large tooth"

    @model_validator(mode="after")
    def _suits_its_trick(self) -> Self:
        if self.trick in ("bluffs", "flips") and not self.signs:
            raise Mistakes([(("signs",), f"is missing; a beast that {self.trick} must show it.")])
        if len(self.heads) != len(Stance):
            raise Mistakes([(("heads",), f"must have three names, not {len(self.heads)}.")])
        return self
