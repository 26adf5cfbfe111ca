"""What every picture shares: number tags, and the way out to a PNG."""

from functools import lru_cache

from msgspec import Struct
from PIL import Image

from game.pictures.art.colours import ink
from game.pictures.drawing.png import enlarged_png

LONGEST_ALT = 1000
TAG_HEIGHT = 9

# The octree has sixteen steps a channel, too coarse for a cave unless shadows are spread out first.
_LIFTED = [round(255 * (level / 255) ** 0.6) for level in range(256)]
_LOWERED = bytes(round(255 * (level / 255) ** (1 / 0.6)) for level in range(256))

# Three pixels by five, read across and then down.
_GLYPHS = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# .#. .#.",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "+": "... .#. ### .#. ...",
    ".": "... ... ... ... .#.",
    ",": "... ... ... .#. #..",
    "?": "### ..# .## ... .#.",
}


class Picture(Struct, frozen=True):
    png: bytes
    alt: str


def encode(image: Image.Image, scale: int = 4) -> bytes:
    """An opaque palette PNG, enlarged without smoothing."""
    return enlarged_png(_indexed(image.convert("RGB")), scale)


def _indexed(image: Image.Image) -> Image.Image:
    # Median cut keeps every colour, but past this many it takes longer than drawing the picture.
    if image.getcolors(96):
        return image.quantize(256, Image.Quantize.MEDIANCUT)
    indexed = image.point(_LIFTED * 3).quantize(256, Image.Quantize.FASTOCTREE)
    indexed.putpalette(bytes(indexed.getpalette() or ()).translate(_LOWERED))
    return indexed


def tag_width(number: int | str) -> int:
    return 4 * len(str(number)) + 3


def draw_tag(image: Image.Image, x: int, y: int, number: int | str, edge: str = "t") -> None:
    """A number in a box, centred on x with its top at y. It may have +, ? and a decimal mark."""
    tag = _tag(str(number), edge)
    image.paste(tag, (x - tag.width // 2, y))


@lru_cache(maxsize=128)
def _tag(text: str, edge: str) -> Image.Image:
    tag = Image.new("RGB", (tag_width(text), TAG_HEIGHT), ink(edge))
    tag.paste(ink("k"), (1, 1, tag.width - 1, TAG_HEIGHT - 1))
    for at, character in enumerate(text):
        for y, row in enumerate(_GLYPHS[character].split()):
            for x, mark in enumerate(row):
                if mark == "#":
                    tag.putpixel((2 + 4 * at + x, 2 + y), ink("w"))
    return tag


def stamp(paper: Image.Image, image: Image.Image, x: int, y: int) -> None:
    """Centred on the point."""
    paper.paste(image, (x - image.width // 2, y - image.height // 2), image)
