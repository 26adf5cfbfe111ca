"""Names in the pixel font: what can be spelt, how it wraps, and the ink."""

import tomllib
import unicodedata
from functools import cache, lru_cache
from typing import Any

from PIL import Image

from game.pictures.art.colours import Rgb
from game.world.catalogue import ART

CAPITAL_HEIGHT = 7
LINE_HEIGHT = 9


def spelt(name: str) -> str:
    """Without accents or symbols that the font lacks. Empty if it lacks any of the letters."""
    spellings, glyphs = _font()["spellings"], _glyphs()
    plain = "".join(spellings.get(each, each) for each in unicodedata.normalize("NFKD", name))
    if any(each.isalnum() and each not in glyphs for each in plain):
        return ""
    kept = (each if each in glyphs else " " for each in plain if not unicodedata.combining(each))
    text = " ".join("".join(kept).split())
    return text if any(map(str.isalnum, text)) else ""


def text_width(text: str) -> int:
    glyphs = _glyphs()
    return sum(glyphs[each].width + 1 for each in text) - 1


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
    image.paste(colour, (x, y), _stencil(text))


@lru_cache(maxsize=256)  # About 1 KiB each.
def _stencil(text: str) -> Image.Image:
    stencil, x = Image.new("L", (text_width(text) + 1, LINE_HEIGHT)), 0
    for each in text:
        stencil.paste(_glyphs()[each], (x, 0))
        x += text_width(each) + 1
    return stencil


def _fitting(text: str, after: str, width: int) -> str:
    left = width - text_width(after)
    for at, each in enumerate(text):
        if (left := left - text_width(each) - 1) < 0:
            return text[:at]
    return text


@cache
def _glyphs() -> dict[str, Image.Image]:
    glyphs = {}
    for table, top in (("tall", 0), ("short", 2)):
        for character, grid in _font()[table].items():
            rows = grid.split()
            width = len(rows[0])
            marks = ("." * width * top + "".join(rows)).ljust(width * LINE_HEIGHT, ".")
            pixels = bytes(255 * (mark == "#") for mark in marks)
            glyphs[character] = Image.frombytes("L", (width, LINE_HEIGHT), pixels)
    return glyphs


@cache
def _font() -> dict[str, Any]:
    return tomllib.loads((ART / "font.toml").read_text("utf-8"))


def write_centred(image: Image.Image, x: int, y: int, text: str, colour: Rgb) -> None:
    write(image, x - text_width(text) // 2, y, text, colour)
