"""What an explorer sees: the room, the ground, the backpack and the exits."""

import zlib
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from game.choosing import Menu, Option
from game.exploring.belongings import Belongings, Places
from game.exploring.explorer import Explorer
from game.words import pounds
from game.world.model import LINT_ID, Exit, Room, Treasure, World


@dataclass(frozen=True)
class Way:
    """An exit as this explorer knows it."""

    key: str
    exit: Exit
    name: str
    taken: bool
    lacks: Treasure | None
    """What would have to be carried to pass."""


class Scene:
    """The `look` and `inventory` actions: a read-only view that every other action starts from."""

    def __init__(self, world: World, explorer: Explorer) -> None:
        self.world = world
        self.explorer = explorer
        self.room_id = explorer.room_in(world)
        belongings = Belongings(world, explorer)
        self.backpack_places = belongings.backpack
        self.ground_places = belongings.ground(self.room_id)

    @property
    def room(self) -> Room:
        return self.world.rooms[self.room_id]

    @cached_property
    def backpack(self) -> list[Treasure]:
        return [self.world.treasure(name) for name in _ids(self.backpack_places)]

    @cached_property
    def ground(self) -> list[Treasure]:
        return [self.world.treasure(name) for name in _ids(self.ground_places)]

    @property
    def load(self) -> float:
        return sum(treasure.weight for treasure in self.backpack)

    @property
    def first_lint_slot(self) -> int | None:
        places = self.backpack_places
        return places.index(None) + 1 if None in places else None

    @cached_property
    def ways(self) -> list[Way]:
        carried = set(_ids(self.backpack_places))
        twins: Counter[str] = Counter()
        ways = []
        for door in self.room.exits:
            twins[door.to] += 1
            key = f"{self.room_id}>{door.to}#{twins[door.to]}"
            taken = key in self.explorer.exits_taken
            destination = self.world.rooms[door.to].name
            name = destination if taken else door.description or destination
            lacks = None
            if door.needs and not taken and door.needs not in carried:
                lacks = self.world.treasure(door.needs)
            ways.append(Way(key, door, name, taken, lacks))
        return ways

    @cached_property
    def backpack_menu(self) -> Menu:
        options = self._treasure_options(self.backpack_places)
        return Menu(options, "in your backpack", "Your backpack is missing.")

    @cached_property
    def ground_menu(self) -> Menu:
        options = self._treasure_options(self.ground_places)
        return Menu(options, "on the ground", "There is nothing on the ground to swap with.")

    @cached_property
    def exit_menu(self) -> Menu:
        options = tuple(
            Option(way.name, way.key, "locked" if way.lacks else "", way.exit.description or "")
            for way in self.ways
        )
        return Menu(options, "among the exits", "There is no way out of here.")

    @cached_property
    def stamp(self) -> int:
        """Changes whenever a number on any list could have come to mean something else."""
        lists = (_ids(self.backpack_places), _ids(self.ground_places), [w.key for w in self.ways])
        return zlib.crc32(repr((self.explorer.turn, self.room_id, lists)).encode())

    def _treasure_options(self, places: Places) -> tuple[Option, ...]:
        treasures = ((name, self.world.treasure(name)) for name in _ids(places))
        return tuple(Option(t.name, name, pounds(t.weight)) for name, t in treasures)


def _ids(places: Places) -> list[str]:
    return [piece.treasure if piece else LINT_ID for piece in places]
