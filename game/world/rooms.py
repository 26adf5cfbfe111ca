"""Rooms, and the ways between them."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from game.language.speech import (
    say_as,
)
from game.words import listed
from game.world.fields import (
    BackdropName,
    ColourName,
    Description,
    LookName,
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
    at_most,
    between,
    not_empty,
)
from game.world.objections import Objection
from game.world.puzzles import Answers, Riddle, Scenery, When
from game.world.tables import KeyPath, Mistake, WorldTable
from game.world.things import LINT_ID, Treasure

MOST_TREASURES_IN_A_ROOM = 1000
MOST_EXITS = 150
MOST_PROPS = 8
MOST_SCENERY = 12
MOST_WARNINGS = 5
MOST_BEINGS = 10
"""People in a room, and monsters in a room."""


class Lurker(WorldTable):
    """What comes for an explorer who lingers in a dark room with no light."""

    warnings: Annotated[list[Description], not_empty, at_most(MOST_WARNINGS)]
    strikes: Description
    until: When | None = None


class Region(WorldTable):
    name: Name
    backdrop: BackdropName | None = None
    colour: ColourName | None = None
    lurker: Lurker | None = None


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


class Exit(WorldTable, dict=True):
    to: RoomId
    description: Name | None = None
    needs: TreasureIds = []
    locked: Description | None = None
    """Told instead of naming what is needed, which turns a lock into a riddle.

    A gate tells it too, and then says what is wrong.
    """
    opened: Description | None = None
    guard: MonsterId | None = None
    hidden: Literal["light", "plate", "awaited"] | None = None
    look: LookName | None = None
    each_time: bool = False
    """Makes `needs` a gate, and not a lock that stays open."""
    forbids: TreasureIds = []
    max_load: Pounds | None = None
    held_by: RoomId | None = None
    awaits: When | None = None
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
    needs: TreasureIds = []
    locked: Description | None = None
    question: Description | None = None
    answers: Answers = []
    """With `question`, a riddle that opens the way in."""

    def mistakes(self) -> Iterator[Mistake]:
        if self.question and not self.answers:
            lack = Objection(lambda: say_as("objection", "a riddle needs an answer."))
            yield ("answers",), lack
        if self.answers and not self.question:
            lack = Objection(lambda: say_as("objection", "an answer needs a riddle."))
            yield ("question",), lack


class Later(WorldTable):
    after: When
    description: Passage
    props: Annotated[list[PropName] | None, at_most(MOST_PROPS)] = None


class Plate(WorldTable):
    weight: Pounds
    place: Annotated[int, between(1)] = 1
    description: Description = "There is a pressure plate in the floor."
    pressed: Description = "The plate sinks with a click."
    name: Word = "the plate"

    def mistakes(self) -> Iterator[Mistake]:
        if not self.weight:
            yield ("weight",), "must be more than 0, or the plate would always be pressed."

    def is_pressed_by(self, treasure: Treasure) -> bool:
        return treasure.weight >= self.weight and not treasure.built


class Room(WorldTable):
    name: Name
    description: Passage
    creator: Word | None = None
    region: RegionId | None = None
    backdrop: BackdropName | None = None
    colour: ColourName | None = None
    props: Annotated[list[PropName], at_most(MOST_PROPS)] = []
    """Scenery, from left to right."""
    secret: bool = False
    built: bool = False
    """Made by a player, and so on the way to none of the world's own rooms."""
    dark: Description | None = None
    """What an explorer with no light is told. Having one makes the room dark."""
    cleared: Passage | None = None
    """Replaces the description once the room's first monster, or else its plate, is dealt with."""
    plate: Plate | None = None
    entrance: Entrance | None = None
    treasures: Annotated[list[TreasureId], at_most(MOST_TREASURES_IN_A_ROOM)] = []
    people: Annotated[list[PersonId], at_most(MOST_BEINGS)] = []
    monsters: Annotated[list[MonsterId], at_most(MOST_BEINGS)] = []
    exits: Annotated[list[Exit], at_most(MOST_EXITS)] = []
    scenery: Annotated[list[Scenery], at_most(MOST_SCENERY)] = []
    riddles: Annotated[list[Riddle], at_most(2 * MOST_EXITS)] = []
    later: Annotated[list[Later], at_most(MOST_SCENERY)] = []
    """The last that is due replaces the description."""

    def mistakes(self) -> Iterator[Mistake]:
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


def gate_mistakes(rooms: Mapping[str, Room]) -> Iterator[Mistake]:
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
