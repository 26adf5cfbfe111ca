"""What an explorer knows of the world's shape, and nothing that they do not."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from game.exploring.scene import Scene
from game.mapping.layout import Arrival, Cell, lay_out
from game.world.model import World

Stub = Literal["untried", "locked", "guarded"]
LooseEnd = Literal[Stub, "plate", "unlit"]
"""An exit still to be taken, a plate that is waiting, or a room that has never been lit."""

LOOSE_ENDS: tuple[LooseEnd, ...] = get_args(LooseEnd)


@dataclass(frozen=True)
class ChartedRoom:
    number: int
    """The one that travel takes."""
    name: str
    cell: Cell
    region: int
    """Regions are counted from 0 in the order found. Having none counts as one."""
    untried: int
    locked: int
    guarded: int
    """An exit is counted once: as guarded, or else as locked, or else as untried."""
    plate: bool = False
    unlit: bool = False

    @property
    def stubs(self) -> tuple[Stub, ...]:
        counts: dict[Stub, int] = {
            "untried": self.untried,
            "locked": self.locked,
            "guarded": self.guarded,
        }
        return tuple(stub for stub, count in counts.items() for _ in range(count))

    @property
    def loose_ends(self) -> tuple[LooseEnd, ...]:
        own: dict[LooseEnd, bool] = {"plate": self.plate, "unlit": self.unlit}
        return (*self.stubs, *(end for end, waiting in own.items() if waiting))


@dataclass(frozen=True)
class Chart:
    rooms: tuple[ChartedRoom, ...]
    here: int
    """The number of the explorer's room."""
    connections: tuple[tuple[int, int], ...]
    """Pairs of room numbers, lower first, that the explorer has walked between either way."""

    def room(self, number: int) -> ChartedRoom:
        return self.rooms[number - 1]


def loose_ends(scene: Scene) -> dict[str, Counter[LooseEnd]]:
    """For each room, in the order found, how many it has of each kind."""
    found = scene.explorer.rooms_in(scene.world) or [scene.room_id]
    walked = _walked(scene, found)
    return {room: Counter((*_stubs(scene, room, walked), *_waiting(scene, room))) for room in found}


def chart(scene: Scene) -> Chart:
    world, ends = scene.world, loose_ends(scene)
    numbers = {room: number for number, room in enumerate(ends, 1)}
    regions: dict[str | None, int] = {}
    rooms = []
    for room_id, cell in zip(numbers, lay_out(arrivals(world, numbers)), strict=True):
        room, stubs = world.rooms[room_id], ends[room_id]
        region = regions.setdefault(room.region, len(regions))
        counts = stubs["untried"], stubs["locked"], stubs["guarded"]
        own = "plate" in stubs, "unlit" in stubs
        rooms.append(ChartedRoom(numbers[room_id], room.name, cell, region, *counts, *own))
    return Chart(tuple(rooms), numbers[scene.room_id], connections(scene, numbers))


def connections(scene: Scene, numbers: dict[str, int]) -> tuple[tuple[int, int], ...]:
    return joined((numbers[a], numbers[b]) for a, b in _walked(scene, list(numbers)))


def joined(pairs: Iterable[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    """Each pair of different numbers once, lower first, in order."""
    return tuple(sorted({(a, b) if a < b else (b, a) for a, b in pairs if a != b}))


def _waiting(scene: Scene, room: str) -> Iterator[LooseEnd]:
    """Darkness hides a plate. Neither mark depends on whether there is anything to reveal."""
    if not scene.explorer.can_see_ground(room, scene.world):
        yield "unlit"
    elif scene.world.rooms[room].plate and room not in scene.explorer.plates_pressed:
        yield "plate"


def _stubs(scene: Scene, room: str, walked: set[tuple[str, str]]) -> Iterator[Stub]:
    world, explorer = scene.world, scene.explorer
    ways_back: set[str] = set()
    for link in world.links[room]:
        to = link.exit.to
        if link.key in explorer.exits_taken or not explorer.has_revealed(link):
            continue
        if not explorer.has_cleared(link):
            yield "guarded"
        elif not (explorer.has_unlocked(link, world) or scene.carried.issuperset(link.exit.needs)):
            yield "locked"
        elif (to, room) in walked and (room, to) not in walked and to not in ways_back:
            ways_back.add(to)  # The way that one came in by is no mystery.
        else:
            yield "untried"


def arrivals(world: World, numbers: dict[str, int]) -> tuple[Arrival, ...]:
    """Uses the order found and no other progress, because the rest changes afterwards."""
    ways_in: dict[str, list[tuple[bool, int]]] = {room: [] for room in numbers}
    found = []
    for index, room_id in enumerate(numbers):
        room = world.rooms[room_id]
        plain = [numbers.get(door.to, index + 2) - 1 for door in room.exits if not door.hidden]
        back = {other for other in plain if other < index}
        # A hidden way in counts only if there is no other, when it must have been found.
        entrances = sorted(ways_in[room_id], key=lambda way: (way[0], -way[1]))
        beside = [other for _, other in entrances[:1]]
        beside += [other for hidden, other in entrances if not hidden] + sorted(back)
        # Anywhere dark or with a plate gets space for one more exit, whether it hides one or not.
        onward = sum(other > index for other in plain) + bool(room.dark or room.plate)
        found.append(Arrival(tuple(dict.fromkeys(beside)), onward))
        for door in room.exits:
            if door.to in ways_in:
                ways_in[door.to].append((bool(door.hidden), index))
    return tuple(found)


def _walked(scene: Scene, found: list[str]) -> set[tuple[str, str]]:
    known = set(found)
    return {
        (room, link.exit.to)
        for room in found
        for link in scene.world.links[room]
        if link.key in scene.explorer.exits_taken and link.exit.to in known
    }
