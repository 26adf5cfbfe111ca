"""Draws a map: one sheet's rooms, or the overview of regions, with their names."""

from functools import partial
from itertools import accumulate, groupby, pairwise

from PIL import Image, ImageDraw

from game.pictures.art.colours import ink
from game.pictures.art.lettering import lettered, text_width, write
from game.pictures.drawing.canvas import Picture, stamp
from game.pictures.maps.alt import map_alt
from game.pictures.maps.chart import LOOSE_ENDS, meaning
from game.pictures.maps.excerpt import connect, gate_points
from game.pictures.maps.layout import Cell, lay_out
from game.pictures.maps.lines import Line, Lines
from game.pictures.maps.paper import DOODLES, icon, packed, parchment, rule_passages, wash
from game.pictures.maps.plaques import PLAQUE_WIDTH, banner, plaque
from game.pictures.maps.views import MapPlace, MapView

_SCALE = 3
_WIDTH = 240
"""Shown 300 pixels wide, a capital is 9 tall. That leaves room for three plaques across."""
_PAGE = (3, 20)
_GAP = 9
_PITCH = PLAQUE_WIDTH + _GAP
_HEAD = 30
_FOOT = 10
_KEY_LINE = 12
_SHORTEST = 110

Key = list[tuple[str, str]]
"""Icons, each with its meaning."""


def draw_map(view: MapView) -> Picture:
    places = {at: place for at, place in enumerate(view.places) if place}
    cells = {at: cell for at, cell in enumerate(lay_out(view.arrivals, _PAGE)) if at in places}
    lines = Lines(set(cells.values()), _PAGE[0], max(y for _, y in cells.values()) + 1)
    here = next((at for at, place in places.items() if place.here), None)
    undrawn = connect(view.joins, here, cells, cells, lines)
    distant = {*view.strays, *(end for pair in undrawn for end in pair)}
    plaques = {cells[at]: plaque(place) for at, place in places.items()}
    gates = gate_points(view.gates, cells, lines.drawn)
    key = _key(list(places.values()), {crossing for _, crossing in gates}, bool(distant))
    paper = _Paper(plaques, lines.drawn, key)
    for at, place in places.items():
        if place.kind != "signpost":
            wash(paper.image, paper.box(cells[at], 3), place.region)
    paper.decorate()
    paper.rule_lines()
    for at, place in places.items():
        paper.hang(cells[at], place, is_distant=at in distant)
    for point, crossing in gates:
        paper.mark(point, crossing)
    stamp(paper.image, banner(view.heading, _WIDTH - 16), _WIDTH // 2, 14)
    paper.write_key()
    return Picture(packed(paper.image, _SCALE), map_alt(view))


def _key(places: list[MapPlace], gates: set[str], has_distant: bool) -> list[Key]:
    """The marks that are in use, in rows."""
    used = {end for place in places if place.kind == "room" for end, _ in place.marks}
    signs: list[str] = [end for end in (*LOOSE_ENDS, "open_gate") if end in used or end in gates]
    if any(place.marks for place in places if place.kind == "region"):
        signs.append("loose_end")
    if has_distant:
        signs.append("distant_badge")
    rows: list[Key] = []
    for sign in signs:
        entry = sign, lettered(partial(meaning, sign), _WIDTH - 32)
        if rows and _key_width([*rows[-1], entry]) <= _WIDTH - 16:
            rows[-1].append(entry)
        else:
            rows.append([entry])
    return rows


def _key_width(row: Key) -> int:
    return sum(icon(name).width + text_width(words) + 9 for name, words in row) - 6


class _Paper:
    """Each row is as tall as its tallest plaque."""

    def __init__(self, plaques: dict[Cell, Image.Image], lines: list[Line], key: list[Key]) -> None:
        self._plaques, self._lines, self._key = plaques, lines, key
        heights = [0] * (max(y for _, y in plaques) + 1)
        for (_, y), image in plaques.items():
            heights[y] = max(heights[y], image.height)
        gutters = list(accumulate((height + _GAP for height in heights), initial=0))
        needed = _HEAD + gutters[-1] + _KEY_LINE * len(key) + _FOOT - _GAP // 2
        # Heights go in steps, so that maps can share their parchment.
        height = max(_SHORTEST, needed + -needed % 6)
        top = _HEAD - _GAP // 2 + (height - needed) // 2
        self._ys = [top + y for a, b in pairwise(gutters) for y in (a, (a + b) // 2)]
        self._ys.append(top + gutters[-1])
        xs = [2 * x for x, _ in plaques] + [x for line in lines for x, _ in line if 0 <= x <= 4]
        self._left = _WIDTH // 2 - (min(xs) + max(xs)) * _PITCH // 4
        self._foot = height - _FOOT - _KEY_LINE * len(key)
        self.image = parchment(_WIDTH, height).copy()

    def box(self, cell: Cell, margin: int = 0) -> tuple[int, int, int, int]:
        (x, y), (width, height) = self._at((2 * cell[0], 2 * cell[1])), self._plaques[cell].size
        left, top = x - width // 2, y - height // 2
        return left - margin, top - margin, left + width - 1 + margin, top + height - 1 + margin

    def decorate(self) -> None:
        """A compass rose and some doodles, wherever the paper is bare."""
        busy = Image.new("1", self.image.size)
        pen = ImageDraw.Draw(busy)
        for cell in self._plaques:
            pen.rectangle(self.box(cell, 2), 1)
        for line in self._lines:
            pen.line([self._at(point) for point in line], 1, 3)
        doodles = list(DOODLES)
        for y in range(self._foot - 12, _HEAD + 8, -13):
            for x in (_WIDTH - 26, 30, _WIDTH - 48, 52):
                if doodles and not busy.crop((x - 13, y - 13, x + 13, y + 13)).getbbox():
                    stamp(self.image, icon(doodles.pop(0)), x, y)
                    pen.rectangle((x - 40, y - 45, x + 40, y), 1)
                    pen.line((0, y, _WIDTH, y), 1)

    def rule_lines(self) -> None:
        # Those from one place run together. The winding ones go first, and so pass underneath.
        ordered = sorted(self._lines, key=lambda line: (len(line) == 3, line[0]))
        for _, lines in groupby(ordered, lambda line: line[0]):
            courses = (line[::2] if len(line) == 3 else line for line in lines)
            rule_passages(self.image, [[self._at(point) for point in line] for line in courses])

    def hang(self, cell: Cell, place: MapPlace, *, is_distant: bool) -> None:
        left, top, right, bottom = self.box(cell)
        image = self._plaques[cell]
        self.image.paste(ink("B"), (left, top + 1), image)
        self.image.paste(image, (left, top), image)
        if place.here and place.kind != "region":
            stamp(self.image, icon("peeping"), left + 21, top - 4)
        if is_distant:
            stamp(self.image, icon("distant_badge"), right, bottom)

    def mark(self, point: Cell, name: str) -> None:
        stamp(self.image, icon(name), *self._at(point))

    def write_key(self) -> None:
        for at, row in enumerate(self._key):
            x, y = (_WIDTH - _key_width(row)) // 2, self._foot + 7 + at * _KEY_LINE
            for name, words in row:
                mark = icon(name)
                stamp(self.image, mark, x + mark.width // 2, y)
                write(self.image, x + mark.width + 3, y - 3, words, ink("h"))
                x += _key_width([(name, words)]) + 6

    def _at(self, point: Cell) -> Cell:
        return self._left + point[0] * _PITCH // 2, self._ys[point[1] + 1]
