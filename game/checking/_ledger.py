"""A save that is kept up to date in place, so that a move costs the same in a world of any size.

An action copies the save that it is given. So it is given an excerpt, with only the entries that
a move in those rooms could look up, and what it makes of that is written back. A property test
holds the result equal to playing with the whole save.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.world.milestones import Milestone
from game.world.model import Link, World

# The fields that grow with the world, all keyed by id. Every other field is passed on whole.
_SETS = "exits_taken", "rooms_lit", "plates_pressed", "seen", "grabbed", "given", "opened"
_SEQUENCES = "beaten", "solved"
_MAPPINGS = "visited", "moved", "bestiary"
_BACKPACK = None


class Ledger:
    def __init__(self, scene: Scene) -> None:
        world = self._world = scene.world
        self._fields: dict[str, Any] = {field: set() for field in (*_SETS, "finished")}
        self._fields |= {field: {} for field in (*_SEQUENCES, *_MAPPINGS)}
        self.known = Explorer(**self._fields)
        """For asking what has been done. It changes in place, so no action may be given it."""
        self._order: dict[str, dict[str, int]] = {field: {} for field in (*_SEQUENCES, *_MAPPINGS)}
        """Where each entry comes in its field. That decides which ground place a piece has."""
        self._pieces_in: dict[str | None, set[str]] = {}
        self._lookups = _Lookups(world)
        # Every action looks at each exit that awaits something, so they are excerpted too.
        self._awaiting: list[Link] = []
        # Without this list no action searches the world, though each gate is still tested.
        ungated = {"gated_links": [], "live_plates": world.live_plates}
        self._stage = world.model_copy(update={"awaiting_links": self._awaiting, **ungated})
        self.write_back(Explorer(), scene.explorer)
        self._whole: Scene | None = scene

    def whole(self) -> Scene:
        """This takes time in proportion to all that has been done."""
        if not self._whole:
            explorer = self._with({field: whole.copy() for field, whole in self._fields.items()})
            footing = explorer.footing_in(self._world)
            self._whole = Scene(self._world, replace(explorer, footing=footing))
        return self._whole

    def excerpt(self, *rooms: str) -> Scene:
        """The explorer must be in one of the rooms. It serves until the next excerpt is made."""
        world, lookups = self._world, self._lookups
        plates = (door.held_by for room in rooms for door in world.rooms[room].exits)
        near = {*rooms, *filter(None, plates)}
        names = set(world.slot_bonuses).union(*(lookups.of_room[room] for room in near))
        for place in (_BACKPACK, *near):
            for piece in filter(None, map(world.pieces.get, self._pieces_in.get(place, ()))):
                names.update((piece.key, piece.treasure))
        watching = {link.key: link for name in names for link in lookups.watchers.get(name, ())}
        self._awaiting[:] = (link for key, link in watching.items() if key not in self.known.opened)
        for link in self._awaiting:
            names.update([link.key], lookups.awaited_by(link))
        parts = {field: names & self._fields[field] for field in _SETS}
        for field, order in self._order.items():
            kept = sorted(order.keys() & names, key=order.__getitem__)
            parts[field] = {name: self._fields[field][name] for name in kept}
        return Scene(self._stage, self._with(parts))

    def excerpt_for_fight(self, room: str, waking_in: str) -> Scene:
        """A loser on the stage wakes at its start, so that is moved to where they should."""
        object.__setattr__(self._stage, "start", waking_in)
        return self.excerpt(room, waking_in)

    def write_back(self, before: Explorer, after: Explorer) -> None:
        """Takes in what an action made of an excerpt, or of the whole."""
        self._latest, self._whole = after, None
        if after.moved is not before.moved:
            for key, (room, _) in before.moved.items():
                self._pieces_in[room].remove(key)
            for key, (room, _) in after.moved.items():
                self._pieces_in.setdefault(room, set()).add(key)
        for field, whole in self._fields.items():
            old, new = getattr(before, field), getattr(after, field)
            if new is old:
                continue
            if field in self._order:
                whole.update(new if field in _MAPPINGS else dict.fromkeys(new))
                for name in new:
                    self._order[field].setdefault(name, len(self._order[field]))
            else:
                whole -= old
                whole |= new

    def _with(self, parts: dict[str, Any]) -> Explorer:
        parts |= {field: frozenset(parts[field]) for field in parts if field not in self._order}
        parts |= {field: tuple(parts[field]) for field in _SEQUENCES}
        return replace(self._latest, **parts)


class _Lookups:
    """The ids that actions look up in a save. One too many does no harm."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.of_room = {room: set(self._in_room(room)) for room in world.rooms}
        for (room_id, _), places in world.stock.items():
            pieces = filter(None, places)
            self.of_room[room_id].update(name for p in pieces for name in (p.key, p.treasure))
        for _, puzzle, room_id, *_ in world.puzzles.values():
            self.of_room[room_id].update(filter(None, (puzzle.id, puzzle.gives)))
        for goal in filter(None, (world.goal, world.sequel)):
            self.of_room[goal.room].update(self._named([goal.after]))
        self.watchers: dict[str, list[Link]] = {}
        """For each id, the exits that a move which concerns it might open."""
        for link in world.awaiting_links:
            for name in self.awaited_by(link):
                self.watchers.setdefault(name, []).append(link)

    def awaited_by(self, link: Link) -> list[str]:
        return [*self._named([link.exit.awaits]), *self._world.opened_from_behind.get(link.key, ())]

    def _in_room(self, room_id: str) -> Iterator[str]:
        world, room = self._world, self._world.rooms[room_id]
        yield from (room_id, *room.monsters)
        for link in world.links[room_id]:
            yield from (link.key, *world.opened_from_behind.get(link.key, ()))
        yield from self._named(puzzle.after for puzzle in (*room.scenery, *room.riddles))
        for person in map(world.people.__getitem__, room.people):
            yield from self._named([person.after, person.until, *(t.after for t in person.trades)])
        if room.region and (lurker := world.regions[room.region].lurker):
            yield from self._named([lurker.until])

    def _named(self, milestones: Iterable[Milestone | None]) -> Iterator[str]:
        """An ending goes by the room where it is reached."""
        world = self._world
        for part in (part for each in milestones if each for part in each.parts):
            ids = part.visited, part.grabbed, part.beaten, part.seen, part.lit, part.pressed
            yield from filter(None, (*ids, *part.solved))
            endings = (part.finished, world.goal), (part.sequel, world.sequel)
            yield from (goal.room for is_named, goal in endings if is_named and goal)
