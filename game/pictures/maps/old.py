"""Draws a whole chart on one parchment, with its rooms known by their numbers."""

from collections import Counter
from itertools import product

from PIL import ImageDraw

from game.pictures.art.colours import ink, mixed
from game.pictures.drawing.canvas import Picture, stamp
from game.pictures.maps.alt import gates_alt, marks_alt
from game.pictures.maps.chart import Chart, ChartedRoom
from game.pictures.maps.excerpt import Excerpt, Mark, excerpt
from game.pictures.maps.layout import PAGE, Cell, midpoint, step
from game.pictures.maps.paper import (
    DIGIT_WIDTH,
    DOODLES,
    MOST_BYTES,
    digit,
    icon,
    packed,
    parchment,
    rule_passages,
    tint,
    wash,
)

__all__ = ["MOST_BYTES", "WIDTH", "draw_map"]

WIDTH = 648

_SCALES = (6, 4, 3)
"""A small map is drawn larger. At the last, a digit is still 9 pixels tall on a phone."""
_MARGIN = 9
_GAP = 5
_ROW = 17
_TILE_HEIGHT = 11
_BADGE_SPOTS = ((1, 1), (-1, 1), (1, -1), (-1, -1), (0, 1))


def draw_map(chart: Chart) -> Picture:
    tile_width = max(2, len(str(len(chart.rooms)))) * DIGIT_WIDTH + 3
    pitch = tile_width + _GAP
    page = excerpt(chart, (WIDTH // _SCALES[-1] - 2 * _MARGIN) // pitch, PAGE[1])
    across, down = page.columns * pitch + 2 * _MARGIN, page.rows * _ROW + 2 * _MARGIN
    footer = _ROW if page.distant else 0
    down += footer
    scale = next((s for s in _SCALES if max(across, down * 1.3) * s <= WIDTH), _SCALES[-1])
    sheet = _Sheet(page, tile_width, (WIDTH // scale, max(down, 280 // scale)), footer)
    sheet.wash_regions()
    sheet.decorate()
    sheet.rule_lines()
    for room in page.rooms:
        sheet.tile(room, room.number == chart.here)
    sheet.mark_exits()
    sheet.pin(next(room.cell for room in page.rooms if room.number == chart.here))
    sheet.list_distant([chart.room(number) for number in page.distant])
    sheet.point_to_more()
    return Picture(packed(sheet.image, scale), _alt(chart, page))


def _alt(chart: Chart, page: Excerpt) -> str:
    total = len(chart.rooms)
    extent = f"{len(page.rooms):,} of the {total:,} rooms" if page.more else f"the {total:,} rooms"
    counts = {
        "untried": sum(room.untried for room in chart.rooms),
        "locked": sum(room.locked for room in chart.rooms),
        "guarded": sum(room.guarded for room in chart.rooms),
        "blocked": sum(room.blocked for room in chart.rooms),
    }
    exits = ", ".join(f"{count:,} {kind}" for kind, count in counts.items() if count)
    waiting = Counter(end for room in chart.rooms for end in room.loose_ends if end not in counts)
    return (
        (
            f"A map of {'the one room' if total == 1 else extent} found so far. "
            f"You are in room {chart.here}, {chart.room(chart.here).name}."
        )
        + (f" Exits: {exits}." if exits else "")
        + (f" Also {marks_alt(tuple(waiting.items()))}." if waiting else "")
        + gates_alt((f"{a} and {b}", crossing) for (a, b), crossing in chart.gates)
    )


def _square(centre: Cell, reach: int) -> list[Cell]:
    span = range(-reach, reach + 1)
    return [step(centre, by) for by in product(span, span)]


class _Sheet:
    def __init__(self, page: Excerpt, tile_width: int, size: tuple[int, int], footer: int) -> None:
        self.image = parchment(*size).copy()
        self._pen = ImageDraw.Draw(self.image)
        self._page = page
        self._reach = tile_width // 2, _TILE_HEIGHT // 2
        self._pitch = tile_width + _GAP
        self._left = (size[0] - (page.columns - 1) * self._pitch) // 2
        self._foot = size[1] - footer
        self._top = (self._foot - (page.rows - 1) * _ROW) // 2

    def wash_regions(self) -> None:
        """Watercolour under the rooms, which runs together where a region's rooms adjoin."""
        regions = {midpoint(room.cell, room.cell): room.region for room in self._page.rooms}
        spots = list(regions.items())
        for line in self._page.lines:
            if len(line) == 3 and regions.get(line[0], -1) == regions.get(line[-1]):
                spots.append((line[1], regions[line[0]]))
        for point, region in spots:
            x, y = self._at(point)
            wide, tall = self._pitch // 2, _ROW // 2
            wash(self.image, (x - wide, y - tall, x + wide, y + tall), region)

    def decorate(self) -> None:
        """A compass rose and some doodles, in cells that have nothing near them."""
        page = self._page
        busy = {midpoint(room.cell, room.cell) for room in page.rooms}
        busy.update(midpoint(mark.cell, mark.cell) for mark in page.marks if mark.cell)
        busy.update(point for line in page.lines for point in line)
        doodles = iter(DOODLES)
        width, height = self.image.width, self._foot
        for point in product(range(2 * page.columns + 6, -8, -1), range(2 * page.rows + 2, -4, -1)):
            x, y = self._at(point)
            if not (13 <= x < width - 13 and 13 <= y < height - 13):
                continue
            if busy.isdisjoint(_square(point, 2)):
                if not (name := next(doodles, None)):
                    return
                stamp(self.image, icon(name), x, y)
                busy.update(_square(point, 4))

    def rule_lines(self) -> None:
        # Winding lines go first, so that they plainly pass under the straight ones.
        for line in sorted(self._page.lines, key=len, reverse=True):
            points = [self._on_paper(self._at(point)) for point in line]
            if len(line) == 3:
                rule_passages(self.image, [points[::2]])
            else:
                self._pen.line(points, ink("h"))
        for mark in self._page.marks:
            if mark.cell:
                self._pen.line((self._centre(mark.room), self._stub_end(mark, 0.66)), ink("b"))

    def tile(self, room: ChartedRoom, is_here: bool, at: Cell | None = None) -> None:
        (x, y), (wide, tall) = at or self._centre(room.cell), self._reach
        dark, middle, light = tint(room.region)
        left, top, right, bottom = x - wide, y - tall, x + wide, y + tall
        if is_here:
            ring = (left - 1, top - 1, right + 1, bottom + 1)
            self._pen.rounded_rectangle(ring, 2, ink("r"))
        else:
            self._pen.rounded_rectangle((left, top, right, bottom + 1), 1, dark)
        face = ink("w") if is_here else mixed(middle, light, 0.45)
        self._pen.rounded_rectangle(
            (left, top, right, bottom), 1, face, ink("r" if is_here else "h")
        )
        self._pen.line((left + 1, top + 1, right - 1, top + 1), mixed(face, ink("w"), 0.6))
        text = str(room.number)
        for place, character in enumerate(text):
            glyph = digit(character)
            corner = x - (len(text) * DIGIT_WIDTH - 1) // 2 + place * DIGIT_WIDTH, y - 3
            self.image.paste(glyph, corner, glyph)

    def mark_exits(self) -> None:
        badges: dict[Cell, int] = {}
        wide, tall = self._reach
        for point, crossing in self._page.gates:
            stamp(self.image, icon(f"{crossing}_badge"), *self._on_paper(self._at(point)))
        for mark in self._page.marks:
            if mark.cell:
                stamp(self.image, icon(mark.sign), *self._stub_end(mark, 0.9))
                continue
            corner = badges[mark.room] = badges.get(mark.room, -1) + 1
            (x, y), (dx, dy) = self._centre(mark.room), _BADGE_SPOTS[corner]
            stamp(self.image, icon(f"{mark.sign}_badge"), x + dx * (wide + 1), y + dy * (tall + 1))

    def pin(self, cell: Cell) -> None:
        """The explorer peeps over the tile, at a spot where that hides no line."""
        page, (x, y), (wide, tall) = self._page, self._centre(cell), self._reach
        busy = {point for line in page.lines for point in line}
        busy.update(midpoint(mark.room, mark.cell) for mark in page.marks if mark.cell)
        for side in (0, -1, 1):
            if step(midpoint(cell, cell), (side, -1)) not in busy:
                stamp(self.image, icon("explorer"), x + side * (wide + 1), y - tall - 3 + abs(side))
                return

    def list_distant(self, rooms: list[ChartedRoom]) -> None:
        """A strip along the foot, of the rooms next to the explorer's that have no line to it."""
        if not rooms:
            return
        width, y = self.image.width, self._foot + 3
        self._pen.rounded_rectangle((7, y - 8, width - 8, y + 8), 2, ink("t"), ink("b"))
        stamp(self.image, icon("explorer"), 16, y)
        stamp(self.image, icon("distant_badge"), 26, y)
        places = range(33 + self._reach[0], width - 20 - self._reach[0], self._pitch - 3)
        for x, room in zip(places, rooms, strict=False):
            self.tile(room, False, (x, y))
        if len(rooms) > len(places):
            stamp(self.image, icon("more").rotate(270, expand=True), width - 14, y)

    def point_to_more(self) -> None:
        width, height = self.image.size
        for dx, dy in self._page.more:
            turn = {(0, -1): 0, (-1, 0): 90, (0, 1): 180, (1, 0): 270}[dx, dy]
            arrow = icon("more").rotate(turn, expand=True)
            for share in (1, 2, 3):
                x = (4 if dx < 0 else width - 5) if dx else width * share // 4
                y = (4 if dy < 0 else height - 5) if dy else height * share // 4
                stamp(self.image, arrow, x, y)

    def _stub_end(self, mark: Mark, share: float) -> Cell:
        (x, y), (to_x, to_y) = self._centre(mark.room), self._centre(mark.cell or mark.room)
        return round(x + (to_x - x) * share), round(y + (to_y - y) * share)

    def _on_paper(self, at: Cell) -> Cell:
        width, height = self.image.width, self._foot
        return min(max(at[0], 5), width - 6), min(max(at[1], 5), height - 6)

    def _centre(self, cell: Cell) -> Cell:
        return self._at(midpoint(cell, cell))

    def _at(self, point: Cell) -> Cell:
        return self._left + point[0] * self._pitch // 2, self._top + point[1] * _ROW // 2
