"""What a playthrough keeps up to date in place, so that a move costs the same in any world."""

from bisect import bisect_left, insort
from collections.abc import Collection, Iterable, Iterator
from copy import copy
from dataclasses import replace
from typing import Any

from msgspec.structs import force_setattr

from game.exploring.explorer import Explorer
from game.exploring.routes import open_rooms
from game.exploring.scene import Scene
from game.exploring.zones import Zone, Zones
from game.world.model import Link, World
from game.world.puzzles import Milestone
from game.world.things import LINT_ID
from game.world.translating import translations_of, with_translations

# The fields that grow with the world, all keyed by id. Every other field is passed on whole.
_SETS = "exits_taken", "rooms_lit", "plates_pressed", "seen", "grabbed", "given", "opened"
_SEQUENCES = "beaten", "solved"
_MAPPINGS = "visited", "moved", "bestiary"
_BACKPACK = None


class Ledger:
    """The save.

    An action copies the save that it is given. So it is given an excerpt, with only the entries
    that a move in those rooms could look up, and what it makes of that is written back. A property
    test holds the result equal to playing with the whole save.
    """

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
        self._stage = copy(world)
        vars(self._stage).update(vars(world), awaiting_links=self._awaiting, **ungated)
        with_translations(self._stage, translations_of(world))  # Or it would share their cache.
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
        force_setattr(self._stage, "start", waking_in)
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


def unbettered(world: World, gear: Iterable[str]) -> list[str]:
    """Without any that an earlier one equals both as a weapon and as armour."""
    kept: dict[str, tuple[int, int]] = {}
    for name in gear:
        damage, armour = world.treasures[name].damage_bonus, world.treasures[name].armour
        if not any(d >= damage and a >= armour for d, a in kept.values()):
            kept[name] = damage, armour
    return list(kept)


class Finds:
    """The treasures that have been found, in order, so that choosing one need not look at all.

    Each list has the ids of those that can be lifted, lightest first, and then by id.
    """

    def __init__(self, world: World, overlooking: Collection[str]) -> None:
        self._world = world
        self._considered = {LINT_ID, *overlooking}
        self.liftable: list[str] = []
        self.lights: list[str] = []
        self.gear: list[str] = []
        self.unbettered_gear: list[str] = []

    def add(self, names: Iterable[str]) -> None:
        for name in set(names) - self._considered:
            self._considered.add(name)
            if self._world.can_lift((treasure := self._world.treasures[name]).weight):
                insort(self.liftable, name, key=self._rank)
                if treasure.light:
                    insort(self.lights, name, key=self._rank)
                if treasure.weapon or treasure.armour:
                    insort(self.gear, name, key=self._rank)
                    insort(self.unbettered_gear, name, key=self._rank)
                    self.unbettered_gear = unbettered(self._world, self.unbettered_gear)

    def weighing_at_least(self, weight: float) -> Iterator[str]:
        first = bisect_left(self.liftable, (weight, ""), key=self._rank)
        return (self.liftable[at] for at in range(first, len(self.liftable)))

    def _rank(self, name: str) -> tuple[float, str]:
        return self._world.treasures[name].weight, name


class WakingRooms:
    """Where a lost fight ends: `routes.waking_room` again, by zones. A test holds them equal."""

    def __init__(self, zones: Zones, known: Explorer) -> None:
        """Both change in place."""
        self._zones, self._known = zones, known
        self._nearest: dict[tuple[frozenset[str], tuple[tuple[Zone, int], ...]], str] = {}

    def room(self, lair: str, walkable_zones: Iterable[Zone]) -> str:
        zones, start = self._zones, self._zones.world.start
        if not zones.world.gated_links:
            return start
        walkable, home = set(walkable_zones), zones.of_room[start]
        outside: list[Zone] = []
        entrances = {start}
        if home not in walkable:
            outside += zones.reached(home, lambda link: zones.beyond(link) not in walkable)
            exits = (link for zone in outside for link in zones.exits[zone])
            entrances = {link.exit.to for link in exits if zones.beyond(link) in walkable}
        if not entrances or not all(room in self._known.visited for room in entrances):
            return self._search(lair, walkable)
        if len(entrances) == 1:
            return entrances.pop()
        # Which of them is nearest the start can change only when an exit opens on the way.
        key = frozenset(entrances), tuple((zone, zones.sizes[zone]) for zone in outside)
        if key not in self._nearest:
            self._nearest[key] = self._search(lair, walkable)
        return self._nearest[key]

    def _search(self, lair: str, walkable: set[Zone]) -> str:
        world, known = self._zones.world, self._known
        homeward = filter(known.visited.__contains__, open_rooms(world, known, world.start))
        return next((room for room in homeward if self._zones.of_room[room] in walkable), lair)
