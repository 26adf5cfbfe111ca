"""Where an explorer can get to without opening anything new."""

from collections.abc import Iterator

from game.exploring.explorer import Explorer
from game.world.model import World


def open_rooms(world: World, explorer: Explorer, start: str) -> Iterator[str]:
    """Nearest first, starting with `start`."""
    found = {start}
    queue = [start]
    for room in queue:
        yield room
        for link in world.links[room]:
            if link.exit.to not in found and (link.exit.is_free or explorer.can_pass(link, world)):
                found.add(link.exit.to)
                queue.append(link.exit.to)
