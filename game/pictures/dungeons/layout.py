"""Where each part of the daily puzzle's picture goes."""

from collections.abc import Iterator
from typing import NamedTuple

from game.daily.dungeon import SIDE, Dungeon

WIDTH = 256
ROOM = 58
"""The side of a room, with its frame."""
BANNER = 12
FLOOR = 37
"""How far down a room its floor begins."""
SIGN_WIDTH, SIGN_HEIGHT = 36, 28
FOOTER = 35

_ACROSS, _DOWN = 38, 34
_MARGIN = 4
_PATH = 14

Point = tuple[int, int]
Box = tuple[int, int, int, int]


class Footpath(NamedTuple):
    path: Box
    foot: Point
    """Where a keeper stands."""
    speaks: str
    """The side of the keeper that its sign is on: above, left or right."""


class Grid:
    """Rows and columns with no room in them take no space."""

    def __init__(self, dungeon: Dungeon) -> None:
        rows, columns = zip(*(divmod(room, SIDE) for room in dungeon.rooms), strict=True)
        self.rows = range(min(rows), max(rows) + 1)
        self.columns = range(min(columns), max(columns) + 1)
        self.footer = 2 * _MARGIN + len(self.rows) * (ROOM + _DOWN) - _DOWN
        self.height = self.footer + FOOTER
        self._rooms = dungeon.rooms
        self._left = (WIDTH - len(self.columns) * (ROOM + _ACROSS) + _ACROSS) // 2

    def corner(self, room: int) -> Point:
        row, column = divmod(room, SIDE)
        return (
            self._left + (column - self.columns.start) * (ROOM + _ACROSS),
            _MARGIN + (row - self.rows.start) * (ROOM + _DOWN),
        )

    def clearings(self) -> Iterator[tuple[Point, int]]:
        """The middle and width of each space that no room, path or sign can be in."""
        for row in self.rows:
            y = self.corner(row * SIDE)[1] + ROOM // 2
            for room in (row * SIDE + column for column in self.columns):
                if room not in self._rooms:
                    yield (self.corner(room)[0] + ROOM // 2, y), ROOM + _ACROSS // 2
            if len(self.columns) < SIDE:
                x = self._left // 2
                yield (WIDTH - x if row % 2 else x, y), self._left - 6

    def way(self, rooms: tuple[int, int]) -> Footpath:
        x, y = self.corner(rooms[0])
        if rooms[1] == rooms[0] + 1:
            left, bottom = x + ROOM, y + ROOM - 3
            path = left, bottom - _PATH, left + _ACROSS, bottom
            return Footpath(path, (left + _ACROSS // 2, bottom - 2), "above")
        # The last column's signs face inwards, to stay in the picture.
        is_last = rooms[0] % SIDE == self.columns[-1]
        middle, top = x + (ROOM - 18 if is_last else 18), y + ROOM
        path = middle - _PATH // 2, top, middle + _PATH // 2, top + _DOWN
        return Footpath(path, (middle, top + _DOWN // 2), "left" if is_last else "right")
