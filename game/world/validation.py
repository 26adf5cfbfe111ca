"""The one validator, for world files and for what players build in Discord alike."""

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from game.world.fields import KeyPath, KnownIds, Mistakes
from game.world.mistakes import explain
from game.world.model import World
from game.world.things import LINT_ID

TABLES = ("regions", "rooms", "treasures", "people", "monsters", "questions", "beasts")
MOST_ENTRIES = 5000
"""In each table."""

Content = dict[str, Any]
"""A world as its files spell it."""


def validate_world(content: Content) -> World:
    """Raises `Mistakes`, with every one of them."""
    world = _validate(content)
    things = (*world.treasures.values(), *world.people.values(), *world.monsters.values())
    if any(thing.room for thing in things) or any(room.entrance for room in world.rooms.values()):
        return _validate(_attached(content_of(world)))
    return world


def content_of(world: World) -> Content:
    return {table: {} for table in TABLES} | world.model_dump(exclude_defaults=True)


def _validate(content: Content) -> World:
    ids = {t: set(content[t]) if isinstance(content.get(t), dict) else set() for t in TABLES}
    found: list[tuple[KeyPath, str]] = [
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
        world = World.model_validate(content, context=KnownIds(ids))
    except ValidationError as error:
        found += (m for detail in error.errors(include_url=False) for m in explain(detail))
        raise Mistakes(found) from None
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
    for room_id, room in rooms.items():
        if way_in := room.pop("entrance", None):
            outside_id = way_in.pop("room")
            outside = rooms[outside_id]
            if "question" in way_in:
                riddle = {key: way_in.pop(key) for key in ("question", "answers")}
                riddle |= {"id": room_id, "name": way_in.get("description", room["name"])}
                outside.setdefault("riddles", []).append(riddle)
                way_in["awaits"] = {"solved": room_id}
            outside.setdefault("exits", []).append({"to": room_id, **way_in})
            room.setdefault("exits", []).append({"to": outside_id})
            room.setdefault("region", outside.get("region"))
    return content
