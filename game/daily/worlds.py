"""A puzzle as an ordinary world, and a position in it as an ordinary scene."""

import re
from functools import lru_cache
from typing import Any

import tomli_w

from game.daily.dungeon import PRIZE, DungeonPosition, Forbids, Gate, HeldBy, Lock, MaxLoad, Needs
from game.daily.puzzle import Puzzle
from game.exploring.explorer import Explorer, Place
from game.exploring.scene import Scene
from game.world.model import World
from game.world.validation import Content, validate_world


@lru_cache(maxsize=16)
def world_of(puzzle: Puzzle) -> World:
    """Exits are in the order of `Dungeon.ways`."""
    return validate_world(_content(puzzle))


def world_file(puzzle: Puzzle) -> str:
    heading = f"# Daily puzzle {puzzle.number}. The fewest moves that finish it are {puzzle.par}."
    return f"{heading}\n{tomli_w.dumps(_content(puzzle))}"


def scene_at(puzzle: Puzzle, position: DungeonPosition) -> Scene:
    world, dungeon = world_of(puzzle), puzzle.dungeon
    holders = [
        (None, position.backpack),
        *((_room_id(puzzle, room), dungeon.lying_in(room, position)) for room in dungeon.rooms),
    ]
    keys = {piece.treasure: key for key, piece in world.pieces.items()}
    moved: dict[str, Place] = {
        keys[puzzle.short_name(treasure)]: (holder, number)
        for holder, treasures in holders
        for number, treasure in enumerate(treasures, 1)
        if treasure is not None
    }
    locks = (link.key for links in world.links.values() for link in links if link.exit.lock)
    explorer = Explorer(
        visited={_room_id(puzzle, position.room): 0},
        moved=moved,
        exits_taken=frozenset(locks if position.unlocked else ()),
    )
    return Scene(world, explorer)


def _content(puzzle: Puzzle) -> Content:
    dungeon = puzzle.dungeon
    return {
        "title": puzzle.title,
        "start": _room_id(puzzle, dungeon.start.room),
        "backpack_slots": len(dungeon.start.backpack),
        "goal": {
            "description": puzzle.errand.task,
            "room": _room_id(puzzle, dungeon.goal),
            "needs": puzzle.short_name(PRIZE),
            "ending": puzzle.errand.ending,
        },
        "rooms": {_room_id(puzzle, room): _room(puzzle, room) for room in dungeon.rooms},
        "treasures": {
            thing.id: {
                "name": thing.name,
                "short_name": thing.id,
                "description": thing.description,
                "weight": thing.weight,
                "sprite": thing.sprite,
                **({"colour": thing.colour} if thing.colour else {}),
            }
            for thing in puzzle.things
        },
    }


def _room_id(puzzle: Puzzle, room: int) -> str:
    return re.sub(r"\W+", "_", puzzle.rooms[room].lower())


def _room(puzzle: Puzzle, room: int) -> dict[str, Any]:
    dungeon = puzzle.dungeon
    table: dict[str, Any] = {
        "name": puzzle.rooms[room],
        "description": puzzle.description(room),
        "backdrop": puzzle.theme.backdrop,
        "treasures": list(map(puzzle.short_name, dungeon.lying_in(room, dungeon.start))),
        "exits": [
            {"to": _room_id(puzzle, sum(way.rooms) - room), **_gate(puzzle, way.gate)}
            for way in dungeon.ways(room).values()
        ],
    }
    for gate, fiction in puzzle.fictions.items():
        if isinstance(gate, HeldBy) and gate.room == room:
            table["plate"] = {"weight": gate.pounds, "description": fiction.plate}
    return table


def _gate(puzzle: Puzzle, gate: Gate | None) -> dict[str, Any]:
    if gate is None:
        return {}
    fiction = puzzle.fictions[gate]
    keys: dict[str, Any] = {"locked": fiction.text}
    if fiction.sprite.startswith("exits."):
        keys["look"] = fiction.sprite.removeprefix("exits.")
    match gate:
        case Lock(key):
            return keys | {"needs": puzzle.short_name(key)}
        case Needs(treasure):
            return keys | {"needs": puzzle.short_name(treasure), "each_time": True}
        case Forbids(treasure):
            return keys | {"forbids": puzzle.short_name(treasure)}
        case MaxLoad(pounds):
            return keys | {"max_load": pounds}
        case HeldBy(_, room):
            return keys | {"held_by": _room_id(puzzle, room)}
