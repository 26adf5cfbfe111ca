"""What an explorer knows of the world's shape, and nothing that they do not."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal, get_args

from msgspec import Struct

from game.exploring.gates import is_held_down
from game.exploring.scene import Scene, Way
from game.language.speech import say_as, to_say_as
from game.pictures.maps.layout import Arrival, Cell, lay_out
from game.world.model import Link, World

Stub = Literal["untried", "locked", "guarded", "blocked"]
LooseEnd = Literal[Stub, "plate", "unlit"]
"""An exit still to be taken, a plate that is waiting, or a room that has never been lit."""

MOST_BUILT_ROOMS_CHARTED = 6
"""A lane of a hundred would bury the adventure."""

LOOSE_ENDS: tuple[LooseEnd, ...] = get_args(LooseEnd)

Crossing = Literal["plain", "open_gate", "blocked"]
"""How a way that has been walked stands now, from the easiest to the hardest."""
GatedPairs = tuple[tuple[tuple[int, int], Crossing], ...]
"""The connections that are not plain."""

_MEANINGS = {
    # Translators: after its sign, of an exit that has not been taken. At most 20 letters.
    "untried": to_say_as("map's key", "untried"),
    # Translators: after its sign, of an exit. At most 20 letters.
    "locked": to_say_as("map's key", "locked"),
    # Translators: after its sign, of an exit with a monster before it. At most 20 letters.
    "guarded": to_say_as("map's key", "guarded"),
    # Translators: after its sign, of an exit whose gate is shut. At most 20 letters.
    "blocked": to_say_as("map's key", "blocked"),
    # Translators: after its sign, a plate that waits for a weight. At most 20 letters.
    "plate": to_say_as("map's key", "plate"),
    # Translators: after its sign, of a room. At most 20 letters.
    "unlit": to_say_as("map's key", "unlit"),
    # Translators: after its sign. At most 20 letters.
    "open_gate": to_say_as("map's key", "open gate"),
    # Translators: after a flag that counts what is left to do in a region. At most 20 letters.
    "loose_end": to_say_as("map's key", "loose ends"),
    # Translators: after the sign for known exits that are not drawn. At most 20 letters.
    "distant_badge": to_say_as("map's key", "more ways"),
    # Translators: after the sign for where the explorer is.
    "here": to_say_as("map's key", "you"),
}


class ChartedRoom(Struct, frozen=True):
    number: int
    """The one that travel takes."""
    cell: Cell
    loose_ends: tuple[LooseEnd, ...]
    """An exit is counted once: as guarded, or else locked, or else blocked, or else untried."""


class Chart(Struct, frozen=True, dict=True):
    rooms: tuple[ChartedRoom, ...]
    here: int
    """The number of the explorer's room."""
    connections: tuple[tuple[int, int], ...]
    """Pairs of room numbers, lower first, that the explorer has walked between either way."""
    gates: GatedPairs
    uncharted: int
    """How many built rooms have been found, and are left off."""

    def room(self, number: int) -> ChartedRoom:
        return self._by_number[number]

    @cached_property
    def _by_number(self) -> dict[int, ChartedRoom]:
        return {room.number: room for room in self.rooms}


def meaning(sign: str) -> str:
    return say_as(*_MEANINGS[sign]) if sign in _MEANINGS else sign


def loose_ends(scene: Scene) -> dict[str, Counter[LooseEnd]]:
    """For each room, in the order found, how many it has of each kind."""
    found = scene.explorer.rooms_in(scene.world) or [scene.room_id]
    walked = _walked(scene, found)
    return {room: Counter((*_stubs(scene, room, walked), *_waiting(scene, room))) for room in found}


def chart(scene: Scene) -> Chart:
    world, ends = scene.world, loose_ends(scene)
    late = set([room for room in ends if world.rooms[room].built][MOST_BUILT_ROOMS_CHARTED:])
    found = list(enumerate(ends, 1))
    numbers = {room: number for number, room in found if room not in late}
    # The explorer's own comes last if it is one of those, so that it moves no other.
    numbers |= {room: number for number, room in found if room == scene.room_id}
    cells = lay_out(arrivals(world, {room: at for at, room in enumerate(numbers, 1)}))
    rooms = (
        ChartedRoom(number, cell, tuple(sorted(ends[room].elements(), key=LOOSE_ENDS.index)))
        for (room, number), cell in zip(numbers.items(), cells, strict=True)
    )
    joins = connections(scene, numbers)
    gates, uncharted = gated_pairs(scene, numbers), len(ends) - len(numbers)
    return Chart(tuple(rooms), numbers[scene.room_id], joins, gates, uncharted)


def connections(scene: Scene, numbers: dict[str, int]) -> tuple[tuple[int, int], ...]:
    return joined((numbers[a], numbers[b]) for a, b in _walked(scene, list(numbers)))


def gated_pairs(scene: Scene, numbers: dict[str, int]) -> GatedPairs:
    if not scene.world.gated_links:
        return ()
    taken = scene.explorer.exits_taken
    links = (link for room in numbers for link in scene.world.links[room] if link.key in taken)
    return easiest(
        ((numbers[link.room], numbers[link.exit.to]), _crossing(scene, link))
        for link in links
        if link.exit.to in numbers
    )


def easiest(crossings: Iterable[tuple[tuple[int, int], Crossing]]) -> GatedPairs:
    """Where several ways share one line, it shows the easiest."""
    best: dict[tuple[int, int], Crossing] = {}
    for (a, b), crossing in crossings:
        pair = (a, b) if a < b else (b, a)
        best[pair] = min(crossing, best.get(pair, crossing), key=get_args(Crossing).index)
    return tuple(
        sorted(item for item in best.items() if item[1] != "plain" and len({*item[0]}) > 1)
    )


def known_gates(scene: Scene) -> list[Way]:
    """Each gate that the explorer has seen, from the side that they found first."""
    world, explorer = scene.world, scene.explorer
    found: dict[object, Link] = {}
    for room in explorer.rooms_in(world) if world.gated_links else ():
        for link in world.links[room]:
            if link.exit.gating and explorer.has_revealed(link):
                found.setdefault(link.gate, link)
    return list(map(scene.way, found.values()))


def _crossing(scene: Scene, link: Link) -> Crossing:
    if not link.exit.gating:
        return "plain"
    return "blocked" if scene.way(link).is_blocked else "open_gate"


def joined(pairs: Iterable[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    """Each pair of different numbers once, lower first, in order."""
    return tuple(sorted({(a, b) if a < b else (b, a) for a, b in pairs if a != b}))


def _waiting(scene: Scene, room: str) -> Iterator[LooseEnd]:
    """Darkness hides a plate. Neither mark depends on whether there is anything to reveal."""
    if not scene.explorer.can_see_ground(room, scene.world):
        yield "unlit"
    elif room in scene.world.latching_plates and room not in scene.explorer.plates_pressed:
        yield "plate"
    elif room in scene.world.live_plates and not is_held_down(room, scene.world, scene.belongings):
        # Once its gates have been passed, they show on their own lines whether they are shut.
        held = [link for link in scene.world.gated_links if link.exit.held_by == room]
        passed = {link.gate for link in held if link.key in scene.explorer.exits_taken}
        if any(link.gate not in passed for link in held):
            yield "plate"


def _stubs(scene: Scene, room: str, walked: set[tuple[str, str]]) -> Iterator[Stub]:
    world, explorer = scene.world, scene.explorer
    ways_back: set[str] = set()
    for link in world.links[room]:
        to = link.exit.to
        if link.key in explorer.exits_taken or not explorer.has_revealed(link):
            continue
        if not explorer.has_cleared(link):
            yield "guarded" if scene.way(link).guard else "locked"
        elif not (explorer.has_unlocked(link, world) or scene.carried.issuperset(link.exit.lock)):
            yield "locked"
        elif (to, room) in walked and (room, to) not in walked and to not in ways_back:
            ways_back.add(to)  # The way that one came in by is no mystery.
        else:
            yield "blocked" if _crossing(scene, link) == "blocked" else "untried"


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
