"""Rooms, and the ways between them."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.world.fields import (
    BackdropName,
    ColourName,
    Description,
    KeyPath,
    LookName,
    Mistakes,
    MonsterId,
    Name,
    Passage,
    PersonId,
    Pounds,
    PropName,
    RegionId,
    RoomId,
    TreasureId,
    TreasureIds,
    Word,
)
from game.world.things import Table

MOST_TREASURES_IN_A_ROOM = 1000
MOST_EXITS = 100
MOST_PROPS = 8
MOST_BEINGS = 10
"""People in a room, and monsters in a room."""


class Region(Table):
    name: Name
    backdrop: BackdropName | None = None
    colour: ColourName | None = None


class Exit(Table):
    to: RoomId
    description: Name | None = None
    needs: TreasureIds = Field(default=[])
    locked: Description | None = None
    """Told instead of naming what is needed, which turns a lock into a riddle."""
    opened: Description | None = None
    guard: MonsterId | None = None
    hidden: Literal["light", "plate"] | None = None
    look: LookName | None = None

    @property
    def is_free(self) -> bool:
        return not (self.needs or self.guard or self.hidden)


class Entrance(Table):
    """Joins a room to another, there and back, without editing the other."""

    room: RoomId
    description: Name | None = None
    needs: TreasureIds = Field(default=[])
    locked: Description | None = None


class Plate(Table):
    weight: Annotated[Pounds, Field(gt=0)]
    place: Annotated[int, Field(ge=1)] = 1
    description: Description = "There is a pressure plate in the floor."
    pressed: Description = "The plate sinks with a click."


class Room(Table):
    name: Name
    description: Passage
    creator: Word | None = None
    region: RegionId | None = None
    backdrop: BackdropName | None = None
    colour: ColourName | None = None
    props: list[PropName] = Field(default=[], max_length=MOST_PROPS)
    """Scenery, from left to right."""
    secret: bool = False
    dark: Description | None = None
    """What an explorer with no light is told. Having one makes the room dark."""
    cleared: Passage | None = None
    """Replaces the description once the room's first monster is beaten."""
    plate: Plate | None = None
    entrance: Entrance | None = None
    treasures: list[TreasureId] = Field(default=[], max_length=MOST_TREASURES_IN_A_ROOM)
    people: list[PersonId] = Field(default=[], max_length=MOST_BEINGS)
    monsters: list[MonsterId] = Field(default=[], max_length=MOST_BEINGS)
    exits: list[Exit] = Field(default=[], max_length=MOST_EXITS)

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if found := list(self._disagreements()):
            raise Mistakes(found)
        return self

    def _disagreements(self) -> Iterator[tuple[KeyPath, str]]:
        if self.plate and self.plate.place > len(self.treasures):
            yield (
                ("plate",),
                f"is under ground place {self.plate.place}, which this room lacks. "
                'Add "lint" to its treasures to make one.',
            )
        for at, door in enumerate(self.exits):
            if door.guard and door.guard not in self.monsters:
                yield ("exits", at, "guard"), f'"{door.guard}" is not among this room\'s monsters.'
            if door.hidden == "plate" and not self.plate:
                yield ("exits", at, "hidden"), "nothing can reveal it: this room has no plate."
            if door.hidden == "light" and not self.dark:
                yield ("exits", at, "hidden"), "nothing hides it: this room is not dark."
