"""Finds exits that would strand whoever takes them."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from game.checking._naming import Naming
from game.exploring.explorer import Explorer
from game.exploring.routes import open_rooms
from game.world.fields import KeyPath
from game.world.model import Link, World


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
    return _spread([world.start], lambda room: sources.get(room, []))


def _spread(first: Iterable[str], onward: Callable[[str], Iterable[str]]) -> set[str]:
    queue = list(first)
    found = set(queue)
    for room in queue:
        for other in onward(room):
            if other not in found:
                found.add(other)
                queue.append(other)
    return found


class _GatedWays:
    """With gates, getting back to the start is not enough: the boat may be left across the lake.

    Every exit must be undone with the backpack as it is, so by no gate stricter than its own.
    """

    def __init__(self, world: World) -> None:
        self._world = world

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
        world, origin, newcomer = self._world, taken.room, Explorer()

        def is_passable(link: Link) -> bool:
            passed, gating = taken.exit.gating, link.exit.gating
            return not gating or bool(passed and passed.implies(gating))

        def freely(room: str) -> list[str]:
            links = filter(is_passable, world.links[room])
            return [link.exit.to for link in links if newcomer.can_pass(link, world)]

        if taken.other_side or origin in freely(taken.exit.to):
            return True
        free = _spread([taken.exit.to], freely)
        if origin in free:
            return True
        # Whoever can only have come from one of those rooms has opened a way from there.
        if origin in self._reached([world.start], free):
            return False
        behind = _spread([origin], lambda room: self._sources(room, free))
        # That way must need no other gate. One that only leads back to where it began is a detour.
        return not any(
            link.exit.to in behind
            and not is_passable(link)
            and link.room in self._reached([world.start, *free], {origin, link.exit.to})
            for link in world.gated_links
        )

    def _reached(self, first: list[str], avoided: set[str]) -> set[str]:
        def onward(room: str) -> Iterator[str]:
            return (door.to for door in self._world.rooms[room].exits if door.to not in avoided)

        return _spread((room for room in first if room not in avoided), onward)

    def _sources(self, room: str, avoided: set[str]) -> list[str]:
        return [source for source in self._ways_in.get(room, ()) if source not in avoided]

    @cached_property
    def _ways_in(self) -> dict[str, list[str]]:
        sources: dict[str, list[str]] = {}
        for room_id, room in self._world.rooms.items():
            for door in room.exits:
                sources.setdefault(door.to, []).append(room_id)
        return sources
