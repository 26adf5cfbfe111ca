"""The one validator, for world files and players' creations alike, and its words for mistakes."""

import typing
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.language.speech import (
    say_as,
)
from game.words import clip, did_you_mean, listed, one_line, quoted
from game.world.fields import KeyPath, KnownIds, Mistakes
from game.world.model import World
from game.world.objections import Objection, words_of
from game.world.things import LINT_ID

TABLES = ("regions", "rooms", "treasures", "people", "monsters", "questions", "beasts")
MOST_ENTRIES = 5000
"""In each table."""

Content = dict[str, Any]
"""A world as its files spell it."""

_WANTED = {
    "string_type": "text in quotes",
    "int_type": "a whole number, without quotes",
    "float_type": "a number, without quotes",
    "finite_number": "an ordinary number",
    "bool_type": "true or false, without quotes",
    "list_type": "a list in [square brackets]",
    "dict_type": "a table",
    "model_type": "a table",
}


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
        elif part != "[key]":
            path += "." + clip(one_line(part), 64)
    return path.removeprefix(".")


def explain(error: ErrorDetails) -> list[tuple[KeyPath, str]]:
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, Mistakes):
        return [((*error["loc"], *below), problem) for below, problem in cause.found]
    return [(error["loc"], _problem(error))]


def _problem(error: ErrorDetails) -> str:
    limits = error.get("ctx", {})
    match error["type"]:
        case "missing":
            return Objection(lambda: say_as("objection", "is missing."))
        case "value_error":
            return words_of(limits["error"])
        case "extra_forbidden":
            *table, key = error["loc"]
            keys = _keys_of(tuple(table))
            hint = did_you_mean(str(key), keys) or f" The keys here are {listed(keys)}."
            return f"is not a known key.{hint}"
        case "greater_than_equal":
            return f"must be at least {limits['ge']:,.0f}, not {error['input']}."
        case "less_than_equal":
            figures = {"most": limits["le"], "number": error["input"]}
            return Objection(
                lambda: say_as("objection", "must be at most {most:,.0f}, not {number}.", **figures)
            )
        case "too_long":
            return f"has {len(error['input']):,} entries; the limit is {limits['max_length']:,}."
        case "literal_error":
            return f"must be {limits['expected']}, not {quoted(error['input'])}."
        case "too_short":
            return "must not be empty."
        case kind if kind in _WANTED:
            return f"must be {_WANTED[kind]}, not {quoted(error['input'])}."
        case _:
            return f"{error['msg']}."


def _keys_of(location: KeyPath) -> list[str]:
    """The keys that the table at this location may have."""
    model: type[BaseModel] = World
    parts = iter(location)
    for part in parts:
        if isinstance(part, str):
            annotation = model.model_fields[part].annotation
            if typing.get_origin(annotation) is dict:
                next(parts)  # An id, which could be mistaken for a key.
            model = _table_in(annotation) or model
    return list(model.model_fields)


def _table_in(annotation: object) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_table_in, typing.get_args(annotation))), None)
