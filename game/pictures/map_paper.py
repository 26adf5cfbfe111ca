"""The map's stationery: parchment, icons, digits and tints."""

import random
import tomllib
from functools import cache, lru_cache
from typing import Any

from PIL import Image, ImageDraw

from game.art.catalogue import ART
from game.pictures.canvas import Rgb, ink
from game.pictures.surface import mixed

DIGIT_WIDTH = 5
"""With the space after it."""


def tint(region: int) -> list[Rgb]:
    """Dark, middle and light."""
    tints = _art()["tints"]
    return [ink(letter) for letter in tints[region % len(tints)]]


@cache
def icon(name: str) -> Image.Image:
    return _painted(_art()["icons"][name])


@cache
def digit(character: str) -> Image.Image:
    return _painted(_art()["digits"][character])


def _painted(grid: str) -> Image.Image:
    rows = grid.split()
    pixels = (bytes(4) if mark == "." else bytes((*ink(mark), 255)) for mark in "".join(rows))
    return Image.frombytes("RGBA", (len(rows[0]), len(rows)), b"".join(pixels))


@lru_cache(maxsize=32)
def parchment(width: int, height: int) -> Image.Image:
    """A worn sheet on a dark table. It is shared: copy it to draw on it."""
    chance = random.Random(0)
    paper, stain = ink("T"), ink("t")
    image = Image.new("RGB", (width, height), ink("k"))
    pen = ImageDraw.Draw(image)
    for inset, colour in (
        (1, ink("b")),
        (2, mixed(stain, ink("B"), 0.4)),
        (3, stain),
        (4, mixed(paper, stain, 0.5)),
        (7, mixed(paper, stain, 0.2)),
        (12, paper),
    ):
        # The outer bands are torn alike, so that they follow one another.
        tear = random.Random(max(inset, 3))
        pen.polygon(_ragged(width, height, inset, tear), colour)
    faint = mixed(paper, stain, 0.35)
    for x in (width // 3, 2 * width // 3):
        pen.line((x, 5, x, height - 6), faint)
    pen.line((5, height // 2, width - 6, height // 2), faint)
    for _ in range(width * height // 400):
        x, y = chance.randrange(6, width - 8), chance.randrange(6, height - 6)
        pen.line((x, y, x + chance.randrange(3), y), faint)
    return image


def _ragged(width: int, height: int, inset: int, tear: random.Random) -> list[tuple[int, int]]:
    def depth() -> int:
        return inset + tear.choice((0, 0, 0, 1, 1, 2))

    def across(length: int) -> list[int]:
        return [min(max(at, inset + 2), length - inset - 3) for at in range(0, length + 6, 6)]

    return [
        *((x, depth()) for x in across(width)),
        *((width - 1 - depth(), y) for y in across(height)),
        *((x, height - 1 - depth()) for x in reversed(across(width))),
        *((depth(), y) for y in reversed(across(height))),
    ]


@cache
def _art() -> dict[str, Any]:
    return tomllib.loads((ART / "map.toml").read_text("utf-8"))
