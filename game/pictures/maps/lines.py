"""Finds a course for each line on a map. Points are in half cells, so rooms are at even ones."""

from heapq import heappop, heappush
from itertools import pairwise

from game.pictures.maps.layout import SIDES, Cell, midpoint, step

Line = tuple[Cell, ...]

_TURN = 2
_SQUEEZE = 1
_BRANCH = 4
_CROSSING = 5
_DEAREST = 40
"""A line that costs more than this would be too hard to follow."""


class Lines:
    def __init__(self, rooms: set[Cell], columns: int, rows: int) -> None:
        self.drawn: list[Line] = []
        self._rooms = {midpoint(cell, cell) for cell in rooms}
        self._right, self._bottom = 2 * columns - 1, 2 * rows - 1
        self._owners: dict[Cell, Cell | None] = {}
        """The points in use, each with the one room whose other lines may branch off there."""
        self._straights: set[Cell] = set()
        self._stretches: set[Cell] = set()

    def is_clear(self, point: Cell) -> bool:
        return point not in self._owners and point not in self._rooms

    def claim(self, point: Cell) -> None:
        self._owners[point] = None

    def straight(self, a: Cell, b: Cell) -> None:
        """Between cells that touch."""
        self._straights.add(midpoint(a, b))
        self._add((midpoint(a, a), midpoint(a, b), midpoint(b, b)), midpoint(a, a))

    def winding(self, a: Cell, b: Cell) -> bool:
        """Around whatever is between two cells, if there is a way."""
        start, goal = midpoint(a, a), midpoint(b, b)
        queue: list[tuple[int, int, Line, Cell]] = [(0, 0, (start,), (0, 0))]
        settled: set[tuple[Cell, Cell]] = set()
        while queue:
            _, cost, line, heading = heappop(queue)
            if (point := line[-1]) == goal:
                self._add(line, start)
                return True
            if (point, heading) in settled:
                continue
            settled.add((point, heading))
            # Turning on top of another line would look like joining it.
            for turn in SIDES if self._owners.get(point, start) == start else (heading,):
                to = step(point, turn)
                if (to == goal or self._is_open(to)) and (to, turn) not in settled:
                    spent = cost + self._toll(point, to, start) + _TURN * (turn != heading)
                    least = spent + abs(to[0] - goal[0]) + abs(to[1] - goal[1])
                    if least <= _DEAREST:
                        heappush(queue, (least, spent, (*line, to), turn))
        return False

    def _is_open(self, point: Cell) -> bool:
        x, y = point
        return -1 <= x <= self._right and -1 <= y <= self._bottom and point not in self._rooms

    def _toll(self, point: Cell, to: Cell, start: Cell) -> int:
        foreign = [self._owners.get(end, start) != start for end in (point, to)]
        if midpoint(point, to) in self._stretches:
            return _DEAREST if any(foreign) else 1 + _BRANCH * (to in self._straights)
        squeezed = any(step(to, side) in self._rooms for side in SIDES)
        return 1 + _CROSSING * foreign[1] + _SQUEEZE * squeezed

    def _add(self, line: Line, owner: Cell | None) -> None:
        self.drawn.append(line)
        self._stretches.update(midpoint(a, b) for a, b in pairwise(line))
        for point in line[1:-1]:
            self._owners[point] = owner if self._owners.get(point, owner) == owner else None
