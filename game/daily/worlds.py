"""A puzzle as an ordinary world, and a position in it as an ordinary scene."""

import re
from functools import lru_cache
from typing import Any

import tomli_w

from game.daily.dungeon import PRIZE, DungeonPosition, Forbids, Gate, HeldBy, Lock, MaxLoad, Needs
from game.daily.puzzle import Puzzle
from game.daily.translating import in_language, said_in
from game.exploring.explorer import Explorer, Place
from game.exploring.scene import Scene
from game.language.nouns import Noun
from game.language.speech import spoken
from game.language.templates import Entries
from game.world.model import World
from game.world.tables import Content
from game.world.translating import translated, with_translations
from game.world.translations import Translations
from game.world.validation import validate_world
from game.world.wordings import Wording, wordings


@lru_cache(maxsize=16)
def world_of(puzzle: Puzzle) -> World:
    """Exits are in the order of `Dungeon.ways`."""
    world = validate_world(_content(puzzle.written))
    if puzzle.source is None:
        return world
    return translated(with_translations(world, _AsItsThemeHasIt(puzzle, world)), spoken())


class _AsItsThemeHasIt(Translations):
    """The world's translation into the language that the puzzle is in."""

    def __init__(self, puzzle: Puzzle, world: World) -> None:
        super().__init__({spoken(): []})
        self._puzzle, self._world = puzzle, world

    def entries(self, code: str) -> Entries:
        return {
            (each.context, each.source): (said,)
            for each in wordings(self._world)
            if (said := self._said(each)) is not each.source
        }

    def _said(self, wording: Wording) -> str:
        theme = self._puzzle.theme
        said = said_in(theme, wording.source)
        if wording.field != "Treasure.name" or not isinstance(said, Noun):
            return said
        return Noun(said, {**said.forms, "short": said_in(theme, wording.table.short_name)})


def world_file(puzzle: Puzzle) -> str:
    heading = f"# Daily puzzle {puzzle.number}. The fewest moves that finish it are {puzzle.par}."
    return f"{heading}\n{tomli_w.dumps(_content(puzzle))}"


def scene_at(puzzle: Puzzle, position: DungeonPosition) -> Scene:
    world, dungeon = world_of(in_language(puzzle)), puzzle.dungeon
    holders = [
        (None, position.backpack),
        *((_room_id(puzzle, room), dungeon.lying_in(room, position)) for room in dungeon.rooms),
    ]
    keys = {piece.treasure: key for key, piece in world.pieces.items()}
    moved: dict[str, Place] = {
        keys[puzzle.id_of(treasure)]: (holder, number)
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
            "needs": puzzle.id_of(PRIZE),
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
    return re.sub(r"\W+", "_", puzzle.written.rooms[room].lower())


def _room(puzzle: Puzzle, room: int) -> dict[str, Any]:
    dungeon = puzzle.dungeon
    table: dict[str, Any] = {
        "name": puzzle.rooms[room],
        "description": puzzle.description(room),
        "backdrop": puzzle.theme.backdrop,
        "treasures": list(map(puzzle.id_of, dungeon.lying_in(room, dungeon.start))),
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
            return keys | {"needs": puzzle.id_of(key)}
        case Needs(treasure):
            return keys | {"needs": puzzle.id_of(treasure), "each_time": True}
        case Forbids(treasure):
            return keys | {"forbids": puzzle.id_of(treasure)}
        case MaxLoad(pounds):
            return keys | {"max_load": pounds}
        case HeldBy(_, room):
            return keys | {"held_by": _room_id(puzzle, room)}
