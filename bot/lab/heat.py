"""The heat map: blue for a losing score and orange for a winning one, in a terminal or a PNG.

Most colour-blind readers can tell those apart, and every cell shows its figure too.
"""

from bisect import bisect_right
from typing import NamedTuple

from PIL import Image
from rich.color import Color
from rich.style import Style
from rich.text import Text

from game.lab.balance import Matchups
from game.pictures.art.colours import ink
from game.pictures.art.lettering import spelt, text_width, write, write_centred
from game.pictures.drawing.canvas import encode

_LEADS = (1, 4, 10, 25)
"""Points from 50% at which the shade deepens. The second is a clear win."""
KEY = (
    *(f"{50 - lead}" for lead in reversed(_LEADS)),
    "50",
    *(f"{50 + lead}" for lead in _LEADS),
)
"""The score, nearest to 50, at which each shade begins."""
_CELL_WIDTH, _CELL_HEIGHT = 28, 14
_MARGIN, _NUMBER, _GRID_TOP = 8, 16, 46
_NOTE = "Each row's score against each column, in %"


class Shade(NamedTuple):
    """By its levels, 0 to 5, in the colour cube that 256-colour terminals share."""

    red: int
    green: int
    blue: int

    @property
    def colour(self) -> Color:
        return Color.from_ansi(16 + 36 * self.red + 6 * self.green + self.blue)

    @property
    def is_dark(self) -> bool:
        return self.green < 2

    def behind(self, text: str) -> Text:
        lettering = Color.from_ansi(231 if self.is_dark else 16)
        return Text.assemble((text, Style.from_color(lettering, self.colour)))


_LOSING = (Shade(0, 1, 3), Shade(1, 2, 5), Shade(2, 3, 5), Shade(4, 4, 5))
_WINNING = (Shade(5, 4, 3), Shade(5, 3, 1), Shade(5, 2, 0), Shade(3, 1, 0))
SHADES = (*_LOSING, Shade(5, 5, 5), *_WINNING)


def shade_of(score: float) -> Shade:
    """Goes by the figure as it is shown, so that equal figures look alike."""
    lead = round(100 * score, 1) - 50
    depth = bisect_right(_LEADS, abs(lead))
    return SHADES[len(_LEADS) + (depth if lead > 0 else -depth)]


def heat_map(title: str, table: Matchups) -> bytes:
    """A name that the font cannot spell is known by its number, as in the printed table."""
    names = [spelt(name) for name in table.names]
    count = len(names)
    left = _MARGIN + _NUMBER + max(map(text_width, names)) + 6
    rest, key = left + count * _CELL_WIDTH + 4, _GRID_TOP + count * _CELL_HEIGHT + _MARGIN
    key_left = _MARGIN + text_width("Loses") + 4
    key_right = key_left + len(SHADES) * _CELL_WIDTH
    width = max(rest + _CELL_WIDTH, key_right + 3 + text_width("Wins")) + _MARGIN
    image = Image.new("RGB", (width, key + _CELL_HEIGHT + _MARGIN), ink("k"))
    write(image, _MARGIN, _MARGIN, title, ink("y"))
    write(image, _MARGIN, _MARGIN + 11, _NOTE, ink("s"))
    write_centred(image, rest + _CELL_WIDTH // 2, _GRID_TOP - 10, "Mean", ink("s"))
    for pick, (name, scores) in enumerate(zip(names, table.scores, strict=True)):
        y, number = _GRID_TOP + pick * _CELL_HEIGHT, str(pick + 1)
        middle = left + pick * _CELL_WIDTH + _CELL_WIDTH // 2
        write_centred(image, middle, _GRID_TOP - 10, number, ink("s"))
        write(image, _MARGIN + _NUMBER - 5 - text_width(number), y + 3, number, ink("s"))
        write(image, _MARGIN + _NUMBER, y + 3, name, ink("w"))
        for rival, score in enumerate(scores):
            if rival != pick:
                _score(image, left + rival * _CELL_WIDTH, y, score)
        _score(image, rest, y, table.overall(pick))
    write(image, _MARGIN, key + 3, "Loses", ink("s"))
    for at, (shade, text) in enumerate(zip(SHADES, KEY, strict=True)):
        _cell(image, key_left + at * _CELL_WIDTH, key, text, shade)
    write(image, key_right + 3, key + 3, "Wins", ink("s"))
    return encode(image, scale=3)


def _score(image: Image.Image, x: int, y: int, score: float) -> None:
    _cell(image, x, y, f"{100 * score:.1f}", shade_of(score))


def _cell(image: Image.Image, x: int, y: int, text: str, shade: Shade) -> None:
    image.paste(shade.colour.get_truecolor(), (x, y, x + _CELL_WIDTH - 1, y + _CELL_HEIGHT - 1))
    write_centred(image, x + _CELL_WIDTH // 2 - 1, y + 3, text, ink("w" if shade.is_dark else "k"))
