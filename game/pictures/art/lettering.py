"""Names in the pixel font: what can be spelt, how it wraps, and the ink."""

import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from PIL import Image

from game.files.bundled import read_bundled
from game.language.catalogues import ENGLISH
from game.language.retelling import source_of
from game.language.speech import speaking
from game.pictures.art.colours import Rgb
from game.world.catalogue import ART

CAPITAL_HEIGHT = 7
LINE_HEIGHT = 9
HEADROOM = 2
"""An accent stands this far above a capital."""
_SHORT_TOP = 2


def spelt(name: str) -> str:
    """Without symbols that the font lacks. Empty if it lacks any of the letters."""
    spellings, letters = font()["spellings"], _letters()
    plain = "".join(spellings.get(each, each) for each in unicodedata.normalize("NFKD", name))
    if any(each.isalnum() and each not in letters for each in plain):
        return ""
    kept = "".join(
        each if _apart(each)[0] in letters else " "
        for each in unicodedata.normalize("NFC", plain)
        if not unicodedata.combining(each)
    )
    text = " ".join(kept.split())
    return text if any(map(str.isalnum, text)) else ""


def legible(name: str) -> str:
    """Spelt, or else what it was translated from."""
    return spelt(name) or spelt(source_of(name))


def spelt_out(words: Callable[[], str]) -> str:
    """What is said, or its English if the font lacks the language's letters."""
    if text := spelt(words()):
        return text
    with speaking(ENGLISH):
        return spelt(words())


def lettered(words: Callable[[], str], width: int, ending: str = "") -> str:
    """Spelt out, and cut to one line."""
    return wrapped(spelt_out(words), width, 1, ending)[0]


def text_width(text: str) -> int:
    return sum(_glyph(each).width + 1 for each in text) - 1


def wrapped(text: str, width: int, most_lines: int, ending: str = "") -> list[str]:
    """What does not fit is cut short, but never the ending."""
    lines: list[str] = []
    while len(lines) < most_lines - 1 and text and text_width(text + ending) > width:
        line = _fitting(text, "", width)
        if line != text and text[len(line)] != " ":
            line = line[: max(line.rfind(" "), line.rfind("-") + 1)] or _fitting(text, "-", width)
        text = text[len(line) :]
        lines.append(line + "-" * (text[:1] not in ("", " ") and not line.endswith("-")))
        text = text.lstrip()
    if text_width(text + ending) > width:
        text = _fitting(text, "…" + ending, width).rstrip() + "…"
    return [*lines, (text + ending).strip()]


def write(image: Image.Image, x: int, y: int, text: str, colour: Rgb) -> None:
    """From the top left corner. The text must have been spelt."""
    image.paste(colour, (x, y - HEADROOM), _stencil(text))


@lru_cache(maxsize=256)  # About 1 KiB each.
def _stencil(text: str) -> Image.Image:
    stencil, x = Image.new("L", (text_width(text) + 1, HEADROOM + LINE_HEIGHT)), 0
    for each in text:
        stencil.paste(_glyph(each), (x, 0))
        x += text_width(each) + 1
    return stencil


def _fitting(text: str, after: str, width: int) -> str:
    left = width - text_width(after)
    for at, each in enumerate(text):
        if (left := left - text_width(each) - 1) < 0:
            return text[:at]
    return text


@cache
def _glyph(character: str) -> Image.Image:
    letter = _apart(character)[0]
    above, below = _accent(character, "above"), _accent(character, "below")
    top, rows = _letters()["\u0131" if above and letter == "i" else letter]
    if above and top < _SHORT_TOP:
        top, rows = top + 1, [*rows[:2], *rows[3:]]
    parts = (top, rows), (top - 1 - len(above), above), (CAPITAL_HEIGHT, below)
    width = max(len(row) for _, part in parts for row in part)
    glyph = Image.new("L", (width, HEADROOM + LINE_HEIGHT))
    for start, part in parts:
        for y, row in enumerate(part, HEADROOM + start):
            for x, pixel in enumerate(row, (width - len(row)) // 2):
                if pixel == "#":
                    glyph.putpixel((x, y), 255)
    return glyph


def _accent(character: str, side: str) -> list[str]:
    """The rows of the first that the font has."""
    known = font()[side]
    names = (unicodedata.name(mark).removeprefix("COMBINING ") for mark in _apart(character)[1:])
    return next((known[name].split() for name in names if name in known), [])


def _apart(character: str) -> str:
    """The letter, and then its accents."""
    return unicodedata.normalize("NFD", character)


@cache
def _letters() -> dict[str, tuple[int, list[str]]]:
    """Where each starts, and its rows."""
    drawn = {
        letter: (top, grid.split())
        for table, top in (("tall", 0), ("short", _SHORT_TOP))
        for letter, grid in font()[table].items()
    }
    return drawn | {letter: drawn[twin] for letter, twin in font()["alike"].items()}


@cache
def font() -> dict[str, Any]:
    return read_bundled(ART / "font.toml")


def write_centred(image: Image.Image, x: int, y: int, text: str, colour: Rgb) -> None:
    write(image, x - text_width(text) // 2, y, text, colour)
