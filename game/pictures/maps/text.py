"""The map in plain text, for the terminal."""

from collections.abc import Iterator
from itertools import pairwise
from textwrap import shorten, wrap

from game.language.speech import say, say_as, say_count, to_say_as
from game.pictures.maps.chart import LOOSE_ENDS, Chart, ChartedRoom, meaning
from game.pictures.maps.excerpt import Excerpt, excerpt
from game.pictures.maps.layout import PAGE, Cell
from game.pictures.maps.lines import Line

WIDEST = 78

_GAP = 2
_KEY = {
    "?": to_say_as("map's key", "untried exit"),
    "#": to_say_as("map's key", "locked"),
    "!": to_say_as("map's key", "guarded"),
    "x": to_say_as("map's key", "blocked"),
    "_": to_say_as("map's key", "waiting plate"),
    "*": to_say_as("map's key", "unlit"),
    # Translators: a known way whose line is too long or tangled to draw.
    "~": to_say_as("map's key", "distant passage"),
    "o": to_say_as("map's key", "open gate"),
}
_SIGNS = dict(zip((*LOOSE_ENDS, "distant", "open_gate"), _KEY, strict=True))
_COMPASS = {
    (0, -1): to_say_as("more of the map lies", "above"),
    (0, 1): to_say_as("more of the map lies", "below"),
    (-1, 0): to_say_as("more of the map lies", "left"),
    (1, 0): to_say_as("more of the map lies", "right"),
}


def text_map(chart: Chart) -> list[str]:
    pitch = max(2, len(str(len(chart.rooms) + chart.uncharted))) + 2 + _GAP
    page = excerpt(chart, min(PAGE[0], (WIDEST - 4) // pitch), PAGE[1])
    paper = _Letters(page, pitch)
    for line in page.lines:
        paper.rule(line)
    for point, crossing in page.gates:
        paper.mark(point, _SIGNS[crossing])
    for mark in page.marks:
        if mark.cell:
            (x, y), (to_x, to_y) = mark.room, mark.cell
            paper.rule(((2 * x, 2 * y), (x + to_x, y + to_y), (2 * to_x, 2 * to_y)))
            paper.write(mark.cell, _SIGNS[mark.sign])
    # A sign with no cell of its own takes the place of the room's closing bracket.
    crowded = {mark.room: _SIGNS[mark.sign] for mark in reversed(page.marks) if not mark.cell}
    for room in page.rooms:
        paper.write(room.cell, _label(room, chart.here, pitch, crowded.get(room.cell)))
    drawing = paper.rows()
    used = [f"{sign} {say_as(*words)}" for sign, words in _KEY.items() if sign in "".join(drawing)]
    key = [f"<{chart.here}> {meaning('here')}"]
    for entry in used:
        longer = f"{key[-1]}   {entry}"
        key[-1:] = [longer] if len(longer) <= WIDEST else [key[-1], entry]
    return [*drawing, "", *key, *_left_off(chart, page)]


def _left_off(chart: Chart, page: Excerpt) -> Iterator[str]:
    if page.distant:
        numbers = ", ".join(map(str, page.distant))
        # Translators: {numbers} lists rooms by number. At most 50 letters before it.
        yield shorten(say("Distant passages from here lead to {numbers}.", numbers=numbers), WIDEST)
    if page.more:
        showing = say_count(
            "Showing {shown:,} of {count:,} room. More: {sides}.",
            "Showing {shown:,} of {count:,} rooms. More: {sides}.",
            len(chart.rooms),
            shown=len(page.rooms),
            sides=", ".join(say_as(*word) for side, word in _COMPASS.items() if side in page.more),
        )
        yield from wrap(showing, WIDEST)
    if chart.uncharted:
        # Translators: built rooms are those that players have added.
        built = say("Built rooms that are listed but not drawn: {rooms:,}.", rooms=chart.uncharted)
        yield from wrap(built, WIDEST)


def _label(room: ChartedRoom, here: int, pitch: int, sign: str | None) -> str:
    opening, closing = "<>" if room.number == here else "[]"
    return f"{opening}{room.number:>{pitch - _GAP - 2}}{sign or closing}"


class _Letters:
    def __init__(self, page: Excerpt, pitch: int) -> None:
        self._pitch = pitch
        self._width, self._height = page.columns * pitch + 1, 2 * page.rows + 1
        self._marks: dict[Cell, str] = {}

    def rule(self, line: Line) -> None:
        for a, b in pairwise(line):
            (x, y), (to_x, to_y) = sorted((self._at(a), self._at(b)))
            if y == to_y:
                for along in range(x, to_x + 1):
                    self._stroke((along, y), "-")
            elif x == to_x:
                self._stroke((x, y), "|")
                self._stroke((x, to_y), "|")
            else:
                self._stroke(self._at(line[1]), "\\" if to_y > y else "/")

    def write(self, cell: Cell, text: str) -> None:
        x, y = self._at((2 * cell[0], 2 * cell[1]))
        for at, character in enumerate(text, x - len(text) // 2):
            self._marks[at, y] = character

    def mark(self, point: Cell, sign: str) -> None:
        self._marks[self._at(point)] = sign

    def rows(self) -> list[str]:
        rows = (
            "".join(self._marks.get((x, y), " ") for x in range(self._width)).rstrip()
            for y in range(self._height)
        )
        return "\n".join(rows).strip("\n").split("\n")

    def _at(self, point: Cell) -> Cell:
        return (point[0] + 1) * self._pitch // 2, point[1] + 1

    def _stroke(self, at: Cell, stroke: str) -> None:
        self._marks[at] = stroke if self._marks.get(at, stroke) == stroke else "+"
