"""Turns the catalogue's text grids into images. They are shared: copy one to draw on it."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageChops

from game.pictures.art.colours import ink
from game.pictures.art.signs import Words, signed, words_on
from game.world.catalogue import palette, sprites


def sprite_image(name: str, colour: str | None = None) -> Image.Image:
    """RGBA, and a pixel larger than its grid on every side to make room for the outline."""
    return _image(name, colour, words_on(name))


def sprite_glow(name: str) -> Image.Image | None:
    """Only the pixels that shine, if any, to go over the sprite once it has been lit."""
    return _glow(name, words_on(name))


@lru_cache(maxsize=256)
def _image(name: str, colour: str | None, words: Words) -> Image.Image:
    shades = palette().colours[colour or sprites()[name].colour]
    letters = {letter: letter for letter in palette().letters}
    body = painted(_with_margin(name, words), letters | dict(zip("123", shades, strict=True)))
    solid = body.getchannel("A")
    image = Image.new("RGBA", body.size)
    for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        image.paste((*ink("k"), 255), mask=ImageChops.offset(solid, *step))
    image.alpha_composite(body)
    if glow := _glow(name, words):
        image.alpha_composite(glow)
    return image


@lru_cache(maxsize=256)
def _glow(name: str, words: Words) -> Image.Image | None:
    glow = painted(_with_margin(name, words), {letter: letter for letter in palette().glowing})
    return glow if glow.getbbox() else None


def cropped_sprite(name: str, colour: str | None = None) -> Image.Image:
    sprite = sprite_image(name, colour)
    return sprite.crop(sprite.getbbox())


def shutter(look: str) -> str:
    """The sprite that closes a doorway of that look."""
    own = f"marks.shut_{look}"
    return own if own in sprites() else "marks.bars"


def enlarged(image: Image.Image, scale: int) -> Image.Image:
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def painted(rows: Sequence[str], letters: dict[str, str]) -> Image.Image:
    """RGBA, with each mark in the ink of its letter. A mark that has none is left clear."""
    marks = "".join(rows)
    image = Image.frombytes("P", (len(rows[0]), len(rows)), marks.encode("ascii"))
    inks = [bytes(4)] * 128
    for mark in letters.keys() & marks:
        inks[ord(mark)] = bytes((*ink(letters[mark]), 255))
    image.putpalette(b"".join(inks), "RGBA")
    return image.convert("RGBA")


def _with_margin(name: str, words: Words) -> list[str]:
    rows = signed(sprites()[name], words)
    return [row.center(len(rows[0]) + 2, ".") for row in ("", *rows, "")]
