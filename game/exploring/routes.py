"""Where an explorer can get to without opening anything new."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple, TypeVar

from game.exploring.explorer import Explorer
from game.exploring.gates import gates_on
from game.exploring.scene import Scene
from game.world.model import Link, World

_Node = TypeVar("_Node", bound=Hashable)


class _Cost(NamedTuple):
    """Of a route. What comes first counts for most."""

    new_gates: int = 0
    gates: int = 0
    rooms: int = 0
    shut_gates: int = 0


def spread(first: Iterable[_Node], onward: Callable[[_Node], Iterable[_Node]]) -> Iterator[_Node]:
    """Breadth-first search, of rooms or of zones. It looks no further than it is asked to."""
    queue = list(dict.fromkeys(first))
    found = set(queue)
    yield from queue
    for node in queue:
        for other in onward(node):
            if other not in found:
                found.add(other)
                queue.append(other)
                yield other


def open_rooms(
    world: World, explorer: Explorer, start: str, admits: Callable[[Link], bool] | None = None
) -> Iterator[str]:
    """Nearest first, starting with `start`. Gates count as open, unless `admits` says no."""
    found = {start}
    queue = [start]
    for room in queue:
        yield room
        for link in world.links[room]:
            door = link.exit
            is_open = door.to not in found and (door.is_free or explorer.can_pass(link, world))
            if is_open and (admits is None or admits(link)):
                found.add(door.to)
                queue.append(door.to)


def rooms_without_secrets(world: World, known: Iterable[str] = ()) -> set[str]:
    """Those that can be reached without entering a secret room, other than a known one."""

    def beyond(room: str) -> list[str]:
        return [door.to for door in world.rooms[room].exits if not world.rooms[door.to].secret]

    return set(spread([world.start, *known], beyond))


def walkable_rooms(scene: Scene) -> Iterator[str]:
    """Those that can be walked to as things stand: with this backpack, and no swap on the way."""
    return open_rooms(scene.world, scene.explorer, scene.room_id, partial(_is_open, scene=scene))


def direct_route(scene: Scene, room: str) -> list[Link] | None:
    """The way that travel takes: by the fewest gates, and then by the fewest rooms.

    A gate's being shut only breaks a tie, since the way round one is for the explorer to find. One
    that they have never been through is a last resort.
    """
    world, explorer, crossed = scene.world, scene.explorer, crossed_gates(scene)
    came_by: dict[str, Link | None] = {}
    order = count()
    queue: list[tuple[_Cost, int, str, Link | None]] = [(_Cost(), next(order), scene.room_id, None)]
    while queue and room not in came_by:
        cost, _, here, last = heappop(queue)
        if here in came_by:
            continue
        came_by[here] = last
        for link in world.links[here]:
            door = link.exit
            if door.to not in came_by and (door.is_free or explorer.can_pass(link, world)):
                onward = _Cost(
                    cost.new_gates + bool(door.gating and link.gate not in crossed),
                    cost.gates + bool(door.gating),
                    cost.rooms + 1,
                    cost.shut_gates + (not _is_open(link, scene)),
                )
                heappush(queue, (onward, next(order), door.to, link))
    if room not in came_by:
        return None
    route = []
    while last := came_by[room]:
        route.append(last)
        room = last.room
    return route[::-1]


def crossed_gates(scene: Scene) -> set[object]:
    """Those that the explorer has walked through, either way."""
    taken = scene.explorer.exits_taken
    return {link.gate for link in scene.world.gated_links if link.key in taken}


def _is_open(link: Link, scene: Scene) -> bool:
    return all(gate.is_open for gate in gates_on(link.exit, scene.world, scene.belongings))


def waking_room(scene: Scene) -> str:
    """Where a lost fight ends: the start, or as near it as the explorer could have walked.

    To be carried through a gate could leave what opens it on the other side.
    """
    world, explorer = scene.world, scene.explorer
    if not world.gated_links:
        return world.start
    walkable = set(walkable_rooms(scene)).intersection(explorer.visited)
    homeward = open_rooms(world, explorer, world.start)
    return next((room for room in homeward if room in walkable), scene.room_id)
