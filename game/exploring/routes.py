"""Where an explorer can get to without opening anything new."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

from game.exploring.explorer import Explorer
from game.exploring.gates import gates_on
from game.exploring.scene import Scene, Way
from game.world.model import Link, World

_Node = TypeVar("_Node", bound=Hashable)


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


def walkable_rooms(scene: Scene) -> Iterator[str]:
    """Those that can be walked to as things stand: with this backpack, and no swap on the way."""
    world = scene.world

    def admits(link: Link) -> bool:
        return all(gate.is_open for gate in gates_on(link.exit, world, scene.belongings))

    return open_rooms(world, scene.explorer, scene.room_id, admits if world.gated_links else None)


def gate_in_the_way(scene: Scene, room: str) -> Way | None:
    """The nearest known gate that keeps the explorer from walking to a room."""
    world, explorer = scene.world, scene.explorer
    near = dict.fromkeys(walkable_rooms(scene))
    for link in (link for here in near if here in explorer.visited for link in world.links[here]):
        if link.exit.to not in near and explorer.can_pass(link, world):
            onward = open_rooms(world, explorer, link.exit.to, lambda on: on.exit.to not in near)
            if room in onward:
                return scene.way(link)
    return None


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
