"""The rooms that an explorer has found, sorted into sheets: one for each region, or more."""

from collections import Counter
from typing import NamedTuple

from msgspec import Struct

from game.exploring.scene import Scene
from game.language.retelling import retelling
from game.language.speech import say
from game.pictures.maps.chart import LOOSE_ENDS, LooseEnd, known_gates, loose_ends
from game.world.model import World

ROOMS_ON_A_SHEET = 15
"""More would make a picture taller than a phone shows. A menu holds this many with ease."""

Marks = tuple[tuple[LooseEnd, int], ...]
"""Each kind of loose end that there is, with how many, in the order of LOOSE_ENDS."""


class MapRoom(NamedTuple):
    number: int
    """The one that travel takes."""
    room_id: str
    name: str
    marks: Marks
    here: bool


class MapSheet(Struct, frozen=True):
    name: str
    """Its region's."""
    region: int
    """Counted from 0 in the order found. Having none counts as one."""
    part: int
    """Counted from 1, or 0 if the region needs only one sheet."""
    rooms: tuple[MapRoom, ...]

    @property
    def title(self) -> str:
        return self.name + part_label(self.part)

    @property
    def here(self) -> bool:
        return any(room.here for room in self.rooms)

    @property
    def marks(self) -> Marks:
        return summed([room.marks for room in self.rooms])


class Atlas:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.sheets = tuple(_sheets(scene))
        self.here = next(index for index, sheet in enumerate(self.sheets) if sheet.here)
        """The index of the explorer's sheet."""

    @property
    def key(self) -> tuple[int, int]:
        """Changes whenever any of its pictures could, and is much cheaper than planning one."""
        shut = tuple(way.is_blocked for way in known_gates(self.scene))
        return self.scene.world.edition, hash((self.sheets, self.scene.explorer.exits_taken, shut))


def part_label(part: int) -> str:
    return f" ({part})" if part else ""


def summed(marks: list[Marks]) -> Marks:
    total: Counter[LooseEnd] = Counter()
    for each in filter(None, marks):
        total.update(dict(each))
    return _marks(total)


def _marks(ends: Counter[LooseEnd]) -> Marks:
    return tuple((end, ends[end]) for end in LOOSE_ENDS if end in ends) if ends else ()


def _sheets(scene: Scene) -> list[MapSheet]:
    """They fill in the order found, so a room stays on its sheet for good."""
    world = scene.world
    regions: dict[str | None, list[MapRoom]] = {}
    for number, (room_id, ends) in enumerate(loose_ends(scene).items(), 1):
        room = world.rooms[room_id]
        entry = MapRoom(number, room_id, room.name, _marks(ends), room_id == scene.room_id)
        regions.setdefault(room.region, []).append(entry)
    return [
        MapSheet(
            _name(world, region, is_alone=len(regions) == 1),
            order,
            part if len(rooms) > ROOMS_ON_A_SHEET else 0,
            tuple(rooms[start : start + ROOMS_ON_A_SHEET]),
        )
        for order, (region, rooms) in enumerate(regions.items())
        for part, start in enumerate(range(0, len(rooms), ROOMS_ON_A_SHEET), 1)
    ]


def _name(world: World, region: str | None, *, is_alone: bool) -> str:
    if region:
        return world.regions[region].name
    # Translators: on a map, for the rooms that are in no region. At most 13 letters.
    return world.title if is_alone else retelling("Elsewhere", say("Elsewhere"))
