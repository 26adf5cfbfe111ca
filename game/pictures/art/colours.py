"""The palette's inks, and how colours are mixed."""

from functools import cache

from PIL import ImageColor

from game.world.catalogue import palette

Rgb = tuple[int, int, int]


@cache
def ink(letter: str) -> Rgb:
    """The colour of one of the palette's letters."""
    red, green, blue = ImageColor.getrgb((palette().letters | palette().glowing)[letter])[:3]
    return red, green, blue


SHADOW, _HIGHLIGHT = (14, 8, 30), (255, 246, 220)


def mixed(first: Rgb, second: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def toned(colour: Rgb, steps: float) -> Rgb:
    """Darker and colder below zero, lighter and warmer above."""
    if steps < 0:
        return mixed(colour, SHADOW, min(1, -0.14 * steps))
    return mixed(colour, _HIGHLIGHT, min(1, 0.08 * steps))
