"""Worlds of thousands of rooms, as their files would spell them."""

import json
import tomllib

from game.world.loading import BUNDLED_WORLD, load_world
from game.world.validation import content_of
from tests.support.worlds import sprawling

_PLAYED = {
    "rooms": {"name", "dark", "plate", "treasures", "monsters", "exits"},
    "treasures": {"name", "weight", "light", "weapon", "armour", "adds_slots"},
    "monsters": {"name", "hit_points", "strength", "skill", "armor_class", "loot", "ways_past"},
}


def first_act():
    """Its 50 rooms as they bear on a proof. With all its text, 100 would be over the limit."""
    content = content_of(load_world())
    act = {key: content[key] for key in ("title", "start", "weight_limit", "goal")}
    for table, keys in _PLAYED.items():
        act[table] = {
            name: {"description": ".", **{key: entry[key] for key in entry if key in keys}}
            for name, entry in content[table].items()
        }
    later = set(_rooms_in("act2-*.toml"))
    act["rooms"] = {name: room for name, room in act["rooms"].items() if name not in later}
    for room in act["rooms"].values():
        room["exits"] = [
            {key: door[key] for key in door if key in ("to", "needs", "guard", "hidden")}
            for door in room["exits"]
            if door["to"] not in later
        ]
    return act


def _rooms_in(pattern):
    for file in BUNDLED_WORLD.glob(pattern):
        yield from tomllib.loads(file.read_text("utf-8")).get("rooms", {})


def chained(copies):
    """Copies of the first act, each behind a door that needs what the goal of the last one did.

    Each has its own rooms, monsters and keys. The other treasures are copies of the same ones,
    since a world may define only 5,000.
    """
    act = first_act()
    rooms, goal = act["rooms"], act["goal"]
    keys = {
        key for room in rooms.values() for door in room["exits"] for key in door.get("needs", ())
    }
    monsters = {name for room in rooms.values() for name in room.get("monsters", ())}
    act["monsters"] = {name: act["monsters"][name] for name in act["monsters"] if name in monsters}
    treasures = keys.union(goal["needs"]) - {"lint"}
    own = {"to": rooms, "room": rooms, "start": rooms, "rooms": rooms, "guard": monsters}
    own |= {"monsters": monsters, "needs": treasures, "treasures": treasures, "loot": treasures}
    content = {**act, "rooms": {}, "treasures": {}, "monsters": {}}
    for number in range(copies):
        copy = _numbered(act, own, number)
        for table in _PLAYED:
            content[table] |= copy[table]
        if number:
            end, needs = content["goal"]["room"], content["goal"]["needs"]
            content["rooms"][end]["exits"].append({"to": copy["start"], "needs": needs})
            content["rooms"][copy["start"]]["exits"].append({"to": end})
        else:
            content["start"] = copy["start"]
        content["goal"] = copy["goal"]
    return content


def _numbered(value, own, number, ids=()):
    if isinstance(value, dict):
        return {
            _numbered(key, own, number, ids): _numbered(
                inner, own, number, () if key in ids else own.get(key, ())
            )
            for key, inner in value.items()
        }
    if isinstance(value, list):
        return [_numbered(inner, own, number, ids) for inner in value]
    return f"{value}-{number}" if value in ids else value


def sprawl(size, *, gates=0, seed=0):
    """`sprawling`, with that many narrow doors, evenly spread, that anything it needs can pass."""
    content = content_of(sprawling(size, seed))
    for number in range(1, gates + 1):
        inner = f"r{number * size // (gates + 1)}"
        back = content["rooms"][inner]["exits"][0]
        onward = next(door for door in content["rooms"][back["to"]]["exits"] if door["to"] == inner)
        back["max_load"] = onward["max_load"] = 32
    return content


def divided(content, gates, **gate):
    """With that many gates, evenly spread along the way from the start to the furthest room.

    Each is on a loop: a passage beside it, with the same gate, leads to the same room.
    """
    rooms, came_from = content["rooms"], {content["start"]: None}
    for near in (queue := [content["start"]]):
        for door in rooms[near]["exits"]:
            if door["to"] not in came_from:
                came_from[door["to"]] = near
                queue.append(door["to"])
    doorways, far = [], queue[-1]
    while near := came_from[far]:
        sides = [
            d for a, b in ((near, far), (far, near)) for d in rooms[a]["exits"] if d["to"] == b
        ]
        is_free = not any(d.get(key) for d in sides for key in ("needs", "guard", "hidden"))
        if is_free:
            doorways.append((near, far, sides))
        far = near
    for number in range(1, gates + 1):
        near, far, sides = doorways[number * len(doorways) // (gates + 1)]
        for door in sides:
            door |= gate
        passage, exits = f"passage-{number}", [{"to": near, **gate}, {"to": far}]
        rooms[passage] = {"name": "Passage", "description": ".", "exits": exits}
        rooms[near]["exits"].append({"to": passage, **gate})
        rooms[far]["exits"].append({"to": passage})
    return content


def as_toml(content):
    lines = [f"{key} = {_inline(value)}" for key, value in content.items() if key not in _PLAYED]
    for table in _PLAYED:
        for name, entry in content[table].items():
            lines += [f"[{table}.{name}]", *(f"{k} = {_inline(v)}" for k, v in entry.items())]
    return "\n".join(lines)


def _inline(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_inline(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return json.dumps(value, ensure_ascii=False)
