"""What counts in a fight that is taken blow by blow: a monster's ways, and a treasure's knack."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.world.fields import Description, SomeTreasures, WorldTable

MOST_TELLS = 8
LONGEST_HABIT = 6

StanceName = Literal["reckless", "guarded", "precise"]
HabitStep = Literal[StanceName, "copy", "counter"]
"""A stance, the explorer's last one, or the one that beats the explorer's last."""

_Lines = Annotated[list[Description], Field(max_length=MOST_TELLS)]
_Points = Annotated[int, Field(ge=0, le=100)]


class Tells(WorldTable):
    """What it does before each stance. Where there is nothing, the game has words of its own."""

    reckless: _Lines = Field(default=[])
    guarded: _Lines = Field(default=[])
    precise: _Lines = Field(default=[])
    blank: _Lines = Field(default=[])
    """These give nothing away."""


class Habit(WorldTable):
    order: list[HabitStep] = Field(min_length=1, max_length=LONGEST_HABIT)
    text: Description | None = None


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
