"""A puzzle as one line of a volume. The fields are parted by bars:

theme, title, par, slots, start and goal    farm|Honk|9|2|0|4
treasures, the prize first                  marrow;baguette;tub
rooms, with what lies in each               0:Yard;1:Barn:tub:lint
passages, with any gate and its figures     0:1;1:4:forbids:baguette;3:4:held_by:flap:2:1
"""

from msgspec.structs import astuple

from game.daily.dungeon import (
    Dungeon,
    DungeonPosition,
    Forbids,
    Gate,
    HeldBy,
    Lock,
    MaxLoad,
    Needs,
    Passage,
)
from game.daily.puzzle import Puzzle
from game.daily.themes import Fiction, Theme, load_theme
from game.world.things import LINT_ID

_KINDS = {Lock: "lock", Needs: "needs", Forbids: "forbids", MaxLoad: "max_load", HeldBy: "held_by"}


def write_line(puzzle: Puzzle) -> str:
    dungeon, start = puzzle.dungeon, puzzle.dungeon.start
    head = puzzle.theme.id, puzzle.title, puzzle.par, len(start.backpack), start.room, dungeon.goal
    things = [(thing.id,) for thing in puzzle.things]
    rooms = [
        (room, puzzle.rooms[room], *map(puzzle.id_of, dungeon.lying_in(room, start)))
        for room in dungeon.rooms
    ]
    passages = [(*passage.rooms, *_spelt(puzzle, passage.gate)) for passage in dungeon.passages]
    lists = (";".join(":".join(map(str, e)) for e in each) for each in (things, rooms, passages))
    return "|".join([*map(str, head), *lists])


def read_line(line: str, number: int) -> Puzzle:
    theme_id, title, par, slots, start, goal, treasures, rooms, ways = line.split("|")
    theme, ids = load_theme(theme_id), treasures.split(";")
    names: dict[int, str] = {}
    places: list[int] = []
    ground: list[int | None] = []
    for cell, name, *lying in (room.split(":") for room in rooms.split(";")):
        names[int(cell)] = name
        places += [int(cell)] * len(lying)
        ground += [None if thing == LINT_ID else ids.index(thing) for thing in lying]
    passages, fictions = [], {}
    for one, other, *spelt in (way.split(":") for way in ways.split(";")):
        gate, fiction = _gate(theme, ids, *spelt) if spelt else (None, None)
        passages.append(Passage((int(one), int(other)), gate))
        if gate and fiction:
            fictions[gate] = fiction
    things = tuple(theme.treasures[thing] for thing in ids)
    dungeon = Dungeon(
        tuple(passages),
        tuple(places),
        tuple(thing.weight for thing in things),
        DungeonPosition(int(start), (None,) * int(slots), tuple(ground)),
        int(goal),
    )
    return Puzzle(number, title, int(par), dungeon, theme, names, things, fictions)


def _spelt(puzzle: Puzzle, gate: Gate | None) -> tuple[str | int, ...]:
    if gate is None:
        return ()
    figures = astuple(gate) if isinstance(gate, MaxLoad | HeldBy) else ()
    return _KINDS[type(gate)], puzzle.fictions[gate].id, *figures


def _gate(
    theme: Theme, ids: list[str], kind: str, name: str, *figures: str
) -> tuple[Gate, Fiction | None]:
    match kind:
        case "lock":
            return Lock(ids.index(name)), theme.treasures[name].lock
        case "needs":
            return Needs(ids.index(name)), theme.treasures[name].needs
        case "forbids":
            return Forbids(ids.index(name)), theme.treasures[name].forbids
        case "max_load":
            return MaxLoad(*map(int, figures)), theme.loads[name]
        case _:
            return HeldBy(*map(int, figures)), theme.plates[name]
