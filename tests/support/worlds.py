from collections import Counter
from dataclasses import replace

from game.exploring import actions
from game.exploring.explorer import new_explorer
from game.exploring.scene import Scene
from game.world.loading import load_world
from game.world.model import World
from tests.support import FIXTURES

YARD_PATH = FIXTURES / "yard.toml"


def yard():
    return load_world(YARD_PATH)


def edited(world, edit):
    """A copy of the world, after `edit` has changed its data in place."""
    data = world.model_dump()
    edit(data)
    return World.model_validate(data)


def crowded(*, treasures=0, slots=3, exits=0, name="thing", description="plain"):
    """One hall with that many different treasures, and exits to that many cells."""
    hall = {
        "name": name,
        "description": description,
        "treasures": [f"t{n}" for n in range(1, treasures + 1)],
        "exits": [{"to": f"r{n}"} for n in range(1, exits + 1)],
    }
    cells = {
        f"r{n}": {"name": f"{name} {n}", "description": "A cell.", "exits": [{"to": "hall"}]}
        for n in range(1, exits + 1)
    }
    things = {
        f"t{n}": {"name": f"{name} {n}", "description": description[:400], "weight": 1}
        for n in range(1, treasures + 1)
    }
    return World.model_validate(
        {
            "title": "Crowded",
            "start": "hall",
            "backpack_slots": slots,
            "rooms": {"hall": hall, **cells},
            "treasures": things,
        }
    )


def arrive(world):
    return Scene(world, new_explorer(world))


def take(scene, name, dropping="lint"):
    slot, place = scene.backpack_menu.choose(dropping), scene.ground_menu.choose(name)
    return actions.swap(scene, slot, place).scene


def walk(scene, *ways):
    for way in ways:
        scene = actions.go(scene, scene.exit_menu.choose(way)).scene
    return scene


def names(treasures):
    return [treasure.name for treasure in treasures]


def census(scene):
    """Every treasure in the backpack and on the ground of every room, counted by name."""
    found = Counter(names(scene.backpack))
    for room in scene.world.rooms:
        there = replace(scene.explorer, visited={room: 0})
        found.update(names(Scene(scene.world, there).ground))
    return found
