"""One player's progress, as it is saved.

It records only how this player's world differs from the world files, by id. Entries that the
current world does not know are kept and ignored, so editing a world destroys nothing.
"""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import chain
from typing import TypeVar

from game.exploring.exchanges import Fray
from game.fights.combat import Creature
from game.fights.tactics import Stance
from game.world.model import Link, World
from game.world.puzzles import Milestone

T = TypeVar("T")

Place = tuple[str | None, int]
"""A room, or None for the backpack, and a number there."""


@dataclass(frozen=True)
class Character:
    """Who the explorer is in a fight's sentences."""

    name: str | None = None
    """None follows the player's own name."""
    type: str = Creature.type
    pronoun: str = "their"


class Fate(StrEnum):
    BEATEN = "beaten"
    FIRST_TRY = "first try"
    OUTWITTED = "outwitted"


@dataclass(frozen=True)
class Lore:
    """An explorer's dealings with one monster."""

    tries: int = 0
    fate: Fate | None = None
    tells: frozenset[tuple[Stance, int]] = frozenset()
    """Each by its stance, and its place among the tells for that."""
    watched: int = 0
    """Exchanges, in fights that are over."""
    knows_weakness: bool = False
    knows_trick: bool = False
    """It has been caught out by it."""
    bluffs: frozenset[int] = frozenset()
    """The signs that have been seen to mean one, by their places."""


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
    """Endings, by their keys."""
    footing: int = 0
    """See `footing_in`."""
    frays: Mapping[str, Fray] = field(default_factory=dict)
    """Fights that have begun and not ended, by monster."""
    bestiary: Mapping[str, Lore] = field(default_factory=dict)
    dread: int = 0
    """How many of a lurker's warnings have come since there was last any light."""
    solved: tuple[str, ...] = ()
    """Riddles, trades and scenery, in the order that what they give lies in."""
    given: frozenset[str] = frozenset()
    """Pieces that a trader has kept. One comes back if an edit gives it another use."""
    opened: frozenset[str] = frozenset()
    """Exits that awaited something which has now happened, and the sequel once it is announced."""
    hints: Mapping[str, int] = field(default_factory=dict)
    """How many have been taken, by question."""
    stranded: Mapping[str, Place] = field(default_factory=dict)
    """The part of `moved` whose piece or room has left the world, to notice when it returns."""
    elsewhere: tuple["Explorer", ...] = ()
    """Games in other worlds, as they were left."""

    def lore_of(self, monster: str) -> Lore:
        return self.bestiary.get(monster, Lore())

    def without(self, world: World) -> "Explorer":
        """With all progress in that world undone. What is not of that world stays as it is."""
        links = {link.key for each in world.links.values() for link in each}
        endings = {world.ending_key, world.sequel_key}
        return replace(
            self,
            visited=_but(self.visited, world.rooms),
            moved=_but(self.moved, world.pieces),
            carrying=(),
            stranded=_but(self.stranded, world.pieces),
            exits_taken=self.exits_taken - links,
            rooms_lit=self.rooms_lit.difference(world.rooms),
            plates_pressed=self.plates_pressed.difference(world.rooms),
            beaten=tuple(each for each in self.beaten if each not in world.monsters),
            seen=self.seen.difference(world.treasures),
            grabbed=self.grabbed.difference(world.treasures),
            finished=self.finished - endings,
            frays=_but(self.frays, world.monsters),
            dread=0,
            solved=tuple(each for each in self.solved if each not in world.puzzles),
            given=self.given.difference(world.pieces),
            opened=self.opened - links - endings,
            hints=_but(self.hints, world.questions),
        )

    def footing_in(self, world: World) -> int:
        """The same after an edit, if all the moves so far could still have been made."""
        if not world.gated_links:
            return 0
        return world.footing(chain(self.visited, self.exits_taken, self.moved))

    def room_in(self, world: World) -> str:
        """The room last entered, of those that this world has."""
        turn_of = self.visited.__getitem__
        if (last := max(self.visited, key=turn_of, default=world.start)) in world.rooms:
            return last
        return max(self.rooms_in(world), key=turn_of, default=world.start)

    def room_before(self, world: World) -> str | None:
        """Where the explorer came here from, whether by an exit, by travel or by losing a fight."""
        by_arrival = sorted(self.rooms_in(world), key=self.visited.__getitem__)
        return by_arrival[-2] if len(by_arrival) > 1 else None

    def rooms_in(self, world: World) -> list[str]:
        return list(filter(world.rooms.__contains__, self.visited))

    def has_revealed(self, link: Link) -> bool:
        if link.exit.hidden == "awaited":
            return not self.awaits(link)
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
        is_guarded = guard and guard not in self.beaten and link.key not in self.exits_taken
        return not (is_guarded or self.awaits(link))

    def awaits(self, link: Link) -> bool:
        """Whether the exit is still shut for want of something to happen."""
        return bool(link.exit.awaits) and not (
            link.key in self.opened or link.key in self.exits_taken
        )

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
            and (not milestone.finished or world.ending_key in self.finished)
            and (not milestone.seen or milestone.seen in self.seen)
            and (not milestone.lit or milestone.lit in self.rooms_lit)
            and (not milestone.pressed or milestone.pressed in self.plates_pressed)
            and all(puzzle in self.solved for puzzle in milestone.solved)
            and (not milestone.sequel or world.sequel_key in self.finished)
            and (not milestone.either or any(self.has_passed(m, world) for m in milestone.either))
        )

    def is_between(self, after: Milestone | None, until: Milestone | None, world: World) -> bool:
        has_begun = after is None or self.has_passed(after, world)
        return has_begun and not (until and self.has_passed(until, world))


def _but(entries: Mapping[str, T], keys: Container[str]) -> dict[str, T]:
    return {key: value for key, value in entries.items() if key not in keys}
