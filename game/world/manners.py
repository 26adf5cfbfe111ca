"""What counts in a fight that is taken blow by blow: a monster's ways, and a treasure's knack."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from game.fights.tricks import SIGNED, Deceit, Trick
from game.world.fields import IF_USED, Description, Mistakes, Prose, SomeTreasures, Word, WorldTable

MOST_TELLS = 8
LONGEST_HABIT = 6
HEADS = ["First head", "Second head", "Third head"]
LONGEST_TRICKY_TELL = 80
"""A fight's card has less room than a hunt's."""
_LONGEST_LINE = 160
"""A card holds three tells at once, and a hunt's notes hold them all."""
_MOST_LINES = 6

StanceName = Literal["reckless", "guarded", "precise"]
HabitStep = Literal[StanceName, "copy", "counter"]
"""A stance, the explorer's last one, or the one that beats the explorer's last."""


def check_trick(player: str, trick: Trick, signs: list[str], heads: list[str]) -> None:
    if trick in SIGNED and not signs:
        raise Mistakes([(("signs",), f"is missing; a {player} that {trick} must show it.")])
    if len(heads) != len(HEADS):
        raise Mistakes([(("heads",), f"must have three names, not {len(heads)}.")])


Line = Annotated[str, AfterValidator(Prose(_LONGEST_LINE))]
Lines = Annotated[list[Line], Field(max_length=_MOST_LINES)]
_TellLines = Annotated[list[Description], Field(max_length=MOST_TELLS)]
_Points = Annotated[int, Field(ge=0, le=100)]


class Tells(WorldTable):
    """What it does before each stance. Where there is nothing, the game has words of its own."""

    reckless: _TellLines = Field(default=[])
    guarded: _TellLines = Field(default=[])
    precise: _TellLines = Field(default=[])
    blank: _TellLines = Field(default=[])
    """These give nothing away."""


class Habit(WorldTable):
    order: list[HabitStep] = Field(min_length=1, max_length=LONGEST_HABIT)
    text: Description | None = None


class MonsterTrick(WorldTable):
    """As a beast's."""

    kind: Deceit
    hint: Line | None = None
    signs: Lines = Field(default=[])
    """That it is bluffing, or upside down."""
    decoys: Lines = Field(default=[])
    """What it does instead when it is not."""
    heads: list[Word] = Field(default=HEADS)

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        check_trick("monster", self.kind, self.signs, self.heads)
        return self


class Weakness(WorldTable):
    to: SomeTreasures
    """Any one of them."""
    hint: Description | None = None
    text: Description


class WayPast(WorldTable):
    needs: SomeTreasures
    """All at once. Nothing is used up."""
    hint: Description | None = None
    text: Description


class Knack(WorldTable):
    """The first three are used, once a fight and in place of a blow. The rest are carried."""

    heals: _Points = 0
    hurts: _Points = 0
    provokes: StanceName | None = None
    reveals: bool = False
    foils: Annotated[Deceit | None, IF_USED] = None
    wins_ties: StanceName | None = None
    forgives: bool = False
    ripostes: _Points = 0
    builds: _Points = 0
    text: Description | None = None
    """Said when it is used."""

    @property
    def is_used(self) -> bool:
        return bool(self.heals or self.hurts or self.provokes)

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not any(value for key, value in self if key != "text"):
            raise ValueError("does nothing. Give it a key such as heals, reveals or ripostes.")
        return self
