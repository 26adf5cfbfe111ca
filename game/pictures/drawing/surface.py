"""A room being painted: its colours, and how far each pixel escapes the lighting."""

from random import Random
from typing import NamedTuple

from msgspec import Struct, field
from PIL import Image, ImageChops, ImageDraw

from game.pictures.art.colours import SHADOW, Rgb, mixed
from game.pictures.art.sprites import sprite_glow, sprite_image

WIDTH, HEIGHT = 160, 70
HORIZON = 43
"""The first row of the floor."""

UNLIT = 255
"""The shine of a flame. Shine 0 is wholly at the mercy of the lamps."""

_GAIN = [min(255, round(level * 1.5)) for level in range(256)] * 3
_BANDS = ((1.0, 0.2), (0.78, 0.42), (0.56, 0.7), (0.34, 1.0))


class Lamp(NamedTuple):
    x: int
    y: int
    reach: int
    colour: Rgb
    stretch: float = 1.15


class Surface(Struct):
    paint: Image.Image = field(default_factory=lambda: Image.new("RGB", (WIDTH, HEIGHT)))
    shine: Image.Image = field(default_factory=lambda: Image.new("L", (WIDTH, HEIGHT)))
    lamps: list[Lamp] = field(default_factory=list)

    def copy(self) -> "Surface":
        return Surface(self.paint.copy(), self.shine.copy(), list(self.lamps))

    def stand(self, name: str, x: int, foot: int, shine: int, colour: str | None = None) -> None:
        """Puts a sprite down, centred on x, with its lowest row just above the foot."""
        sprite = sprite_image(name, colour)
        corner = (x - sprite.width // 2, foot - sprite.height)
        self.paint.paste(sprite, corner, sprite)
        self.shine.paste(shine, corner, sprite)
        if glow := sprite_glow(name):
            self.shine.paste(UNLIT, corner, glow)

    def fade(self, name: str, x: int, foot: int, into: Rgb, share: float) -> None:
        """Pushes a sprite that is already standing there into the background."""
        sprite = sprite_image(name)
        mask = sprite.getchannel("A").point(lambda level: round(level * share))
        if glow := sprite_glow(name):
            mask.paste(0, mask=glow)
        self.paint.paste(into, (x - sprite.width // 2, foot - sprite.height), mask)

    def shadow(self, x: int, foot: int, width: int) -> None:
        box = (x - width // 2 - 1, foot - 3, x + width // 2, foot + 1)
        ImageDraw.Draw(self.paint, "RGBA").ellipse(box, (*SHADOW, 120))

    def lit(self, ambient: Rgb) -> Image.Image:
        light = Image.new("RGB", self.paint.size, ambient)
        for lamp in self.lamps:
            light = ImageChops.screen(light, _pool(lamp))
        shaded = ImageChops.multiply(self.paint, light).point(_GAIN)
        return Image.composite(self.paint, shaded, self.shine)


class Brush:
    """What the painters of walls, floors and trims work with."""

    def __init__(self, seed: int, wall: Rgb, floor: Rgb) -> None:
        self.surface = Surface()
        self.pen = ImageDraw.Draw(self.surface.paint)
        self.shine = ImageDraw.Draw(self.surface.shine)
        self.dice = Random(seed)
        self.wall = wall
        self.floor = floor

    def roll(self, lowest: int, highest: int) -> int:
        return self.dice.randint(lowest, highest)

    def across(self, least: int, most: int) -> list[int]:
        """Columns from beyond one edge to beyond the other, unevenly spaced."""
        columns = [-self.roll(0, most)]
        while columns[-1] < WIDTH:
            columns.append(columns[-1] + self.roll(least, most))
        return columns

    def scattered(self, count: int, top: int, bottom: int) -> list[tuple[int, int]]:
        return [(self.roll(0, WIDTH - 1), self.roll(top, bottom)) for _ in range(count)]

    def box(self, x: int, y: int, width: int, height: int, colour: Rgb) -> None:
        self.surface.paint.paste(colour, (x, y, x + width, y + height))

    def spark(self, x: int, y: int, colour: Rgb, width: int = 1) -> None:
        self.box(x, y, width, 1, colour)
        self.shine.line((x, y, x + width - 1, y), UNLIT)


def _pool(lamp: Lamp) -> Image.Image:
    pool = Image.new("RGB", (WIDTH, HEIGHT))
    pen = ImageDraw.Draw(pool)
    for size, strength in _BANDS:
        wide, tall = lamp.reach * size * lamp.stretch, lamp.reach * size
        box = (lamp.x - wide, lamp.y - tall, lamp.x + wide, lamp.y + tall)
        pen.ellipse(box, mixed((0, 0, 0), lamp.colour, strength))
    return pool
