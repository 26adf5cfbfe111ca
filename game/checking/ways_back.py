"""Finds exits that would strand whoever takes them."""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from game.checking.reasons import Naming
from game.exploring.explorer import Explorer
from game.exploring.routes import open_rooms, spread
from game.world.model import Link, World
from game.world.tables import KeyPath


def one_way_trips(world: World, *, by_name: bool = False) -> Iterator[tuple[KeyPath, str]]:
    """After any exit, free exits alone must lead back to where it began, or to the start.

    A door that is locked alike from both sides counts as free, since passing it opens both.
    """
    if world.gated_links:
        yield from _GatedWays(world).one_way_trips(Naming(world, by_name))
        return
    safe, call = _rooms_that_reach_the_start(world), Naming(world, by_name)
    for room, links in world.links.items():
        for link in links:
            beyond = link.exit.to
            if beyond in safe or link.other_side or room in open_rooms(world, Explorer(), beyond):
                continue
            yield (
                ("rooms", room, "exits", link.position),
                f"there is no way back from {call.room(beyond)}. Give it a route to "
                f"{call.room(room)} or to {call.room(world.start)} "
                "with no lock, guard or hidden exit on it.",
            )


def _rooms_that_reach_the_start(world: World) -> set[str]:
    sources: dict[str, list[str]] = {}
    for room_id, room in world.rooms.items():
        for door in room.exits:
            if door.is_free:
                sources.setdefault(door.to, []).append(room_id)
    return set(spread([world.start], lambda room: sources.get(room, [])))


class _Part(NamedTuple):
    """The world, or one block of it."""

    entrance: str
    rooms: Container[str]
    gates: list[Link]
    turnings: set[str]
    """Its rooms that have a gate somewhere beyond them, outside it."""


class _GatedWays:
    """With gates, getting back to the start is not enough: the boat may be left across the lake.

    Every exit must be undone with the backpack as it is, so by no gate stricter than its own.
    """

    def __init__(self, world: World) -> None:
        self._world, self._newcomer = world, Explorer()
        self._ways_in: dict[str, list[str]] = {room: [] for room in world.rooms}
        for room_id, room in world.rooms.items():
            for door in room.exits:
                self._ways_in[door.to].append(room_id)
        self._whole = _Part(world.start, world.rooms, world.gated_links, set())
        self._blocks: dict[str, _Part] = {}
        """For each room, the one that it is in and is not the entrance of."""
        turnings: set[str] = set()
        for entrance, rooms in blocks_of(world):
            inner = rooms - {entrance}
            links = (link for room in rooms for link in world.links[room])
            gates = [link for link in links if link.exit.gating and link.exit.to in rooms]
            block = _Part(entrance, rooms, gates, turnings & inner)
            self._blocks |= dict.fromkeys(inner, block)
            if gates or block.turnings:
                turnings.add(entrance)

    def one_way_trips(self, call: Naming) -> Iterator[tuple[KeyPath, str]]:
        for room, links in self._world.links.items():
            for link in links:
                if not self._can_be_undone(link):
                    yield (
                        ("rooms", room, "exits", link.position),
                        f"there is no sure way back from {call.room(link.exit.to)}, so something "
                        f"could be left behind a gate. Give it a route to {call.room(room)} with "
                        "no lock, guard, hidden exit or other gate on it.",
                    )

    def _can_be_undone(self, taken: Link) -> bool:
        near, far = taken.room, taken.exit.to
        if taken.other_side or near == far:
            return True
        block = self._blocks.get(near)
        if not (block and far in block.rooms):
            block = self._blocks[far]
        # A block is quick to search, and can only err towards no.
        return self._is_undone_in(block, taken) or self._is_undone_in(self._whole, taken)

    def _is_undone_in(self, part: _Part, taken: Link) -> bool:
        world, origin = self._world, taken.room

        def is_passable(link: Link) -> bool:
            passed, gating = taken.exit.gating, link.exit.gating
            return not gating or bool(passed and passed.implies(gating))

        def freely(room: str) -> Iterator[str]:
            links = (link for link in world.links[room] if link.exit.to in part.rooms)
            for link in filter(is_passable, links):
                if self._newcomer.can_pass(link, world):
                    yield link.exit.to

        def reached(first: Iterable[str], avoided: set[str]) -> Iterator[str]:
            def onward(room: str) -> Iterator[str]:
                rooms = (door.to for door in world.rooms[room].exits)
                return (to for to in rooms if to in part.rooms and to not in avoided)

            return spread((room for room in first if room not in avoided), onward)

        def sources(room: str) -> Iterator[str]:
            return (way for way in self._ways_in[room] if way in part.rooms and way not in free)

        free: set[str] = set()
        for room in spread([taken.exit.to], freely):
            if room == origin:
                return True
            free.add(room)
        # Whoever can only have come from one of those rooms has opened a way from there.
        if origin in reached([part.entrance], free):
            return False
        # That way must need no other gate. One that only leads back to where it began is a detour.
        behind, before = set(spread([origin], sources)), [part.entrance, *free]
        return (behind & part.turnings).isdisjoint(reached(before, {origin})) and not any(
            link.exit.to in behind
            and not is_passable(link)
            and link.room in reached(before, {origin, link.exit.to})
            for link in part.gates
        )


class Block(NamedTuple):
    entrance: str
    """Every route from the start comes in by this room."""
    rooms: set[str]


def blocks_of(world: World) -> Iterator[Block]:
    """Cuts a world wherever taking away one room would leave it in pieces.

    Exits count both ways, whatever is on them. A route between two rooms of a block gains nothing
    by leaving it, since it could only come back by the room that it left. Each block comes after
    all those that lie beyond it. This is Hopcroft and Tarjan's search.
    """
    beside: dict[str, list[str]] = {room: [] for room in world.rooms}
    for room_id, room in world.rooms.items():
        for door in room.exits:
            beside[room_id].append(door.to)
            beside[door.to].append(room_id)
    order: dict[str, int] = {}
    earliest: dict[str, int] = {}
    """For each room, the first in order that is beside it, or beside one found through it."""
    for first in (world.start, *world.rooms):
        if first in order:
            continue
        order[first] = earliest[first] = len(order)
        path, unclaimed = [(first, iter(beside[first]))], [first]
        while path:
            here, others = path[-1]
            if new := next((other for other in others if other not in order), None):
                order[new] = earliest[new] = len(order)
                path.append((new, iter(beside[new])))
                unclaimed.append(new)
                continue
            path.pop()
            if path:
                entrance = path[-1][0]
                earliest[here] = min(earliest[here], *map(order.__getitem__, beside[here]))
                earliest[entrance] = min(earliest[entrance], earliest[here])
                if earliest[here] >= order[entrance]:
                    rooms = {entrance}
                    while here not in rooms:
                        rooms.add(unclaimed.pop())
                    yield Block(entrance, rooms)
