"""The map's stationery: parchment, icons, tints, washes and passages."""

import io
import random
from functools import cache, lru_cache
from typing import Any, cast

from PIL import Image, ImageDraw

from game.files.bundled import read_bundled
from game.pictures.art.colours import Rgb, ink, mixed
from game.pictures.art.sprites import enlarged, painted
from game.pictures.maps.layout import SIDES, Cell, step
from game.world.catalogue import ART, palette

_MOST_BYTES = 20 * 1024
DOODLES = ("compass", "rocks", "bat", "mushrooms", "rocks")


def tint(region: int) -> list[Rgb]:
    """Dark, middle and light."""
    tints = _art()["tints"]
    return [ink(letter) for letter in tints[region % len(tints)]]


@cache
def icon(name: str) -> Image.Image:
    letters = palette().letters | palette().glowing
    return painted(_art()["icons"][name].split(), {letter: letter for letter in letters})


def wash(paper: Image.Image, box: tuple[int, int, int, int], region: int) -> None:
    dark, middle, _ = tint(region)
    colour = mixed(ink("T"), mixed(dark, middle, 0.6), 0.38)
    ImageDraw.Draw(paper).rounded_rectangle(box, 5, colour)


def rule_passages(paper: Image.Image, courses: list[list[Cell]]) -> None:
    """Each is two walls with a floor between. Where they meet, they open into one another."""
    pen = ImageDraw.Draw(paper)
    for course in courses:
        for by in SIDES:
            pen.line([step(point, by) for point in course], ink("h"))
    for course in courses:
        pen.line(course, ink("B"))


def packed(paper: Image.Image, scale: int) -> bytes:
    """A PNG. A map has few colours, and listing them is much quicker than a search for the best."""
    counts = sorted(paper.getcolors(paper.width * paper.height) or (), reverse=True)
    palette = Image.new("P", (1, 1))
    palette.putpalette([level for _, colour in counts[:256] for level in cast("Rgb", colour)])
    indexed = paper.quantize(palette=palette, dither=Image.Dither.NONE)
    large = enlarged(indexed, scale)
    # `enlarged_png` would take a large overview over the limit. Only those need level 9.
    for level in (3, 9):
        large.save(file := io.BytesIO(), "PNG", compress_level=level)
        if file.tell() <= _MOST_BYTES:
            break
    return file.getvalue()


@lru_cache(maxsize=12)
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
    return read_bundled(ART / "map.toml")
