"""What counts in a fight that is taken blow by blow: a monster's ways, and a treasure's knack."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import field
from msgspec.structs import asdict

from game.fights.tricks import SIGNED, Deceit, Trick
from game.world.fields import Description, Prose, SomeTreasures, Word, at_most, between, not_empty
from game.world.tables import Mistake, WorldTable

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


def trick_mistakes(
    player: str, trick: Trick, signs: list[str], heads: list[str]
) -> Iterator[Mistake]:
    if trick in SIGNED and not signs:
        yield ("signs",), f"is missing; a {player} that {trick} must show it."
    if len(heads) != len(HEADS):
        yield ("heads",), f"must have three names, not {len(heads)}."


Line = Annotated[str, Prose(_LONGEST_LINE)]
Lines = Annotated[list[Line], at_most(_MOST_LINES)]
_TellLines = Annotated[list[Description], at_most(MOST_TELLS)]
_Points = Annotated[int, between(0, 100)]


class Tells(WorldTable):
    """What it does before each stance. Where there is nothing, the game has words of its own."""

    reckless: _TellLines = []
    guarded: _TellLines = []
    precise: _TellLines = []
    blank: _TellLines = []
    """These give nothing away."""


class Habit(WorldTable):
    order: Annotated[list[HabitStep], not_empty, at_most(LONGEST_HABIT)]
    text: Description | None = None


class MonsterTrick(WorldTable):
    """As a beast's."""

    kind: Deceit
    hint: Line | None = None
    signs: Lines = []
    """That it is bluffing, or upside down."""
    decoys: Lines = []
    """What it does instead when it is not."""
    heads: list[Word] = field(default_factory=HEADS.copy)

    def mistakes(self) -> Iterator[Mistake]:
        return trick_mistakes("monster", self.kind, self.signs, self.heads)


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
    foils: Deceit | None = None
    wins_ties: StanceName | None = None
    forgives: bool = False
    ripostes: _Points = 0
    builds: _Points = 0
    text: Description | None = None
    """Said when it is used."""

    @property
    def is_used(self) -> bool:
        return bool(self.heals or self.hurts or self.provokes)

    def mistakes(self) -> Iterator[Mistake]:
        if not any(value for key, value in asdict(self).items() if key != "text"):
            yield (), "does nothing. Give it a key such as heals, reveals or ripostes."
