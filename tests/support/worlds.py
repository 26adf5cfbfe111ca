import random
from collections import Counter
from dataclasses import replace

from msgspec.structs import asdict

from game.checking.player import WALKTHROUGH_SEED
from game.dice import SeededDice, seed_stream
from game.exploring import actions, arrival, fighting, solving
from game.exploring.belongings import Belongings, treasure_ids
from game.world.loading import load_world
from game.world.model import World
from game.world.tables import WorldTable
from tests.support import FIXTURES

YARD_PATH = FIXTURES / "yard.toml"


def yard():
    return load_world(YARD_PATH)


def spelt_out(value):
    """As a file would have it that left nothing to a default."""
    if isinstance(value, WorldTable):
        value = asdict(value)
    if isinstance(value, dict):
        return {key: spelt_out(each) for key, each in value.items()}
    return list(map(spelt_out, value)) if isinstance(value, list) else value


def edited(world, edit):
    """A copy of the world, after `edit` has changed its data in place."""
    data = spelt_out(world)
    edit(data)
    return World.read(data)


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
    return World.read(
        {
            "title": "Crowded",
            "start": "hall",
            "backpack_slots": slots,
            "rooms": {"hall": hall, **cells},
            "treasures": things,
        }
    )


def arrive(world, saved=None):
    return arrival.arrive(world, saved).scene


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
    """Every treasure in the backpack, on any ground or still to be won, counted by id."""
    beaten = tuple(dict.fromkeys([*scene.explorer.beaten, *scene.world.monsters]))
    belongings = Belongings(scene.world, replace(scene.explorer, beaten=beaten))
    places = [
        *belongings.backpack,
        *(p for room in scene.world.rooms for p in belongings.ground(room)),
    ]
    return Counter(treasure_ids(places))


def crypt():
    return load_world(FIXTURES / "crypt.toml")


def replay(world, moves):
    """The scene after each of a walkthrough's moves, starting with the scene before any."""
    scene, seeds = arrive(world), seed_stream(WALKTHROUGH_SEED)
    yield scene
    for move in moves:
        scene = played(scene, move, seeds).scene
        yield scene


def played(scene, move, seeds):
    match move.action, move.numbers:
        case "fight", [number]:
            return actions.fight(scene, number, "Ada", SeededDice(seeds()))
        case "try_on", [number, slot]:
            return fighting.try_on(scene, list(scene.monsters)[number - 1], slot)
        case "search", [number]:
            return solving.search(scene, scene.scenery[number - len(scene.things) - 1])
        case "answer", [number]:
            return solving.answer(scene, number, scene.riddles[number - 1].answers[0])
        case "offer", numbers:
            return solving.offer(scene, *numbers)
    return getattr(actions, move.action)(scene, *move.numbers)


def sprawling(size, seed=0):
    """A random tree of rooms, with a key, a guard, a plate or darkness at every few doors."""
    pick = random.Random(seed)
    thing = {"description": "Generated.", "weight": 1}
    rooms = {"r0": {"name": "Room 0", "description": "Start.", "treasures": ["lamp"], "exits": []}}
    treasures, monsters = {"lamp": {**thing, "name": "a lamp", "light": True}}, {}
    for n in range(1, size):
        parent_id, elsewhere = (f"r{pick.randrange(max(0, n - 30), n)}" for _ in range(2))
        parent, door, kind = rooms[parent_id], {"to": f"r{n}"}, pick.randrange(8)
        treasures[f"t{n}"] = {**thing, "name": f"thing {n}", "weight": pick.randrange(20)}
        rooms[elsewhere]["treasures"].append(f"t{n}")
        if kind == 0:
            door["needs"] = [f"t{n}", "lamp"]
        elif kind == 1:
            treasures[f"t{n}"]["weapon"] = {"damage_modifier": pick.randrange(9)}
            monsters[f"m{n}"] = {
                "name": f"M{n}",
                "description": ".",
                "hit_points": pick.randrange(20, 50),
            }
            parent.setdefault("monsters", []).append(door.setdefault("guard", f"m{n}"))
        elif kind == 2 and "plate" not in parent:
            treasures[f"t{n}"]["weight"] = 30
            parent["plate"], door["hidden"] = {"weight": 30}, "plate"
        elif kind == 3:
            parent["dark"], door["hidden"] = "Dark.", "light"
        parent["exits"].append(door)
        back = [{"to": parent_id}]
        rooms[f"r{n}"] = {
            "name": f"Room {n}",
            "description": ".",
            "treasures": ["lint"],
            "exits": back,
        }
    return World.read(
        {
            "title": "Sprawl",
            "start": "r0",
            "weight_limit": 35,
            "rooms": rooms,
            "treasures": treasures,
            "monsters": monsters,
        }
    )


def ferry():
    return load_world(FIXTURES / "ferry.toml")


def fair():
    return load_world(FIXTURES / "fair.toml")
