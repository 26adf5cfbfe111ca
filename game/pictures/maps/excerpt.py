"""The part of a chart that fits on one page, with a place found for every line and stub."""

from collections import Counter
from collections.abc import Sequence
from math import dist
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.pictures.maps.chart import Chart, ChartedRoom, Crossing, GatedPairs, LooseEnd
from game.pictures.maps.layout import AROUND, Cell, midpoint, step, touching
from game.pictures.maps.lines import Line, Lines

Sign = LooseEnd | Literal["distant"]
"""Distant is a known passage whose line is too long or tangled to draw."""

_MOST_WINDING = 12
"""More would be a tangle. The explorer's own are always tried."""


class Mark(Struct, frozen=True):
    sign: Sign
    room: Cell
    cell: Cell | None
    """The empty cell that the stub points into. None if there is none to spare."""


class Excerpt(Struct, frozen=True):
    """Cells are counted from its own top left corner."""

    columns: int
    rows: int
    rooms: tuple[ChartedRoom, ...]
    lines: tuple[Line, ...]
    marks: tuple[Mark, ...]
    more: tuple[Cell, ...]
    """The directions in which rooms are left off."""
    distant: tuple[int, ...]
    """The numbers of the rooms that the explorer's own distant passages lead to."""
    gates: tuple[tuple[Cell, Crossing], ...] = ()
    """Each is at a point of its line."""


def excerpt(chart: Chart, columns: int, rows: int) -> Excerpt:
    """The whole chart if it fits, and otherwise the part around the explorer."""
    x, y = chart.room(chart.here).cell
    xs, ys = zip(*(room.cell for room in chart.rooms), strict=True)
    left, top = _window(min(xs), max(xs), x, columns), _window(min(ys), max(ys), y, rows)
    cells = {room.number: step(room.cell, (-left, -top)) for room in chart.rooms}
    shown = {n: (x, y) for n, (x, y) in cells.items() if 0 <= x < columns and 0 <= y < rows}
    rooms = [replace(chart.room(number), cell=cell) for number, cell in shown.items()]
    lines = Lines(set(shown.values()), columns, rows)
    undrawn = connect(chart.connections, chart.here, cells, shown, lines)
    signs: dict[Cell, list[Sign]] = {
        room.cell: [*room.loose_ends]
        for room in sorted(rooms, key=lambda r: r.number != chart.here)
    }
    for number in sorted(shown.keys() & {end for pair in undrawn for end in pair}):
        signs[cells[number]].append("distant")
    beyond = {
        (-1, 0): min(xs) < left,
        (1, 0): max(xs) >= left + columns,
        (0, -1): min(ys) < top,
        (0, 1): max(ys) >= top + rows,
    }
    marks = _marks(signs, lines, columns, rows)
    more = tuple(side for side, cut in beyond.items() if cut)
    distant = sorted(b if a == chart.here else a for a, b in undrawn if chart.here in (a, b))
    whole = Excerpt(columns, rows, tuple(rooms), tuple(lines.drawn), marks, more, tuple(distant))
    page = whole if more else _trimmed(whole)
    placed = {room.number: room.cell for room in page.rooms}
    return replace(page, gates=gate_points(chart.gates, placed, page.lines))


def gate_points(
    gates: GatedPairs, cells: dict[int, Cell], lines: Sequence[Line]
) -> tuple[tuple[Cell, Crossing], ...]:
    """By the far end of each line, since lines can share a trunk at the near one."""
    points = {frozenset((line[0], line[-1])): line[-2] for line in lines}
    ends = (
        (frozenset(midpoint(cells[at], cells[at]) for at in pair if at in cells), crossing)
        for pair, crossing in gates
    )
    return tuple((points[both], crossing) for both, crossing in ends if both in points)


def _window(low: int, high: int, here: int, length: int) -> int:
    if (spare := length - (high - low + 1)) >= 0:
        return low - spare // 2
    return min(max(here - length // 2, low - 1), high + 2 - length)


def connect(
    connections: Sequence[tuple[int, int]],
    here: int | None,
    cells: dict[int, Cell],
    shown: dict[int, Cell],
    lines: Lines,
) -> list[tuple[int, int]]:
    """Draws the connections that it can, and returns the rest."""
    busyness = Counter(end for pair in connections for end in pair)
    apart = []
    for pair in connections:
        # Lines start at their busier end, because lines with one start can share a trunk.
        a, b = sorted(pair, key=busyness.__getitem__, reverse=True)
        if a in shown or b in shown:
            if touching(cells[a], cells[b]) and lines.is_clear(midpoint(cells[a], cells[b])):
                lines.straight(cells[a], cells[b])
            else:
                apart.append((a, b))
    apart.sort(key=lambda pair: (here not in pair, dist(cells[pair[0]], cells[pair[1]])))
    undrawn = []
    tries = 0
    for a, b in apart:
        in_view = a in shown and b in shown
        tries += in_view
        worth_trying = in_view and (tries <= _MOST_WINDING or here in (a, b))
        if not (worth_trying and lines.winding(cells[a], cells[b])):
            undrawn.append((a, b))
    return undrawn


def _marks(
    signs: dict[Cell, list[Sign]], lines: Lines, columns: int, rows: int
) -> tuple[Mark, ...]:
    def claim_beside(room: Cell) -> Cell | None:
        free = [
            (x, y)
            for x, y in (step(room, by) for by in AROUND)
            if 0 <= x < columns and 0 <= y < rows
            if lines.is_clear((2 * x, 2 * y)) and lines.is_clear(midpoint(room, (x, y)))
        ]
        if not free:
            return None
        cell = min(free, key=lambda c: (dist(c, room), sum(step(c, by) in signs for by in AROUND)))
        lines.claim(midpoint(cell, cell))
        lines.claim(midpoint(room, cell))
        return cell

    # Every room gets one stub of each kind before any gets a second.
    turns = [
        (wanted[:at].count(sign), room, sign)
        for room, wanted in signs.items()
        for at, sign in enumerate(wanted)
    ]
    marks = []
    for repeat, room, sign in sorted(turns, key=lambda turn: turn[0]):
        cell = None if sign == "distant" else claim_beside(room)
        if cell or not repeat:
            marks.append(Mark(sign, room, cell))
    return tuple(marks)


def _trimmed(page: Excerpt) -> Excerpt:
    points = [point for line in page.lines for point in line if not (point[0] % 2 or point[1] % 2)]
    used = [room.cell for room in page.rooms] + [mark.cell for mark in page.marks if mark.cell]
    xs, ys = zip(*used, *((x // 2, y // 2) for x, y in points), strict=True)
    by = -min(xs), -min(ys)
    return Excerpt(
        max(xs) - min(xs) + 1,
        max(ys) - min(ys) + 1,
        tuple(replace(room, cell=step(room.cell, by)) for room in page.rooms),
        tuple(tuple(step(point, midpoint(by, by)) for point in line) for line in page.lines),
        tuple(Mark(m.sign, step(m.room, by), m.cell and step(m.cell, by)) for m in page.marks),
        (),
        page.distant,
    )
