"""Exactly what a room's picture or a close-up shows, as a value to cache it by."""

import zlib
from typing import Literal

from msgspec import Struct

from game.exploring.gates import Gate, GateKind
from game.exploring.scene import Scene, Thing, Way
from game.fights.views import Side
from game.world.casting import Casting, look_for, sprite_for
from game.world.catalogue import DEFAULT_BACKDROP, backdrops
from game.world.things import LINT_ID, Monster, Person, Treasure

MOST_DOORS = 6
MOST_NOTES = 3
NEAREST = 3

# Widths on the floor, in pixels. They are fixed so that a swap moves nothing else.
FLOOR_ROOM = 136
TREASURE_WIDTH = 19
PERSON_WIDTH = 22
MONSTER_WIDTH = 34

# So that the rooms of a world that picks no art can still be told apart.
_DEFAULT_COLOURS = ("grey", "tan", "brown", "teal", "blue", "purple", "green")

Lighting = Literal["lit", "torchlit", "dim", "dark"]
"""Dim is a dark room that the explorer once lit, and has come back to with no light."""
DoorState = Literal["free", "locked", "unlockable", "opened", "guarded", "revealed"]


class Decor(Struct, frozen=True):
    """The part of a room that no explorer can change."""

    seed: int
    backdrop: str
    colour: str | None = None
    props: tuple[str, ...] = ()
    door_slots: int = 0
    has_guard: bool = False
    dark: bool = False


class GateSign(Struct, frozen=True):
    kind: GateKind
    is_open: bool
    rule: str
    sprite: Casting | None
    """Of the treasure that it needs or forbids."""
    weight: float | None


class Door(Struct, frozen=True):
    number: int
    slot: int
    look: str
    state: DoorState
    name: str
    gates: tuple[GateSign, ...]


class Figure(Struct, frozen=True):
    sprite: str
    colour: str | None
    name: str


class Lineup(Struct, frozen=True):
    """The first things of a kind, and a count of those that there is no room for."""

    shown: tuple[Figure, ...]
    more: int


class RoomView(Struct, frozen=True, cache_hash=True):
    name: str
    decor: Decor
    lighting: Lighting
    holds_light: bool
    light_place: int | None
    """The ground place of a light that is lying in a dark room."""
    doors: tuple[Door, ...]
    more_doors: int
    plate_place: int | None
    plate_pressed: bool
    ground: Lineup
    people: Lineup
    monsters: Lineup
    plate_is_live: bool
    dread: int
    """How near a lurker is, from 1 to `NEAREST`."""
    notes: int


def room_view(scene: Scene, notes: int = 0) -> RoomView:
    room, dark = scene.room, scene.in_darkness
    decor = _decor(scene)
    doors = _doors(scene, backdrops()[decor.backdrop].look)
    people = [] if dark else list(scene.people)
    monsters = list(scene.monsters)
    places, persons, beasts = _share_floor(len(scene.ground_places), len(people), len(monsters))
    ground = [piece.treasure if piece else LINT_ID for piece in scene.ground_places[:places]]

    def row(ids: list[str], things: list[Thing], total: int) -> Lineup:
        return Lineup(tuple(map(_figure, ids, things)), total - len(things))

    world = scene.world
    lights = (at for at, name in enumerate(ground, 1) if world.treasure(name).light)
    plate = room.plate if room.plate and room.plate.place <= places else None
    return RoomView(
        name=room.name,
        decor=decor,
        lighting=_lighting(scene),
        holds_light=any(treasure.light for treasure in scene.backpack),
        light_place=next(lights, None) if room.dark else None,
        doors=doors,
        more_doors=len(scene.ways[MOST_DOORS:]),
        plate_place=plate.place if plate else None,
        plate_pressed=plate is not None and scene.waiting_plate is None,
        ground=row(ground, [world.treasure(name) for name in ground], len(scene.ground_places)),
        people=row(people, [world.people[name] for name in people[:persons]], len(people)),
        monsters=row(monsters, [world.monsters[name] for name in monsters[:beasts]], len(monsters)),
        plate_is_live=scene.live_plate is not None,
        dread=_dread(scene),
        notes=min(notes, MOST_NOTES),
    )


def _dread(scene: Scene) -> int:
    if not (lurker := scene.lurker):
        return 0
    return max(1, NEAREST - max(0, len(lurker.warnings) - scene.explorer.dread))


def _decor(scene: Scene) -> Decor:
    room, later = scene.room, scene.later
    backdrop, colour = room.backdrop, room.colour
    # A region's colour is meant for the region's backdrop.
    if room.region and not backdrop:
        region = scene.world.regions[room.region]
        backdrop, colour = region.backdrop, colour or region.colour
    seed = zlib.crc32(scene.room_id.encode())
    if not (backdrop or colour):
        colour = _DEFAULT_COLOURS[seed % len(_DEFAULT_COLOURS)]
    return Decor(
        seed,
        backdrop or DEFAULT_BACKDROP,
        colour,
        tuple(room.props if not later or later.props is None else later.props),
        min(len(room.exits), MOST_DOORS),
        any(door.guard for door in room.exits),
        room.dark is not None,
    )


def _lighting(scene: Scene) -> Lighting:
    if not scene.room.dark:
        return "lit"
    return "dark" if scene.in_darkness else "torchlit" if scene.has_light else "dim"


def _doors(scene: Scene, default_look: str) -> tuple[Door, ...]:
    ways, exits = scene.ways[:MOST_DOORS], scene.room.exits
    # A hidden exit keeps its slot, so that revealing it moves nothing else. The lane's door waits
    # for the first move, as its button does.
    placed = range(len(exits)) if len(exits) <= MOST_DOORS else [way.link.position for way in ways]
    # Monsters stand on the right, so that is where their doors go.
    slots = sorted(placed, key=lambda position: exits[position].guard is not None)
    return tuple(
        Door(
            number,
            slots.index(way.link.position),
            look_for(way.link.exit, default_look),
            _state(way),
            way.name,
            tuple(_sign(gate, scene) for gate in way.gates),
        )
        for number, way in enumerate(ways, 1)
        if len(scene.explorer.visited) > 1 or way.link.exit.to != scene.world.lane
    )


def _state(way: Way) -> DoorState:
    if way.guard:
        return "guarded"
    if way.awaits:
        return "locked"
    if way.unlocks:
        return "locked" if way.lacks else "unlockable"
    return "opened" if way.link.exit.lock else "revealed" if way.link.exit.hidden else "free"


def _sign(gate: Gate, scene: Scene) -> GateSign:
    """Of several treasures, it shows one that is to blame."""
    named = {scene.world.id_of(treasure): treasure for treasure in gate.treasures}
    shown = min(named, key=lambda n: (n in scene.carried) == (gate.kind == "needs"), default=None)
    sprite = sprite_for(shown, named[shown]) if shown else None
    return GateSign(gate.kind, gate.is_open, gate.rule, sprite, gate.weight)


def _share_floor(treasures: int, people: int, monsters: int) -> tuple[int, int, int]:
    """How many of each fit. The kinds take turns, so that none crowds out another."""
    totals, widths = (treasures, people, monsters), (TREASURE_WIDTH, PERSON_WIDTH, MONSTER_WIDTH)
    shown, left = [0, 0, 0], FLOOR_ROOM
    for _ in range(FLOOR_ROOM // TREASURE_WIDTH):
        for kind in (0, 0, 2, 1):
            if shown[kind] < totals[kind] and widths[kind] <= left:
                shown[kind] += 1
                left -= widths[kind]
    # The count of the other treasures takes a place of its own.
    return shown[0] - (shown[0] < treasures), shown[1], shown[2]


def _figure(thing_id: str, thing: Thing) -> Figure:
    name = thing.title if isinstance(thing, Monster) else thing.name
    return Figure(*sprite_for(thing_id, thing), name)


def monster_side(scene: Scene, monster: Monster) -> Side:
    return Side(None, sprite_for(scene.world.id_of(monster), monster))


class PortraitView(Struct, frozen=True):
    kind: Literal["treasure", "person", "monster"]
    sprite: str
    colour: str | None
    name: str


def portrait_view(thing_id: str, thing: Treasure | Person | Monster) -> PortraitView:
    sprite, colour = sprite_for(thing_id, thing)
    if isinstance(thing, Monster):
        return PortraitView("monster", sprite, colour, thing.title)
    kind: Literal["treasure", "person"] = "person" if isinstance(thing, Person) else "treasure"
    return PortraitView(kind, sprite, colour, thing.name)
