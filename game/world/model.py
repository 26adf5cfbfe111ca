"""A whole world, and the indexes that make it quick to play."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain

from msgspec import Struct

from game.language.catalogues import ENGLISH
from game.language.retelling import source_of
from game.world.beasts import Beast
from game.world.fields import (
    Description,
    Id,
    LanguageCode,
    Name,
    Passage,
    Pounds,
    RoomId,
    Slots,
    TreasureIds,
    Word,
)
from game.world.puzzles import PlacedPuzzle, Question, Scenery, Trade, When
from game.world.rooms import Exit, Plate, Region, Room, gate_mistakes, within
from game.world.tables import Mistake, WorldTable
from game.world.things import LINT, LINT_ID, Monster, Person, Treasure, credited

_WHOLE_WORLD = ""


class Goal(WorldTable):
    """To stand in a room, carrying certain treasures."""

    description: Description
    room: RoomId
    needs: TreasureIds = []
    ending: Passage
    after: When | None = None


class Sequel(Goal):
    """A second goal, for whoever has reached the first."""

    title: Name
    set_down: bool = False
    """Whether what it needs also counts when it lies in its room."""


class Piece(Struct, frozen=True):
    """One copy of a treasure, and where it starts."""

    key: str
    """Names the copy in saved games, as in "spoon#2"."""
    treasure: str
    room: str
    monster: str | None
    """Who must be beaten before it appears."""
    puzzle: str | None
    """What must be solved before it appears."""


class Link(Struct, frozen=True):
    """An exit, with the names that saved games know it by."""

    key: str
    room: str
    position: int
    exit: Exit
    other_side: str | None
    """The key of an exit back that has the same lock. Opening either opens both."""

    @property
    def gate(self) -> object:
        """Equal for the two sides of a gate."""
        return frozenset((self.room, self.exit.to)), self.exit.gating


class World(WorldTable, dict=True, weakref=True):
    title: Name
    language: LanguageCode = ENGLISH
    """That it is written in."""
    start: RoomId
    lane: RoomId | None = None
    """The room that built rooms join by default, if that is not the start."""
    creator: Word | None = None
    """Credited for everything that names no creator of its own."""
    backpack_slots: Slots = 3
    weight_limit: Pounds | None = None
    lurking: Description = "Something is keeping very quiet in here. They say it is a grue."
    discreet_gates: bool = False
    """Whether gates keep quiet about treasures and rooms that the explorer has not found."""
    goal: Goal | None = None
    sequel: Sequel | None = None
    regions: dict[Id, Region] = {}
    rooms: dict[Id, Room]
    treasures: dict[Id, Treasure] = {}
    people: dict[Id, Person] = {}
    monsters: dict[Id, Monster] = {}
    questions: dict[Id, Question] = {}
    beasts: dict[Id, Beast] = {}

    def mistakes(self) -> Iterator[Mistake]:
        yield from self._monsters_in_two_places()
        yield from gate_mistakes(self.rooms)
        yield from self._puzzle_mistakes()

    def _monsters_in_two_places(self) -> Iterator[Mistake]:
        homes: dict[str, str] = {}
        for room_id, room in self.rooms.items():
            for at, monster in enumerate(room.monsters):
                if monster in homes:
                    problem = f'"{monster}" is already in {homes[monster]}; give each its own id.'
                    yield ("rooms", room_id, "monsters", at), problem
                homes.setdefault(monster, room_id)

    def _puzzle_mistakes(self) -> Iterator[Mistake]:
        seen: dict[str, PlacedPuzzle] = {}
        for placed in self._placed_puzzles():
            first = seen.setdefault(placed.id, placed)
            if first.path != placed.path:
                yield (*placed.path, "id"), f'"{placed.id}" is already a puzzle in {first.room}.'
            elif first is not placed:
                yield (
                    placed.path,
                    f"a trader stands in one room, not {first.room} and {placed.room}.",
                )
        if self.sequel and not self.goal:
            yield ("sequel",), "has nothing to follow: this world has no goal."

    def _placed_puzzles(self) -> Iterator[PlacedPuzzle]:
        for room_id, room in self.rooms.items():
            for key, puzzles in (("scenery", room.scenery), ("riddles", room.riddles)):
                for at, puzzle in enumerate(puzzles):
                    if puzzle.id:
                        yield PlacedPuzzle(puzzle.id, puzzle, room_id, ("rooms", room_id, key, at))
            for person in room.people:
                for at, trade in enumerate(
                    self.people[person].trades if person in self.people else ()
                ):
                    yield PlacedPuzzle(
                        trade.id, trade, room_id, ("people", person, "trades", at), person
                    )

    @property
    def building_site(self) -> str:
        return self.lane or self.start

    def treasure(self, treasure_id: str) -> Treasure:
        return LINT if treasure_id == LINT_ID else self.treasures[treasure_id]

    def id_of(self, thing: Treasure | Person | Monster) -> str:
        return self._ids.get(id(thing), LINT_ID)

    @cached_property
    def _ids(self) -> dict[int, str]:
        things = (*self.treasures.items(), *self.people.items(), *self.monsters.items())
        return {id(thing): name for name, thing in things}

    def credit(self, thing: Room | Treasure | Person | Monster) -> str | None:
        creator = None if thing is LINT else thing.creator or self.creator
        return creator and credited(creator)

    def can_lift(self, weight: float) -> bool:
        return within(weight, self.weight_limit)

    @cached_property
    def edition(self) -> int:
        """Changes with any edit."""
        return zlib.crc32(self.as_json().encode())

    @cached_property
    def stock(self) -> dict[tuple[str, str | None], list[Piece | None]]:
        """The ground places of each room, and those that its monsters and puzzles add.

        Lint is None: it is only ever the absence of a treasure.
        """
        copies: Counter[str] = Counter()

        def piece(
            treasure: str, room: str, monster: str | None, puzzle: str | None = None
        ) -> Piece | None:
            copies[treasure] += 1
            key = f"{treasure}#{copies[treasure]}"
            return None if treasure == LINT_ID else Piece(key, treasure, room, monster, puzzle)

        stock: dict[tuple[str, str | None], list[Piece | None]] = {}
        for room_id, room in self.rooms.items():
            stock[room_id, None] = [piece(name, room_id, None) for name in room.treasures]
            for monster in room.monsters:
                loot = self.monsters[monster].loot
                stock[room_id, monster] = [piece(name, room_id, monster) for name in loot]
        for placed in self.puzzles.values():
            if gift := placed.puzzle.gives:
                stock[placed.room, placed.source] = [piece(gift, placed.room, None, placed.id)]
        return stock

    @cached_property
    def gifts(self) -> dict[str, dict[str, list[Piece | None]]]:
        """The part of the stock that puzzles give, by room and then by puzzle."""
        gifts: dict[str, dict[str, list[Piece | None]]] = {}
        for placed in self.puzzles.values():
            if given := self.stock.get((placed.room, placed.source)):
                gifts.setdefault(placed.room, {})[placed.id] = given
        return gifts

    @cached_property
    def puzzles(self) -> dict[str, PlacedPuzzle]:
        """Riddles, trades and the scenery that matters, by id."""
        return {placed.id: placed for placed in self._placed_puzzles()}

    @cached_property
    def expendable(self) -> frozenset[str]:
        """The treasures that a trader may keep: good for one trade, and for nothing else."""
        named: Counter[str] = Counter()
        for room in self.rooms.values():
            named.update(need for door in room.exits for need in door.needs)
        for goal in filter(None, (self.goal, self.sequel)):
            named.update(goal.needs)
        for monster in self.monsters.values():
            named.update(need for way in monster.ways_past for need in way.needs)
            named.update(monster.weakness.to if monster.weakness else ())
        wanted: Counter[str] = Counter()
        for placed in self.puzzles.values():
            named.update(placed.puzzle.needs if isinstance(placed.puzzle, Scenery) else ())
            wanted.update(set(placed.puzzle.wants) if isinstance(placed.puzzle, Trade) else ())
        plates = [room.plate.weight for room in self.rooms.values() if room.plate]
        return frozenset(
            name
            for name, trades in wanted.items()
            for t in [self.treasure(name)]
            if trades == 1
            and name not in named
            and not (t.weapon or t.armour or t.light or t.knack)
            and all(t.weight < plate for plate in plates)
        )

    @property
    def ending_key(self) -> str:
        """Stands for the first ending in a save."""
        return source_of(self.title)

    @property
    def sequel_key(self) -> str:
        return f"{self.ending_key}\nsequel"

    @cached_property
    def pieces(self) -> dict[str, Piece]:
        return {piece.key: piece for places in self.stock.values() for piece in places if piece}

    def starts_dark(self, room_id: str) -> bool:
        """A dark room with a light lying in it is never seen dark, and so is no puzzle."""
        room = self.rooms[room_id]
        return bool(room.dark) and not any(self.treasure(name).light for name in room.treasures)

    @cached_property
    def built_treasures(self) -> frozenset[str]:
        return frozenset(name for name, treasure in self.treasures.items() if treasure.built)

    @cached_property
    def slot_bonuses(self) -> dict[str, int]:
        return {name: t.adds_slots for name, t in self.treasures.items() if t.adds_slots}

    @cached_property
    def links(self) -> dict[str, list[Link]]:
        """Each room's exits, in order."""
        keyed = {room_id: _keyed(room_id, room) for room_id, room in self.rooms.items()}

        def other_side(room_id: str, door: Exit) -> str | None:
            for key, back in keyed[door.to].items() if door.lock or door.awaits else ():
                same_lock = back.to == room_id and sorted(back.lock) == sorted(door.lock)
                in_step = back.awaits in (None, door.awaits) and back.hidden in (None, "awaited")
                if same_lock and in_step and back.gating == door.gating and not back.guard:
                    return key
            return None

        return {
            room_id: [
                Link(key, room_id, at, door, other_side(room_id, door))
                for at, (key, door) in enumerate(exits.items())
            ]
            for room_id, exits in keyed.items()
        }

    @cached_property
    def gated_links(self) -> list[Link]:
        return [link for links in self.links.values() for link in links if link.exit.gating]

    @cached_property
    def awaiting_links(self) -> list[Link]:
        return [link for links in self.links.values() for link in links if link.exit.awaits]

    @cached_property
    def live_plates(self) -> dict[str, Plate]:
        """Those that hold a gate, by room. They rise again when the weight is taken off."""
        holding = {link.exit.held_by for link in self.gated_links}
        return {
            name: room.plate for name, room in self.rooms.items() if room.plate and name in holding
        }

    @cached_property
    def latching_plates(self) -> dict[str, Plate]:
        """Those that need pressing once, by room: all but the ones that only hold a gate."""
        return {
            name: room.plate
            for name, room in self.rooms.items()
            if room.plate
            and (name not in self.live_plates or any(door.hidden == "plate" for door in room.exits))
        }

    def footing(self, relied_on: Iterable[str]) -> int:
        """Changes with any edit that bears on moves made with those rooms, exits and pieces."""
        return sum(filter(None, map(self._marks.get, chain([_WHOLE_WORLD], relied_on)))) % 2**32

    @cached_property
    def _marks(self) -> dict[str, int]:
        """Checksums of the facts that decide what can be moved where, in a world with gates.

        By room id, exit key and piece key. No text, picture or added dead end changes one.
        """
        rooms = self.rooms
        gates = [
            (
                link.key,
                sorted(gating.needs),
                sorted(gating.forbids),
                gating.max_load,
                gating.held_by,
            )
            for link in self.gated_links
            if (gating := link.exit.gating)
        ]
        plates = [
            (
                name,
                plate.place,
                plate.weight,
                self.treasure(rooms[name].treasures[plate.place - 1]).weight,
            )
            for name, plate in self.live_plates.items()
        ]
        backpack = self.backpack_slots, self.weight_limit
        facts: dict[str, object] = {
            _WHOLE_WORLD: (self.start, backpack, sorted(gates), sorted(plates))
        }
        through = {
            name
            for name, room in rooms.items()
            if len({door.to for door in room.exits if not rooms[door.to].built}) > 1
        }
        for name, links in self.links.items():
            # Travel takes exits without recording them, so a room answers for those that lead on.
            onward = (link for link in links if link.exit.to in through)
            ways = sorted((link.key, link.exit.is_free) for link in onward)
            facts[name] = ways, self.stock[name, None].count(None), bool(rooms[name].dark)
            facts |= {link.key: () for link in links}
        for key, piece in self.pieces.items():
            treasure = self.treasures[piece.treasure]
            facts[key] = (
                piece.room,
                piece.monster or piece.puzzle,
                treasure.weight,
                treasure.adds_slots,
                *(["built"] if treasure.built else []),
            )
        return {key: zlib.crc32(repr((key, fact)).encode()) for key, fact in facts.items()}

    @cached_property
    def opened_from_behind(self) -> dict[str, set[str]]:
        """For each exit that has another side, the keys of the exits whose use unlocks it."""
        openers: dict[str, set[str]] = {}
        for links in self.links.values():
            for link in links:
                if link.other_side:
                    openers.setdefault(link.other_side, set()).add(link.key)
        return openers


def _keyed(room_id: str, room: Room) -> dict[str, Exit]:
    """Keys name the two ends and not the position, so reordering exits changes none."""
    twins: Counter[str] = Counter()
    keyed = {}
    for door in room.exits:
        twins[door.to] += 1
        keyed[f"{room_id}>{door.to}#{twins[door.to]}"] = door
    return keyed
