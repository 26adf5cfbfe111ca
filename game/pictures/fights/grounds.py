"""Where duels are held: the arena and the tiltyard. Each is shared, so copy it to draw on it."""

from functools import cache
from itertools import pairwise

from game.fights.views import COLOURS
from game.pictures.art.colours import ink, mixed, toned
from game.pictures.drawing.surface import HEIGHT, UNLIT, WIDTH, Brush, Lamp, Surface
from game.world.catalogue import palette

MIDDLE = WIDTH // 2

_FANS = ("fan", "fan_in_hat", "fan_with_hair", "fan_in_hood")
_GLAD_FANS = ("fan_cheering", "fan_waving")
_NEUTRAL = ("green", "yellow", "purple", "tan", "teal", "white")
_STONE, _SAND, _GRASS, _TRACK = (112, 104, 124), (186, 146, 100), (92, 166, 78), (200, 168, 112)
_FIRE = (255, 168, 84)


@cache
def arena(winner: int | None) -> Surface:
    brush = Brush(1, _STONE, _SAND)
    surface = brush.surface
    brush.box(0, 0, WIDTH, 22, toned(_STONE, -5))
    for foot in (8, 15, 22):
        _crowd(brush, range(-(foot % 2) * 4, WIDTH + 4, 8), foot + 1, winner)
        brush.box(0, foot - 1, WIDTH, 1, toned(_STONE, -3))
    _wall(brush, 21, 44)
    _gate(brush, 27, 44)
    _sand(brush, 44)
    for x, colour in zip((14, WIDTH - 14), COLOURS, strict=True):
        surface.stand("arena.banner", x, 38, 150, colour)
    for x in (36, WIDTH - 36):
        surface.stand("arena.torch", x, 38, 100)
        surface.lamps.append(Lamp(x, 30, 34, _FIRE))
    surface.lamps.append(Lamp(MIDDLE, 57, 24, (170, 130, 90), 3.0))
    return surface


@cache
def tiltyard(winner: int | None) -> Surface:
    brush = Brush(2, _STONE, _GRASS)
    _sky(brush)
    brush.box(0, 27, WIDTH, HEIGHT, _GRASS)
    brush.box(0, 27, WIDTH, 4, toned(_GRASS, -1))
    for x, y in brush.scattered(90, 30, 54):
        brush.box(x, y, brush.roll(1, 3), 1, toned(_GRASS, brush.dice.choice((-1, 2))))
    brush.box(0, 55, WIDTH, HEIGHT, _TRACK)
    for x in brush.across(2, 6):
        brush.box(x, 55, brush.roll(1, 3), 1, _GRASS)
    for x, y in brush.scattered(50, 57, HEIGHT - 1):
        brush.box(x, y, brush.roll(1, 4), 1, toned(_TRACK, brush.dice.choice((-1, 3))))
    _grandstand(brush, 32, WIDTH - 32, winner)
    for x, colour in zip((14, WIDTH - 14), COLOURS, strict=True):
        brush.surface.shadow(x, 30, 22)
        brush.surface.stand("arena.pavilion", x, 30, UNLIT, colour)
    return brush.surface


def put_up_tilt(surface: Surface) -> None:
    """The barrier. It is apart from the yard because one knight rides behind it."""
    paint = surface.paint
    paint.paste(toned(_TRACK, -1.5), (0, 62, WIDTH, 64))
    for x in range(8, WIDTH, 24):
        paint.paste(ink("k"), (x - 2, 54, x + 2, 63))
        paint.paste(ink("B"), (x - 1, 54, x, 62))
        paint.paste(ink("b"), (x, 54, x + 1, 62))
    paint.paste(ink("k"), (0, 53, WIDTH, 58))
    for x in range(0, WIDTH, 8):
        light, dark = ("w", "S") if x % 16 else ("y", "z")
        paint.paste(ink(light), (x, 54, x + 8, 56))
        paint.paste(ink(dark), (x, 56, x + 8, 57))


def _crowd(brush: Brush, seats: range, foot: int, winner: int | None) -> None:
    """Supporters sit on their own side, and only the winner's get up."""
    for x in seats:
        side = int(x >= MIDDLE)
        colour = brush.dice.choice((COLOURS[side],) * 7 + _NEUTRAL)
        calm, glad, keen = brush.dice.choice(_FANS), brush.dice.choice(_GLAD_FANS), brush.roll(0, 5)
        is_glad = keen == 0 if winner is None else side == winner and keen < 5
        name = glad if is_glad else calm
        brush.surface.stand(f"arena.{name}", x, foot + 1 - is_glad, 30, colour)


def _wall(brush: Brush, top: int, bottom: int) -> None:
    brush.box(0, top, WIDTH, bottom - top, toned(_STONE, -4))
    for y in range(top + 4, bottom, 5):
        columns = brush.across(9, 15)
        for x, end in pairwise(columns):
            stone = toned(_STONE, brush.dice.uniform(-1.6, 0.4))
            brush.box(x, y, end - x - 1, 4, stone)
            brush.box(x, y, end - x - 1, 1, toned(stone, 1.5))
    brush.box(0, top, WIDTH, 3, toned(_STONE, 1))
    brush.box(0, top, WIDTH, 1, toned(_STONE, 4))


def _gate(brush: Brush, top: int, bottom: int) -> None:
    for reach, colour in ((14, toned(_STONE, -4)), (13, toned(_STONE, 2)), (10, ink("k"))):
        box = (MIDDLE - reach, top + 11 - reach, MIDDLE + reach - 1, bottom + reach)
        brush.pen.rounded_rectangle(box, reach - 1, colour)
    for x, drop in ((-7, 5), (-3, 2), (2, 2), (6, 5)):
        brush.box(MIDDLE + x, top + drop, 1, bottom - top, ink("d"))
    for y in (top + 8, top + 13):
        brush.box(MIDDLE - 10, y, 20, 1, ink("d"))


def _sand(brush: Brush, top: int) -> None:
    brush.box(0, top, WIDTH, HEIGHT, _SAND)
    brush.box(0, top, WIDTH, 3, toned(_SAND, -1.2))
    brush.box(0, top, WIDTH, 1, toned(_SAND, -3))
    brush.pen.ellipse((14, top + 6, WIDTH - 15, HEIGHT - 2), outline=toned(_SAND, 4))
    for x, y in brush.scattered(90, top + 3, HEIGHT - 1):
        brush.box(x, y, brush.roll(1, 3), 1, toned(_SAND, brush.dice.choice((-1, -0.6, 1.5))))


def _sky(brush: Brush) -> None:
    for band in range(5):
        brush.box(0, band * 5, WIDTH, 8, mixed(ink("U"), ink("C"), band / 5))
    for x, y in ((2, 3), (18, 8), (136, 2), (148, 9)):
        brush.pen.rounded_rectangle((x, y + 1, x + 14, y + 3), 1, ink("w"))
        brush.pen.rounded_rectangle((x + 3, y - 1, x + 9, y + 2), 1, ink("w"))
    hills = mixed(_GRASS, ink("U"), 0.45)
    for x in brush.across(18, 30):
        brush.pen.ellipse((x - 22, brush.roll(17, 22), x + 22, 44), hills)


def _grandstand(brush: Brush, left: int, right: int, winner: int | None) -> None:
    width = right - left
    brush.box(left, 6, width, 22, toned(ink("h"), -1))
    _crowd(brush, range(left + 8, right - 4, 8), 18, winner)
    _crowd(brush, range(left + 4, MIDDLE - 6, 8), 24, winner)
    _crowd(brush, range(MIDDLE + 12, right, 8), 24, winner)
    brush.box(MIDDLE - 7, 8, 14, 16, ink("x"))
    brush.surface.stand("arena.monarch", MIDDLE, 23, UNLIT)
    for x in (left, MIDDLE - 8, MIDDLE + 7, right - 1):
        brush.box(x, 6, 1, 22, ink("B"))
    brush.box(left - 1, 23, width + 2, 8, ink("h"))
    brush.box(left, 24, width, 6, ink("b"))
    brush.box(left, 23, width, 1, ink("t"))
    brush.box(left, 31, width + 2, 1, toned(_GRASS, -2))
    for x in range(left, right, 8):
        shades = palette().colours[COLOURS[x >= MIDDLE]]
        brush.pen.polygon((x + 1, 24, x + 6, 24, x + 4, 28, x + 3, 28), ink(shades[1]))
        for stripe, dark, light in ((0, shades[0], shades[1]), (4, "s", "w")):
            lean = (MIDDLE - x - stripe) // 12
            start = x + stripe
            brush.pen.polygon(
                (start + lean - 1, 1, start + lean + 3, 1, start + 3, 6, start, 6), ink(light)
            )
            brush.box(start, 7, 4, 1, ink(dark))
            brush.box(start + 1, 8, 2, 1, ink(dark))
