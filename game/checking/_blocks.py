"""Cuts a world into blocks, wherever taking away one room would leave it in pieces.

Exits count both ways, whatever is on them. A route between two rooms of a block gains nothing by
leaving it, since it could only come back by the room that it left.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.world.model import World


class Block(NamedTuple):
    entrance: str
    """Every route from the start comes in by this room."""
    rooms: set[str]


def blocks_of(world: World) -> Iterator[Block]:
    """Each comes after all those that lie beyond it. This is Hopcroft and Tarjan's search."""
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
