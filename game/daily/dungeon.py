"""A puzzle's bare mechanics, with no names.

A room is its cell on the grid:   0 1 2
                                  3 4 5
                                  6 7 8
A treasure is its index in `Dungeon.weights`, and None is lint.
"""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

SIDE = 3
PRIZE = 0
"""The treasure that must reach the goal."""

Direction = Literal["north", "west", "east", "south"]
STEPS: dict[Direction, int] = {"north": -SIDE, "west": -1, "east": 1, "south": SIDE}


class Lock(Struct, frozen=True):
    """Opens for good, on both sides. A dungeon has one at most."""

    treasure: int


class Needs(Struct, frozen=True):
    treasure: int


class Forbids(Struct, frozen=True):
    treasure: int


class MaxLoad(Struct, frozen=True):
    pounds: int


class HeldBy(Struct, frozen=True):
    """The plate is under that room's first ground place."""

    pounds: int
    room: int


Gate = Lock | Needs | Forbids | MaxLoad | HeldBy


class Passage(Struct, frozen=True):
    rooms: tuple[int, int]
    """Neighbours on the grid, the lower first."""
    gate: Gate | None = None


class Go(Struct, frozen=True):
    direction: Direction


class SlotSwap(Struct, frozen=True):
    """A backpack slot and a ground place of the room, both numbered from 1."""

    slot: int
    place: int


Move = Go | SlotSwap


class DungeonPosition(Struct, frozen=True):
    room: int
    backpack: tuple[int | None, ...]
    ground: tuple[int | None, ...]
    """What lies in each of `Dungeon.places`."""
    unlocked: bool = False


class Dungeon(Struct, frozen=True):
    passages: tuple[Passage, ...]
    places: tuple[int, ...]
    """The room of each ground place, in order. A room has two, one or none."""
    weights: tuple[int, ...]
    start: DungeonPosition
    goal: int

    @property
    def rooms(self) -> list[int]:
        return sorted({room for passage in self.passages for room in passage.rooms})

    @property
    def gates(self) -> list[Gate]:
        return [passage.gate for passage in self.passages if passage.gate]

    def ways(self, room: int) -> dict[Direction, Passage]:
        by_rooms = {passage.rooms: passage for passage in self.passages}
        return {
            direction: passage
            for direction, step in STEPS.items()
            if (passage := by_rooms.get((min(room, room + step), max(room, room + step))))
        }

    def places_in(self, room: int) -> list[int]:
        return [place for place, its_room in enumerate(self.places) if its_room == room]

    def lying_in(self, room: int, position: DungeonPosition) -> list[int | None]:
        return [position.ground[place] for place in self.places_in(room)]

    def has_plate(self, room: int) -> bool:
        return any(isinstance(gate, HeldBy) and gate.room == room for gate in self.gates)

    def weight(self, *treasures: int | None) -> int:
        return sum(self.weights[treasure] for treasure in treasures if treasure is not None)

    def is_solved(self, position: DungeonPosition) -> bool:
        return position.room == self.goal and PRIZE in position.backpack

    def lets_through(self, gate: Gate | None, position: DungeonPosition) -> bool:
        """With the backpack and the ground as they are, wherever the explorer stands."""
        match gate:
            case None:
                return True
            case Lock(key):
                return position.unlocked or key in position.backpack
            case Needs(treasure):
                return treasure in position.backpack
            case Forbids(treasure):
                return treasure not in position.backpack
            case MaxLoad(pounds):
                return self.weight(*position.backpack) <= pounds
            case HeldBy(pounds, room):
                return self.weight(self.lying_in(room, position)[0]) >= pounds

    def swaps(self, position: DungeonPosition) -> list[SlotSwap]:
        """Those that change something, which is all but lint for lint."""
        return [
            SlotSwap(slot, place)
            for place, lying in enumerate(self.lying_in(position.room, position), 1)
            for slot, carried in enumerate(position.backpack, 1)
            if lying != carried
        ]

    def different_swaps(self, position: DungeonPosition) -> list[SlotSwap]:
        """The first of each kind. One lint is as good as another, unless it is on a plate."""
        first: dict[object, SlotSwap] = {}
        for swap in self.swaps(position):
            on_plate = swap.place == 1 and self.has_plate(position.room)
            first.setdefault((self.traded(position, swap), on_plate), swap)
        return list(first.values())

    def moves(self, position: DungeonPosition) -> list[Move]:
        """Every move that would not be refused."""
        ways = self.ways(position.room).items()
        walks = [Go(direction) for direction, way in ways if self.lets_through(way.gate, position)]
        return [*walks, *self.swaps(position)]

    def traded(self, position: DungeonPosition, swap: SlotSwap) -> tuple[int | None, int | None]:
        """What the swap would put down, and what it would take."""
        lying = self.lying_in(position.room, position)
        return position.backpack[swap.slot - 1], lying[swap.place - 1]

    def after(self, position: DungeonPosition, move: Move) -> DungeonPosition:
        """The move must be one of `moves`."""
        if isinstance(move, Go):
            unlocks = isinstance(self.ways(position.room)[move.direction].gate, Lock)
            room = position.room + STEPS[move.direction]
            return DungeonPosition(
                room, position.backpack, position.ground, position.unlocked or unlocks
            )
        backpack, ground = list(position.backpack), list(position.ground)
        slot, place = move.slot - 1, self.places_in(position.room)[move.place - 1]
        backpack[slot], ground[place] = ground[place], backpack[slot]
        return DungeonPosition(position.room, tuple(backpack), tuple(ground), position.unlocked)

    def replay(self, moves: tuple[Move, ...]) -> list[DungeonPosition]:
        """The start, then the position after each move."""
        positions = [self.start]
        for move in moves:
            positions.append(self.after(positions[-1], move))
        return positions

    def with_gate(self, passage: Passage, gate: Gate | None) -> "Dungeon":
        passages = (Passage(p.rooms, gate) if p == passage else p for p in self.passages)
        return replace(self, passages=tuple(passages))
