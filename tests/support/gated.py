"""Random worlds with gates, and brute force by the real actions to judge them by."""

import random
from contextlib import suppress
from dataclasses import replace
from itertools import product

from game.checking.packing import LEAST_FAIR_CHANCE
from game.errors import Refusal
from game.exploring import actions
from game.exploring.belongings import treasure_ids
from game.exploring.consequences import conclude
from game.exploring.routes import waking_room
from game.world.loading import load_world
from game.world.validation import content_of, validate_world
from tests.support.worlds import arrive


def small_content(seed, *, rooms=4, treasures=3, extras=True, monsters=False, chutes=False):
    """`extras` are locks, darkness, hidden exits, more slots, copies and a weight limit."""
    pick = random.Random(seed)
    ids, names = [f"r{n}" for n in range(rooms)], [f"t{n}" for n in range(treasures)]

    def sometimes(chance=0.15):
        return extras and pick.random() < chance

    things = {n: {"name": n, "description": ".", "weight": pick.randint(1, 4)} for n in names}
    places = {r: {"name": r, "description": ".", "treasures": [], "exits": []} for r in ids}
    for name in [*names, *["lint"] * pick.randint(1, 3), *names[: sometimes()]]:
        places[pick.choice(ids)]["treasures"].append(name)
    content = {"title": "Small", "start": "r0", "backpack_slots": pick.randint(1, 2)}
    content |= {"rooms": places, "treasures": things, "monsters": {}}
    if sometimes():
        content["weight_limit"] = pick.randint(3, 6)
    if sometimes():
        things[pick.choice(names)]["adds_slots"] = 1
    if sometimes(0.3):
        things[pick.choice(names)]["light"] = True
        places[pick.choice(ids)]["dark"] = "Dark."
    if not sometimes():
        needs = [pick.choice(names), *["lint"] * sometimes()]
        content["goal"] = {"description": ".", "room": "r0", "needs": needs, "ending": "."}

    def plate_in(room):
        if not room["treasures"]:
            room["treasures"].append("lint")
        room.setdefault("plate", {"weight": pick.randint(1, 3), "place": len(room["treasures"])})

    def gate():
        match pick.randrange(5):
            case 0:
                return {"needs": pick.choice(names + ["lint"] * sometimes()), "each_time": True}
            case 1:
                return {"forbids": pick.choice(names)}
            case 2:
                return {"max_load": pick.randint(0, 4)}
            case 3:
                plate_in(places[holder := pick.choice(ids)])
                return {"held_by": holder}
        return {}

    pairs = [(pick.choice(ids[:n]), ids[n]) for n in range(1, rooms)]
    for near, far in pairs + [pick.sample(ids, 2) for _ in range(pick.randint(0, rooms // 2))]:
        both, onward, room = gate(), {}, places[near]
        if sometimes() and "needs" not in both:
            both |= {"max_load": pick.randint(2, 5)}
        if sometimes() and "needs" not in both and "forbids" not in both:
            pick.choice([both, onward])["needs"] = pick.choice(names)
        elif sometimes():
            onward["hidden"] = "light" if "dark" in room else "plate"
            plate_in(room)
        elif monsters and sometimes(0.4) and not content["monsters"]:
            things[pick.choice(names)]["weapon"] = {"damage_modifier": 9}
            content["monsters"]["m"] = {"name": "M", "description": ".", "hit_points": 70}
            content["monsters"]["m"]["loot"] = names[: sometimes(0.3)]
            room["monsters"], onward["guard"] = ["m"], "m"
        room["exits"].append({"to": far, **both, **onward})
        places[far]["exits"].append({"to": near, **both})
    if chutes:
        near, far = pick.sample(ids, 2)
        places[near]["exits"].append({"to": far})
    return content


def small_world(seed, **options):
    return validate_world(small_content(seed, **options))


def with_second_act(wings):
    """The bundled world, and a chain of small ones beyond its start. The goal is at the far end."""
    content = content_of(load_world())
    way_in = content["start"]
    for number, wing in enumerate(wings):
        wing = _renamed(wing, f"w{number}")
        for table in ("rooms", "treasures", "monsters"):
            content[table] |= wing[table]
        content["rooms"][way_in]["exits"].append({"to": wing["start"]})
        content["rooms"][wing["start"]]["exits"].append({"to": way_in})
        way_in = list(wing["rooms"])[-1]
        content["goal"] = wing["goal"]
    return validate_world(content)


def _renamed(content, prefix):
    ids = {name for table in ("rooms", "treasures", "monsters") for name in content[table]}

    def renamed(value):
        if isinstance(value, dict):
            return {renamed(key): renamed(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [renamed(inner) for inner in value]
        return f"{prefix}{value}" if value in ids else value

    return renamed(content)


def arrangement(scene):
    """Where the explorer and each treasure are, but for the order of places that are alike."""
    grounds = []
    for room_id, room in scene.world.rooms.items():
        ground = treasure_ids(scene.belongings.ground(room_id))
        grounds.append((room.plate and ground[room.plate.place - 1], *sorted(ground)))
    return scene.room_id, tuple(sorted(treasure_ids(scene.backpack_places))), tuple(grounds)


def gains(scene):
    """What stays done."""
    world, explorer = scene.world, scene.explorer
    links = (link for links in world.links.values() for link in links)
    return (
        frozenset(explorer.visited),
        frozenset(link.key for link in links if explorer.can_pass(link, world)),
        explorer.rooms_lit,
        explorer.grabbed.intersection(world.slot_bonuses),
        explorer.beaten,
        explorer.finished,
    )


def goes_and_swaps(scene):
    """Each that is not refused, as its action, its numbers and the scene afterwards."""
    swaps = product(scene.backpack_menu.numbers, scene.ground_menu.numbers)
    for action, numbers in (
        *((actions.go, (number,)) for number in scene.exit_menu.numbers),
        *((actions.swap, numbers) for numbers in swaps),
    ):
        with suppress(Refusal):
            yield action, numbers, action(scene, *numbers).scene


def _afterwards(scene):
    yield from (after for *_, after in goes_and_swaps(scene))
    world, explorer = scene.world, scene.explorer
    for monster_id, monster in scene.monsters.items():
        turn = explorer.turn + 1
        woken = replace(explorer, turn=turn, visited={**explorer.visited, waking_room(scene): turn})
        yield conclude(world, woken).scene
        if actions.chance_against(scene, monster) >= LEAST_FAIR_CHANCE:
            yield conclude(world, replace(explorer, beaten=(*explorer.beaten, monster_id))).scene


def every_state(first):
    """Scenes, nearest first, and for each the indexes of those that one move leads to."""
    scenes, indexes, onward = [first], {(arrangement(first), gains(first)): 0}, []
    for scene in scenes:
        onward.append(set())
        for after in _afterwards(scene):
            index = indexes.setdefault((arrangement(after), gains(after)), len(scenes))
            if index == len(scenes):
                scenes.append(after)
            onward[-1].add(index)
    return scenes, onward


def is_complete(scene):
    return bool(scene.explorer.finished) and len(scene.explorer.visited) == len(scene.world.rooms)


def can_always_be_completed(world):
    scenes, onward = every_state(arrive(world))
    safe = {at for at, scene in enumerate(scenes) if is_complete(scene)}
    while more := {at for at, after in enumerate(onward) if at not in safe and after & safe}:
        safe |= more
    return len(safe) == len(scenes)
