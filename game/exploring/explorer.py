"""One player's progress, as it is saved.

It records only how this player's world differs from the world files, by id. Entries that the
current world does not know are kept and ignored, so editing or switching worlds destroys nothing.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain
from operator import not_
from typing import Annotated

from pydantic import Field

from game.fights.combat import Creature
from game.world.model import Link, World
from game.world.things import Milestone

Place = tuple[str | None, int]
"""A room, or None for the backpack, and a number there."""


@dataclass(frozen=True)
class Character:
    """Who the explorer is in a fight's sentences."""

    name: str | None = None
    """None follows the player's own name."""
    type: str = Creature.type
    pronoun: str = "their"


@dataclass(frozen=True)
class Explorer:
    turn: int = 0
    """Counts the actions that changed anything."""
    edition: int = 0
    """Of the world that this was last checked against."""
    character: Character = Character()
    visited: Mapping[str, int] = field(default_factory=dict)
    """Rooms in the order found, each with the turn of the latest arrival."""
    moved: Mapping[str, Place] = field(default_factory=dict)
    """Where each piece that has been handled now is."""
    carrying: tuple[str, ...] = ()
    """The pieces last seen in the backpack, to notice when an edit takes one away."""
    exits_taken: frozenset[str] = frozenset()
    rooms_lit: frozenset[str] = frozenset()
    plates_pressed: frozenset[str] = frozenset()
    beaten: tuple[str, ...] = ()
    """In order, which is the order that their loot lies in."""
    seen: frozenset[str] = frozenset()
    grabbed: frozenset[str] = frozenset()
    finished: frozenset[str] = frozenset()
    """The titles of worlds."""
    footing: Annotated[int, Field(exclude_if=not_)] = 0
    """See `footing_in`. It is left out of a save in a world without gates."""

    def footing_in(self, world: World) -> int:
        """The same after an edit, if all the moves so far could still have been made."""
        if not world.gated_links:
            return 0
        return world.footing(chain(self.visited, self.exits_taken, self.moved))

    def room_in(self, world: World) -> str:
        """The room last entered, of those that this world has."""
        return max(self.rooms_in(world), key=self.visited.__getitem__, default=world.start)

    def room_before(self, world: World) -> str | None:
        """Where the explorer came here from, whether by an exit, by travel or by losing a fight."""
        by_arrival = sorted(self.rooms_in(world), key=self.visited.__getitem__)
        return by_arrival[-2] if len(by_arrival) > 1 else None

    def rooms_in(self, world: World) -> list[str]:
        return [room for room in self.visited if room in world.rooms]

    def has_revealed(self, link: Link) -> bool:
        revealed_in = self.rooms_lit if link.exit.hidden == "light" else self.plates_pressed
        return not link.exit.hidden or link.room in revealed_in or link.key in self.exits_taken

    def has_unlocked(self, link: Link, world: World) -> bool:
        return (
            not link.exit.lock
            or link.key in self.exits_taken
            or not self.exits_taken.isdisjoint(world.opened_from_behind.get(link.key, ()))
        )

    def has_cleared(self, link: Link) -> bool:
        guard = link.exit.guard
        return not guard or guard in self.beaten or link.key in self.exits_taken

    def can_pass(self, link: Link, world: World) -> bool:
        """Whether the exit is open with empty hands, but for any gate on it."""
        return self.has_revealed(link) and self.has_cleared(link) and self.has_unlocked(link, world)

    def can_see_ground(self, room: str, world: World) -> bool:
        return not world.rooms[room].dark or room in self.rooms_lit

    def has_passed(self, milestone: Milestone, world: World) -> bool:
        return (
            (not milestone.visited or milestone.visited in self.visited)
            and (not milestone.grabbed or milestone.grabbed in self.grabbed)
            and (not milestone.beaten or milestone.beaten in self.beaten)
            and (not milestone.finished or world.title in self.finished)
        )
