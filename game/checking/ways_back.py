"""Finds exits that would strand whoever takes them."""

from collections.abc import Iterator

from game.checking._naming import Naming
from game.exploring.explorer import Explorer
from game.exploring.routes import open_rooms
from game.world.fields import KeyPath
from game.world.model import World


def one_way_trips(world: World, *, by_name: bool = False) -> Iterator[tuple[KeyPath, str]]:
    """After any exit, free exits alone must lead back to where it began, or to the start.

    A door that is locked alike from both sides counts as free, since passing it opens both.
    """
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
    queue = [world.start]
    found = set(queue)
    for room_id in queue:
        for source in sources.get(room_id, []):
            if source not in found:
                found.add(source)
                queue.append(source)
    return found
