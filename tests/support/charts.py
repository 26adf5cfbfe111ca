"""Explorers to make maps for."""

from functools import cache
from random import Random

from msgspec.structs import replace

from game.checking.proof import check_world
from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.pictures.maps.atlas import Atlas
from game.pictures.maps.chart import chart
from game.pictures.maps.views import overview_view, sheet_view
from game.world.model import World
from tests.support.worlds import replay

SHAPES = ("chain", "hub", "random")

bundled_proof = cache(check_world)


@cache
def playthrough():
    """Every scene of the bundled world, from the start to the second ending."""
    proof = bundled_proof()
    return list(replay(proof.world, proof.moves))


@cache
def first_act():
    """The scenes before the first ending."""
    return [scene for scene in playthrough() if not scene.explorer.finished]


def plans(scene):
    """The overview, and then every sheet."""
    atlas = Atlas(scene)
    sheets = (sheet_view(atlas, index) for index in range(len(atlas.sheets)))
    return [overview_view(atlas, atlas.here), *sheets]


def without_the_undiscovered(scene):
    world, explorer = scene.world, scene.explorer
    rooms = {"void": replace(world.rooms[world.start], exits=[])}
    for room in explorer.visited:
        doors = [link.exit for link in world.links[room] if explorer.has_revealed(link)]
        doors = [
            door if door.to in explorer.visited or door.awaits else replace(door, to="void")
            for door in doors
        ]
        # A save knows an awaited exit by its far end, and a gate tells of the plate that holds it.
        for known in {name for door in doors for name in (door.to, door.held_by) if name}:
            plate = world.rooms[known].plate if known in world.live_plates else None
            rooms.setdefault(known, replace(rooms["void"], plate=plate))
        rooms[room] = replace(world.rooms[room], exits=doors)
    regions = {room.region: world.regions[room.region] for room in rooms.values()}
    return Scene(replace(world, rooms=rooms, regions=regions), explorer)


def explored(size, pairs, here=0, region_size=9, extras=None):
    """Rooms joined both ways in pairs, found in order, with every exit taken."""
    rooms = {f"r{n}": {"name": "Cell", "description": "Bare.", "exits": []} for n in range(size)}
    regions = {}
    for n, room in enumerate(rooms.values() if region_size else ()):
        room["region"] = f"g{n // region_size}"
        regions[room["region"]] = {"name": "Wing"}
    for a, b in pairs:
        rooms[f"r{a}"]["exits"].append({"to": f"r{b}"})
        rooms[f"r{b}"]["exits"].append({"to": f"r{a}"})
    for n, extra in (extras or {}).items():
        rooms[f"r{n}"] |= extra
    world = World.read({"title": "T", "start": "r0", "regions": regions, "rooms": rooms})
    taken = frozenset(link.key for links in world.links.values() for link in links)
    visited = {room: int(room == f"r{here}") for room in rooms}
    return Scene(world, Explorer(visited=visited, exits_taken=taken))


@cache
def sprawl(shape, size=1000, region_size=9):
    dice, later = Random(1), range(1, size)
    if shape == "chain":
        return explored(size, [(n - 1, n) for n in later], size // 2, region_size)
    if shape == "hub":
        # A room has only so many exits, so this is a hub of hubs.
        return explored(size, [((n - 1) // 99, n) for n in later], 0, region_size)
    loops = [dice.sample(range(size), 2) for _ in range(size // 3)]
    return explored(size, [(dice.randrange(n), n) for n in later] + loops, size // 2, region_size)


@cache
def shaped(shape, size=1000):
    return chart(sprawl(shape, size))
