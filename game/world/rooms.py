"""Rooms, and the ways between them."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from operator import not_
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from game.language.speech import (
    say_as,
)
from game.words import listed
from game.world.fields import (
    IF_USED,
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
    WorldTable,
)
from game.world.objections import Objection
from game.world.puzzles import Answers, Riddle, Scenery, When
from game.world.things import LINT_ID, Treasure

MOST_TREASURES_IN_A_ROOM = 1000
MOST_EXITS = 150
MOST_PROPS = 8
MOST_SCENERY = 12
MOST_WARNINGS = 5
MOST_BEINGS = 10
"""People in a room, and monsters in a room."""
_PLATE = "the plate"


class Lurker(WorldTable):
    """What comes for an explorer who lingers in a dark room with no light."""

    warnings: list[Description] = Field(min_length=1, max_length=MOST_WARNINGS)
    strikes: Description
    until: When | None = None


class Region(WorldTable):
    name: Name
    backdrop: BackdropName | None = None
    colour: ColourName | None = None
    lurker: Annotated[Lurker | None, IF_USED] = None


def within(load: float, limit: float | None) -> bool:
    """Rounded, so that 0.1 and 0.2 lbs together are within 0.3."""
    return limit is None or round(load, 6) <= limit


class Gating(NamedTuple):
    """All the gates on one exit. Its two sides have the same."""

    needs: frozenset[str]
    forbids: frozenset[str]
    max_load: float | None
    held_by: str | None

    def implies(self, other: "Gating") -> bool:
        """Whether whoever passes these would pass those too."""
        return (
            self.needs >= other.needs
            and self.forbids >= other.forbids
            and within(math.inf if self.max_load is None else self.max_load, other.max_load)
            and other.held_by in (None, self.held_by)
        )


class Exit(WorldTable):
    to: RoomId
    description: Name | None = None
    needs: TreasureIds = Field(default=[])
    locked: Description | None = None
    """Told instead of naming what is needed, which turns a lock into a riddle.

    A gate tells it too, and then says what is wrong.
    """
    opened: Description | None = None
    guard: MonsterId | None = None
    hidden: Literal["light", "plate", "awaited"] | None = None
    look: LookName | None = None
    # These are dumped only when they are used, so that a world without gates keeps its edition.
    each_time: bool = Field(default=False, exclude_if=not_)
    """Makes `needs` a gate, and not a lock that stays open."""
    forbids: TreasureIds = Field(default=[], exclude_if=not_)
    max_load: Pounds | None = Field(default=None, exclude_if=lambda most: most is None)
    held_by: RoomId | None = Field(default=None, exclude_if=not_)
    awaits: Annotated[When | None, IF_USED] = None
    """Keeps it shut until then."""

    @property
    def is_free(self) -> bool:
        return not (self.needs or self.guard or self.hidden or self.gating or self.awaits)

    @property
    def lock(self) -> list[str]:
        """What must be carried the first time only."""
        return [] if self.each_time else self.needs

    @cached_property
    def gating(self) -> Gating | None:
        if not (self.each_time or self.forbids or self.held_by) and self.max_load is None:
            return None
        needs = frozenset(self.needs if self.each_time else ())
        return Gating(needs, frozenset(self.forbids), self.max_load, self.held_by)


class Entrance(WorldTable):
    """Joins a room to another, there and back, without editing the other."""

    room: RoomId
    description: Name | None = None
    needs: TreasureIds = Field(default=[])
    locked: Description | None = None
    question: Annotated[Description | None, IF_USED] = None
    answers: Annotated[Answers, IF_USED] = Field(default=[])
    """With `question`, a riddle that opens the way in."""

    @model_validator(mode="after")
    def _riddle_is_whole(self) -> Self:
        if self.question and not self.answers:
            lack = Objection(lambda: say_as("objection", "a riddle needs an answer."))
            raise Mistakes([(("answers",), lack)])
        if self.answers and not self.question:
            lack = Objection(lambda: say_as("objection", "an answer needs a riddle."))
            raise Mistakes([(("question",), lack)])
        return self


class Later(WorldTable):
    after: When
    description: Passage
    props: list[PropName] | None = Field(default=None, max_length=MOST_PROPS)


class Plate(WorldTable):
    weight: Annotated[Pounds, Field(gt=0)]
    place: Annotated[int, Field(ge=1)] = 1
    description: Description = "There is a pressure plate in the floor."
    pressed: Description = "The plate sinks with a click."
    name: Word = Field(default=_PLATE, exclude_if=lambda name: name == _PLATE)

    def is_pressed_by(self, treasure: Treasure) -> bool:
        return treasure.weight >= self.weight and not treasure.built


class Room(WorldTable):
    name: Name
    description: Passage
    creator: Word | None = None
    region: RegionId | None = None
    backdrop: BackdropName | None = None
    colour: ColourName | None = None
    props: list[PropName] = Field(default=[], max_length=MOST_PROPS)
    """Scenery, from left to right."""
    secret: bool = False
    built: Annotated[bool, IF_USED] = False
    """Made by a player, and so on the way to none of the world's own rooms."""
    dark: Description | None = None
    """What an explorer with no light is told. Having one makes the room dark."""
    cleared: Passage | None = None
    """Replaces the description once the room's first monster, or else its plate, is dealt with."""
    plate: Plate | None = None
    entrance: Entrance | None = None
    treasures: list[TreasureId] = Field(default=[], max_length=MOST_TREASURES_IN_A_ROOM)
    people: list[PersonId] = Field(default=[], max_length=MOST_BEINGS)
    monsters: list[MonsterId] = Field(default=[], max_length=MOST_BEINGS)
    exits: list[Exit] = Field(default=[], max_length=MOST_EXITS)
    scenery: Annotated[list[Scenery], IF_USED] = Field(default=[], max_length=MOST_SCENERY)
    riddles: Annotated[list[Riddle], IF_USED] = Field(default=[], max_length=2 * MOST_EXITS)
    later: Annotated[list[Later], IF_USED] = Field(default=[], max_length=MOST_SCENERY)
    """The last that is due replaces the description."""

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
            if door.hidden == "awaited" and not door.awaits:
                yield ("exits", at, "hidden"), "nothing can reveal it: it awaits nothing."
            if door.each_time and not door.needs:
                yield ("exits", at, "each_time"), "says nothing without needs. Add that key."
            if door.each_time and door.opened and not door.awaits:
                yield ("exits", at, "opened"), "is never said: a gate does not stay open."
            for name in door.forbids:
                if name in door.needs:
                    yield ("exits", at, "forbids"), f'nobody could pass: it also needs "{name}".'
                elif name == LINT_ID:
                    yield ("exits", at, "forbids"), "lint is an empty slot, and goes everywhere."


def gate_mistakes(rooms: Mapping[str, Room]) -> Iterator[tuple[KeyPath, str]]:
    """What must be true of a world's gates, beyond what one room can tell."""
    for room_id, room in rooms.items():
        for at, door in enumerate(room.exits):
            if not door.gating:
                continue
            here: KeyPath = ("rooms", room_id, "exits", at)
            if (holder := rooms.get(door.held_by or "")) and not holder.plate:
                yield (*here, "held_by"), f"nothing can hold it: {door.held_by} has no plate."
            if door.to in rooms and (problem := _one_sided(room_id, door, rooms[door.to])):
                yield here, f"a gate must hold both ways, but {problem}"


def _one_sided(room_id: str, door: Exit, beyond: Room) -> str:
    backs = [back for back in beyond.exits if back.to == room_id]
    if any(back.gating == door.gating for back in backs):
        return ""
    if not backs:
        return f"{door.to} has no exit to {room_id}. Give it one with {_spelt(door)}."
    return (
        f"this has {_spelt(door)} and the exit from {door.to} to {room_id} has "
        f"{_spelt(backs[0]) or 'no gate'}."
    )


def _spelt(door: Exit) -> str:
    """Its gates, as a file has them."""

    def ids(names: list[str]) -> str:
        inside = ", ".join(f'"{name}"' for name in names)
        return inside if len(names) == 1 else f"[{inside}]"

    keys = [f"needs = {ids(door.needs)}", "each_time = true"] if door.each_time else []
    if door.forbids:
        keys.append(f"forbids = {ids(door.forbids)}")
    if door.max_load is not None:
        keys.append(f"max_load = {door.max_load:.15g}")
    if door.held_by:
        keys.append(f'held_by = "{door.held_by}"')
    return listed(keys)
