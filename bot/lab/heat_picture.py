"""A table of scores as a PNG."""

from PIL import Image

from bot.lab.heat import KEY, SHADES, Shade, shade_of
from game.lab.balance import Matchups
from game.pictures.art.colours import ink
from game.pictures.art.lettering import spelt, text_width, write, write_centred
from game.pictures.drawing.canvas import encode

_CELL_WIDTH, _CELL_HEIGHT = 28, 14
_MARGIN, _NUMBER, _GRID_TOP = 8, 16, 46
_NOTE = "Each row's score against each column, in %"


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
    image.paste(shade.rgb, (x, y, x + _CELL_WIDTH - 1, y + _CELL_HEIGHT - 1))
    write_centred(image, x + _CELL_WIDTH // 2 - 1, y + 3, text, ink("w" if shade.is_dark else "k"))
