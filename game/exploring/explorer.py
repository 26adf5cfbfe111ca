"""One player's progress, as it is saved.

It records only how this player's world differs from the world files, by id. Entries that the
current world does not know are kept and ignored, so editing or switching worlds destroys nothing.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.world.model import World


class Place(NamedTuple):
    room: str | None
    """None is the backpack."""
    number: int


@dataclass(frozen=True)
class Explorer:
    turn: int = 0
    """Counts the actions that changed anything."""
    visited: Mapping[str, int] = field(default_factory=dict)
    """Rooms in the order found, each with the turn of the latest arrival."""
    moved: Mapping[str, Place] = field(default_factory=dict)
    """Where each piece that has been handled now is."""
    exits_taken: frozenset[str] = frozenset()

    def room_in(self, world: World) -> str:
        """The room last entered, of those that this world has."""
        known = (room for room in self.visited if room in world.rooms)
        return max(known, key=self.visited.__getitem__, default=world.start)


def new_explorer(world: World) -> Explorer:
    return Explorer(visited={world.start: 0})
