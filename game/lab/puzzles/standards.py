"""What a dungeon must be, to be given a day."""

from collections.abc import Hashable
from functools import cache

from msgspec import Struct

from game.daily.dungeon import (
    PRIZE,
    Dungeon,
    DungeonPosition,
    Forbids,
    Go,
    HeldBy,
    Lock,
    MaxLoad,
    Needs,
    SlotSwap,
)
from game.daily.search import Distances

_LEAST_SWAPPING = 0.3


class Standard(Struct, frozen=True):
    par: range
    rooms: range
    treasures: range
    gates: range
    """A lock counts as one."""
    idle_treasures: int = 0
    """How many the solution may leave alone."""
    loops: int = 1
    """At least. With one, there is a route to choose."""
    takes_up_again: bool = True


def _span(lowest: int, highest: int) -> range:
    return range(lowest, highest + 1)


WEEK = (
    Standard(_span(9, 13), _span(5, 6), _span(3, 3), _span(1, 2), 1, 0, takes_up_again=False),
    Standard(_span(12, 16), _span(5, 6), _span(3, 3), _span(2, 3), takes_up_again=False),
    Standard(_span(14, 19), _span(5, 7), _span(3, 3), _span(3, 4)),
    Standard(_span(16, 22), _span(6, 7), _span(3, 4), _span(3, 4)),
    Standard(_span(18, 25), _span(6, 8), _span(3, 4), _span(3, 5)),
    Standard(_span(20, 28), _span(6, 8), _span(4, 4), _span(4, 5)),
    Standard(_span(22, 32), _span(7, 9), _span(4, 5), _span(4, 6), 1),
)
"""From Monday."""


def is_lively(dungeon: Dungeon, distances: Distances, standard: Standard) -> bool:
    """The solution is not all walking, fills the backpack, and has a use for nearly everything."""
    moves = distances.solution(dungeon.start)
    steps = list(zip(dungeon.replay(moves), moves, strict=False))
    taken = [dungeon.traded(at, move)[1] for at, move in steps if isinstance(move, SlotSwap)]
    crossed = {
        dungeon.ways(at.room)[move.direction].gate for at, move in steps if isinstance(move, Go)
    }
    visited = {dungeon.goal} | {at.room for at, _ in steps}
    return (
        len(taken) >= _LEAST_SWAPPING * len(moves)
        and any(None not in at.backpack for at, _ in steps)
        and crossed.issuperset(dungeon.gates)
        and len(dungeon.rooms) - len(visited) <= 1
        and len(set(range(len(dungeon.weights))) - set(taken)) <= standard.idle_treasures
    )


def must_take_up_again(dungeon: Dungeon, distances: Distances) -> bool:
    """Whether every shortest solution takes up something that it has put down."""

    @cache
    def can_avoid(position: DungeonPosition, put_down: frozenset[int | None]) -> bool:
        for move in distances.best_moves(position):
            swap = dungeon.traded(position, move) if isinstance(move, SlotSwap) else (None, None)
            if swap[1] not in put_down and can_avoid(
                dungeon.after(position, move), put_down | {swap[0]} - {None}
            ):
                return True
        return dungeon.is_solved(position)

    return not can_avoid(dungeon.start, frozenset())


def likeness(dungeon: Dungeon) -> Hashable:
    """The same for dungeons that differ only in names, weights or how they lie on the grid.

    Rooms and treasures are the points of a graph. Each is coloured by what it is, and then again
    and again by the colours around it.
    """
    start = dungeon.start
    links: list[tuple[Hashable, int, Hashable]] = []
    for place, (room, treasure) in enumerate(zip(dungeon.places, start.ground, strict=True)):
        links.append((("place", place), 0, room))
        if treasure is not None:
            links.append((("place", place), 1, ("treasure", treasure)))
    for passage in dungeon.passages:
        links += [(passage, 2, room) for room in passage.rooms]
        match gate := passage.gate:
            case None:
                pass
            case MaxLoad():
                links.append((passage, 3, passage))
            case HeldBy():
                links.append((passage, 4, ("place", dungeon.places.index(gate.room))))
            case _:
                kind = (Lock, Needs, Forbids).index(type(gate))
                links.append((passage, 5 + kind, ("treasure", gate.treasure)))
    links += [(start.room, 8, start.room), (dungeon.goal, 9, ("treasure", PRIZE))]
    links += [(end, kind, point) for point, kind, end in links]
    colours = {point: 0 for point, _, _ in links}
    for _ in dungeon.rooms:
        colours = {
            point: hash(tuple(sorted((kind, colours[end]) for p, kind, end in links if p == point)))
            for point in colours
        }
    return tuple(sorted(colours.values()))
