"""Puts rooms on a grid one at a time, so that finding a room never moves another."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from math import dist
from typing import NamedTuple

Cell = tuple[int, int]

SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
AROUND = (*SIDES, (1, 1), (-1, 1), (1, -1), (-1, -1))

PAGE = (11, 11)
"""The columns and rows of the terminal's map."""
ROOMS_ON_A_PAGE = 64
"""So many are kept to one page. Later ones go wherever there is space."""

_START = (1, 0)
_NEARBY = [(x, y) for x, y in product(range(-2, 3), repeat=2) if x or y]
_LONGEST_REACH = 6
_ELBOW_ROOM = 16
"""Fewer free cells than this are a pocket, which a room that leads on should stay out of."""

# What counts against a cell. These were tuned on worlds explored in many different orders.
_DIAGONAL = 5.6
_CROWDED = 0.4
_SNUG = 0.1
_IN_THE_WAY = 1.5
_LAST_WAY_OUT = 15.0
_POCKET = 67.0
_DOWN = 0.2
_OUTWARD = 0.5
_APART = 7.2
_LOOP = 3.0


class Arrival(NamedTuple):
    """All that the layout is told about a room, which is only what its finder could see."""

    beside: tuple[int, ...]
    """The earlier rooms that it adjoins, by index. The first is the likeliest way in."""
    onward: int
    """How many of its exits may lead somewhere new."""


@lru_cache(maxsize=64)
def lay_out(arrivals: tuple[Arrival, ...], page: Cell = PAGE) -> tuple[Cell, ...]:
    grid = _Grid(page)
    for arrival in arrivals:
        grid.add(arrival)
    return tuple(grid.cells)


def step(cell: Cell, by: Cell) -> Cell:
    return cell[0] + by[0], cell[1] + by[1]


def touching(a: Cell, b: Cell) -> bool:
    return abs(a[0] - b[0]) <= 1 and abs(a[1] - b[1]) <= 1


def midpoint(a: Cell, b: Cell) -> Cell:
    """In half cells. Two diagonals cross when they share one."""
    return a[0] + b[0], a[1] + b[1]


class _Grid:
    def __init__(self, page: Cell) -> None:
        self.cells: list[Cell] = []
        self._page = frozenset(product(range(page[0]), range(page[1])))
        # A narrow page is long enough already.
        self._down = _DOWN * (PAGE[0] / page[0])
        self._onward: dict[Cell, int] = {}
        """For every room, how many neighbours it may still need."""
        self._crowding: defaultdict[Cell, float] = defaultdict(float)
        self._joins: set[Cell] = set()

    def add(self, arrival: Arrival) -> None:
        beside = [self.cells[index] for index in arrival.beside]
        for other in beside:
            self._onward[other] = max(0, self._onward[other] - 1)
        cell = self._best(beside or self.cells[-1:], arrival.onward) if self.cells else _START
        self.cells.append(cell)
        self._onward[cell] = arrival.onward
        self._joins.update(midpoint(cell, other) for other in beside if touching(cell, other))
        for x, y in _NEARBY:
            self._crowding[cell[0] + x, cell[1] + y] += 1 / (x * x + y * y)

    @property
    def _on_the_page(self) -> bool:
        return len(self.cells) < ROOMS_ON_A_PAGE

    def _is_free(self, cell: Cell) -> bool:
        return cell not in self._onward and (cell in self._page or not self._on_the_page)

    def _best(self, beside: list[Cell], onward: int) -> Cell:
        ranked = sorted((self._cost(c, beside, onward), c) for c in self._candidates(beside[0]))
        if not onward:
            return ranked[0][1]
        # Looking for pockets is the slow part, so it stops once no other cell could win.
        best = (float("inf"), ranked[0][1])
        for cost, cell in ranked:
            if cost >= best[0]:
                break
            best = min(best, (cost + _POCKET * (1 - self._space_at(cell) / _ELBOW_ROOM), cell))
        return best[1]

    def _candidates(self, origin: Cell) -> list[Cell]:
        """The free cells in the nearest ring that has any, and in the ring beyond."""
        found: list[Cell] = []
        for reach in range(1, _LONGEST_REACH + 1):
            enough = bool(found)
            found += filter(self._is_free, (step(origin, by) for by in _ring(reach)))
            if enough or len(found) > 3:
                break
        return found or [self._fresh_ground()]

    def _fresh_ground(self) -> Cell:
        """For a room too far from any space for a line to be worth following."""
        if self._on_the_page:
            return min(filter(self._is_free, self._page), key=lambda c: (self._crowding[c], c))
        return _START[0], max(y for _, y in self.cells) + _LONGEST_REACH

    def _cost(self, cell: Cell, beside: list[Cell], onward: int) -> float:
        origin, *others = beside
        (x, y), cost = cell, 0.0
        if not touching(cell, origin) or midpoint(cell, origin) in self._joins:
            cost += _APART * (1 + dist(cell, origin))
        if x != origin[0] and y != origin[1]:
            cost += _DIAGONAL
        cost += sum(_LOOP * min(dist(cell, other), 4) for other in others[:4])
        # Dead ends are tucked into corners, which saves the open ground for rooms that lead on.
        cost += self._crowding[cell] * (_CROWDED if onward else -_SNUG)
        cost += self._down * y if self._on_the_page else _OUTWARD * dist(cell, _START)
        if onward:
            cost += _LAST_WAY_OUT * max(0, min(onward, 5) - sum(1 for _ in self._openings(cell)))
        for dx, dy in AROUND:
            if needed := self._onward.get(other := (x + dx, y + dy)):
                left = sum(opening != cell for opening in self._openings(other))
                cost += _IN_THE_WAY * needed / (left + 1) + _LAST_WAY_OUT * (left < needed)
        return cost

    def _openings(self, cell: Cell) -> Iterator[Cell]:
        x, y = cell
        for dx, dy in AROUND:
            if self._is_free(to := (x + dx, y + dy)) and midpoint(cell, to) not in self._joins:
                yield to

    def _space_at(self, cell: Cell) -> int:
        queue, found = [cell], {cell}
        for x, y in queue:
            for dx, dy in SIDES:
                if (to := (x + dx, y + dy)) not in found and self._is_free(to):
                    found.add(to)
                    queue.append(to)
            if len(found) >= _ELBOW_ROOM:
                return _ELBOW_ROOM
        return len(found)


@cache
def _ring(reach: int) -> list[Cell]:
    square = product(range(-reach, reach + 1), repeat=2)
    return [(x, y) for x, y in square if reach in (abs(x), abs(y))]
