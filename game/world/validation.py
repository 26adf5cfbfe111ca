"""The one validator, for world files and players' creations alike."""

from collections.abc import Iterator

from game.words import clip, one_line
from game.world.fields import KnownIds
from game.world.model import World
from game.world.tables import Content, KeyPath, Mistake, Mistakes
from game.world.things import LINT_ID

TABLES = ("regions", "rooms", "treasures", "people", "monsters", "questions", "beasts")
MOST_ENTRIES = 5000
"""In each table."""


def validate_world(content: Content) -> World:
    """Raises `Mistakes`, with every one of them."""
    world = _validate(content)
    things = (*world.treasures.values(), *world.people.values(), *world.monsters.values())
    if any(thing.room for thing in things) or any(room.entrance for room in world.rooms.values()):
        world = _validate(_attached(content_of(world)))
    at_once = {world.start, *(door.to for door in world.rooms[world.start].exits if door.is_free)}
    if world.lane and world.lane not in at_once:
        problem = f"everybody must be able to walk in: give {world.start} a plain exit to it."
        raise Mistakes([(("lane",), problem)])
    return world


def content_of(world: World) -> Content:
    return {table: {} for table in TABLES} | world.as_content()


def _validate(content: Content) -> World:
    ids = {t: set(content[t]) if isinstance(content.get(t), dict) else set() for t in TABLES}
    found: list[Mistake] = [
        ((table,), f"has {len(ids[table]):,} entries; the limit is {MOST_ENTRIES:,}.")
        for table in TABLES
        if len(ids[table]) > MOST_ENTRIES
    ]
    if found:
        raise Mistakes(found)
    if LINT_ID in ids["treasures"]:
        found.append((("treasures", LINT_ID), "lint is built in; give this another id."))
    ids["treasures"].add(LINT_ID)
    ids["puzzles"] = set(_puzzle_ids(content))
    try:
        with KnownIds(ids).in_force():
            world = World.read(content)
    except Mistakes as error:
        found += error.found
    if found:
        raise Mistakes(found)
    return world


def _puzzle_ids(content: Content) -> Iterator[str]:
    """From content that may be of any shape, since it has not been validated yet."""
    for table, key in (("rooms", "scenery"), ("rooms", "riddles"), ("people", "trades")):
        entries = content.get(table)
        for entry in entries.values() if isinstance(entries, dict) else ():
            puzzles = entry.get(key) if isinstance(entry, dict) else None
            for puzzle in puzzles if isinstance(puzzles, list) else ():
                if isinstance(puzzle, dict) and isinstance(puzzle.get("id"), str):
                    yield puzzle["id"]


def _attached(content: Content) -> Content:
    """Writes whatever names its own place into the room that it names."""
    rooms = content["rooms"]
    for table in ("treasures", "people", "monsters"):
        for thing_id, thing in content[table].items():
            if room_id := thing.pop("room", None):
                rooms[room_id].setdefault(table, []).append(thing_id)
    lane = content.get("lane")
    lanes_own = len(rooms[lane].get("exits", ())) + ("entrance" in rooms[lane]) if lane else 0
    for room_id, room in rooms.items():
        if way_in := room.pop("entrance", None):
            outside_id = way_in.pop("room")
            outside = rooms[outside_id]
            if "question" in way_in:
                riddle = {key: way_in.pop(key) for key in ("question", "answers")}
                riddle |= {"id": room_id, "name": way_in.get("description", room["name"])}
                outside.setdefault("riddles", []).append(riddle)
                way_in["awaits"] = {"solved": room_id}
            exits = outside.setdefault("exits", [])
            # A card and a picture show only a room's first exits, so the lane's are its newest.
            exits.insert(lanes_own if outside_id == lane else len(exits), {"to": room_id, **way_in})
            room.setdefault("exits", []).append({"to": outside_id})
            room.setdefault("region", outside.get("region"))
    return content


def key_path(location: KeyPath) -> str:
    """As in rooms.porch.exits[2].to, with lists counted from 1."""
    path = ""
    for part in location:
        if isinstance(part, int):
            path += f"[{part + 1}]"
        else:
            path += "." + clip(one_line(part), 64)
    return path.removeprefix(".")
