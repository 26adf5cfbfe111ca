"""Painters for all that is above the horizon."""

from collections.abc import Callable
from itertools import pairwise

from game.pictures.art.colours import Rgb, ink, mixed, toned
from game.pictures.drawing.surface import HORIZON, WIDTH, Brush, Lamp


def _courses(brush: Brush, tall: int, least: int, most: int, joint: float) -> None:
    brush.box(0, 0, WIDTH, HORIZON, toned(brush.wall, joint))
    for y in range(HORIZON - tall, -tall, -tall):
        for left, right in pairwise(brush.across(least, most)):
            face = toned(brush.wall, brush.dice.choice((-1, -0.5, 0, 0, 0.6)))
            brush.box(left, y, right - left - 1, tall - 1, face)
            brush.box(left, y, right - left - 1, 1, toned(face, 1.5))
            if brush.roll(0, 1):
                spot = brush.roll(left, right - 3), y + brush.roll(2, tall - 2)
                brush.box(*spot, 2, 1, toned(face, -1))


def _dado(brush: Brush, colour: Rgb) -> None:
    top = HORIZON - 12
    brush.box(0, top, WIDTH, 12, colour)
    brush.box(0, top, WIDTH, 1, toned(colour, 3))
    brush.box(0, top + 1, WIDTH, 1, toned(colour, -2))
    for x in range(2, WIDTH, 12):
        brush.box(x, top + 4, 9, 6, toned(colour, -2))
        brush.box(x + 1, top + 5, 8, 5, toned(colour, -0.7))


def bricks(brush: Brush) -> None:
    _courses(brush, 5, 9, 12, -2.6)


def stones(brush: Brush) -> None:
    _courses(brush, 6, 10, 17, -4)


def blocks(brush: Brush) -> None:
    _courses(brush, 9, 16, 22, -1.8)
    for x, y in brush.scattered(14, 4, HORIZON - 4):
        brush.pen.line((x, y, x + 2, y - 2), toned(brush.wall, 3))


def tiles(brush: Brush) -> None:
    bricks(brush)
    glaze = mixed(brush.wall, ink("S"), 0.45)
    brush.box(0, 17, WIDTH, HORIZON, toned(glaze, -1.6))
    for row, y in enumerate(range(18, HORIZON, 5)):
        for x in range(0, WIDTH, 5):
            face = toned(glaze, brush.dice.choice((-0.6, 0, 0, 0.6)))
            brush.box(x, y, 4, 4, toned(brush.wall, -2) if row == 0 else face)


def planks(brush: Brush) -> None:
    brush.box(0, 0, WIDTH, HORIZON, toned(brush.wall, -3.5))
    for left, right in pairwise(brush.across(7, 10)):
        face = toned(brush.wall, brush.dice.choice((-1, -0.5, 0, 0.5)))
        brush.box(left, 0, right - left - 1, HORIZON, face)
        brush.box(left, 0, 1, HORIZON, toned(face, 1))
        for _ in range(3):
            grain = brush.roll(left + 2, right - 3), brush.roll(0, HORIZON)
            brush.box(*grain, 1, brush.roll(2, 7), toned(face, -1))
    brush.box(0, 2, WIDTH, 4, toned(brush.wall, -1.5))
    brush.box(0, 6, WIDTH, 1, toned(brush.wall, -4))


def wallpaper(brush: Brush) -> None:
    brush.box(0, 0, WIDTH, HORIZON, brush.wall)
    for x in range(0, WIDTH, 10):
        brush.box(x, 0, 3, HORIZON, toned(brush.wall, -0.8))
        for y in range(6 + x % 20 // 3, HORIZON, 7):
            brush.box(x + 5, y, 3, 1, toned(brush.wall, 1.5))
            brush.box(x + 6, y - 1, 1, 3, toned(brush.wall, 1.5))
    brush.box(0, 0, WIDTH, 3, ink("h"))
    _dado(brush, ink("b"))


def canvas(brush: Brush) -> None:
    for at, x in enumerate(range(0, WIDTH, 10)):
        cloth = brush.wall if at % 2 else mixed(ink("T"), brush.wall, 0.3)
        brush.box(x, 0, 10, HORIZON, toned(cloth, -1))
        brush.box(x + 8, 0, 2, HORIZON, toned(cloth, -1.7))
        brush.pen.ellipse((x, -2, x + 9, 9), toned(cloth, -3))
        brush.pen.ellipse((x, -6, x + 9, 7), cloth)


def shelves(brush: Brush) -> None:
    wood = mixed(ink("b"), brush.wall, 0.4)
    brush.box(0, 0, WIDTH, HORIZON, toned(wood, -5))
    for foot in range(HORIZON - 3, 0, -10):
        for left, right in pairwise(brush.across(2, 3)):
            spine = toned(mixed(ink(brush.dice.choice("xrenuzqbt")), brush.wall, 0.6), -1.8)
            if brush.roll(0, 11):
                tall = brush.roll(5, 7)
                brush.box(left, foot - tall, right - left, tall, spine)
                brush.box(left, foot - tall + 1, right - left, 1, toned(spine, 1.5))
        brush.box(0, foot, WIDTH, 2, toned(wood, -1))
        brush.box(0, foot, WIDTH, 1, wood)
    for x in range(-brush.roll(2, 30), WIDTH, 36):
        brush.box(x, 0, 3, HORIZON, toned(wood, -1))
        brush.box(x, 0, 1, HORIZON, toned(wood, 1))


def rock(brush: Brush) -> None:
    brush.box(0, 0, WIDTH, HORIZON, toned(brush.wall, -3))
    lumps = [(x, y + brush.roll(-3, 3)) for y in range(0, 50, 8) for x in brush.across(12, 20)]
    for x, y in sorted(lumps, key=lambda lump: lump[1]):
        wide, tall = brush.roll(8, 13), brush.roll(5, 7)
        left, right = x - brush.roll(2, wide - 2), x + brush.roll(2, wide - 2)
        crown = [(x - wide, y), (left, y - tall), (right, y - tall + 1), (x + wide, y - 1)]
        face = toned(brush.wall, brush.dice.choice((-1.4, -0.8, -0.4, 0)))
        outline = [*crown, (x + wide - 2, y + 9), (x - wide + 2, y + 9)]
        brush.pen.polygon(outline, face, toned(brush.wall, -2.6))
        brush.pen.line([(a + 1, b + 1) for a, b in crown[:3]], toned(face, 1.3))


def cavern(brush: Brush) -> None:
    """Ranks of stalactites and stalagmites, paler with distance."""
    _haze(brush)
    for depth, reach in ((-1.2, 22), (-2.6, 14)):
        colour = toned(brush.wall, depth)
        for x in brush.across(7, 17):
            wide, drop, rise = brush.roll(3, 7), brush.roll(5, reach), brush.roll(8, reach + 8)
            brush.pen.polygon([(x - wide, 0), (x + wide, 0), (x, drop)], colour)
            base = [(x - wide, HORIZON), (x + wide + 8, HORIZON)]
            brush.pen.polygon([*base, (x + 4, HORIZON - rise)], colour)


def toadstools(brush: Brush) -> None:
    _haze(brush)
    for x in brush.across(13, 22):
        shade = toned(brush.wall, -1.4)
        _toadstool(brush, x, brush.roll(17, 29), brush.roll(6, 9), shade, shade)
    for x in brush.across(36, 50):
        cap = mixed(ink(brush.dice.choice("rRioc")), brush.wall, 0.2)
        top, wide = brush.roll(9, 14), brush.roll(14, 20)
        _toadstool(brush, x, top, wide, cap, mixed(ink("T"), brush.wall, 0.5))
        for step in (-0.6, -0.2, 0.25, 0.6):
            spot = x + round(step * wide), top - brush.roll(4, 8 - round(abs(step) * 5))
            brush.pen.ellipse((*spot, spot[0] + 3, spot[1] + 2), toned(cap, 6))


def _toadstool(brush: Brush, x: int, brim: int, wide: int, cap: Rgb, stalk: Rgb) -> None:
    girth, tall = wide // 5, wide * 2 // 3
    foot = [(x + girth + 1, HORIZON), (x - girth - 1, HORIZON)]
    brush.pen.polygon([(x - girth, brim), (x + girth, brim), *foot], stalk)
    if cap != stalk:
        brush.box(x + 1, brim, girth, HORIZON - brim, toned(stalk, -1.3))
        brush.pen.ellipse((x - wide, brim - 3, x + wide, brim + 3), toned(stalk, -2.6))
    brush.pen.chord((x - wide, brim - tall, x + wide, brim + tall), 180, 360, cap)


def facets(brush: Brush) -> None:
    brush.box(0, 0, WIDTH, HORIZON, toned(brush.wall, -2.5))
    for depth, lowest, highest in ((-1.5, -8, 10), (0, 10, 30)):
        for x in brush.across(10, 21):
            wide, top, lean = brush.roll(5, 9), brush.roll(lowest, highest), brush.roll(-5, 5)
            tip, root = (x + lean, top), (x, HORIZON)
            for side, tone in ((-wide, 1.2), (wide, -0.8)):
                face = [tip, (x + lean + side, top + 7), (x + side, HORIZON), root]
                brush.pen.polygon(face, toned(brush.wall, depth + tone))
            brush.pen.line((tip, root), toned(brush.wall, depth * 2 + 4))


def void(brush: Brush) -> None:
    _haze(brush)
    for x, y in brush.scattered(9, 2, HORIZON - 14):
        wide, colour = brush.roll(3, 8), toned(brush.wall, -5.5)
        brush.pen.polygon([(x - wide, y), (x + wide, y), (x + 1, y + wide + 2)], colour)
        brush.box(x - wide, y, wide * 2 + 1, 1, toned(brush.wall, 2.5))
    brush.surface.lamps.append(Lamp(WIDTH // 2, HORIZON, 22, (50, 30, 80), 5))


def labyrinth(brush: Brush) -> None:
    brush.box(0, 0, WIDTH, HORIZON, toned(brush.wall, -3.5))
    for y in range(0, HORIZON, 7):
        for x in range(0, WIDTH, 7):
            wide, tall = (10, 3) if brush.roll(0, 1) else (3, 10)
            brush.box(x, y, wide, tall, brush.wall)
            brush.box(x, y, wide, 1, toned(brush.wall, 1.2))


def _glazing(brush: Brush) -> None:
    """Windows, with nothing to see through them but the cave."""
    outside = mixed(ink("n"), brush.wall, 0.25)
    brush.box(0, 0, WIDTH, HORIZON, toned(outside, -2))
    for x in brush.across(6, 13):
        brush.pen.polygon([(x - 4, 4), (x + 4, 4), (x, brush.roll(10, 22))], outside)
    for x in range(-brush.roll(2, 18), WIDTH, 20):
        brush.pen.line((x + 6, 25, x + 14, 13), toned(outside, 1.5))
        brush.box(x, 0, 3, HORIZON, brush.wall)
        brush.box(x, 0, 1, HORIZON, toned(brush.wall, 2))
    brush.box(0, 0, WIDTH, 5, brush.wall)
    brush.box(0, 5, WIDTH, 1, toned(brush.wall, -3))
    _dado(brush, brush.wall)


def _vault(brush: Brush) -> None:
    """Cream tiles that curve overhead, with two bands of the wall's own colour."""
    cream = mixed(ink("T"), brush.wall, 0.45)
    brush.box(0, 0, WIDTH, HORIZON, toned(cream, -2.4))
    for row, (top, foot) in enumerate(pairwise((0, 2, 4, 7, *range(11, HORIZON + 1, 4)))):
        glaze = brush.wall if row in (3, 9, 10) else toned(cream, min(-0.6, row - 4))
        for x in range(-4 * (row % 2), WIDTH, 8):
            brush.box(x, top, 7, foot - top - 1, toned(glaze, brush.dice.choice((-0.4, 0, 0.4))))


def _arches(brush: Brush) -> None:
    bricks(brush)
    for x in range(-brush.roll(5, 35), WIDTH, 46):
        for inset, tone in ((0, 1.5), (2, -3.2), (6, -4.2)):
            brush.pen.ellipse((x + inset, 5 + inset, x + 36 - inset, 62), toned(brush.wall, tone))


def _strata(brush: Brush) -> None:
    brush.box(0, 0, WIDTH, HORIZON, toned(brush.wall, -2.6))
    for y, tone in ((7, -1.6), (15, -0.4), (22, -1.2), (30, 0.3), (37, -0.9)):
        crest = [(x, y + brush.roll(-2, 2)) for x in brush.across(10, 22)]
        brush.pen.polygon([*crest, (WIDTH, HORIZON), (0, HORIZON)], toned(brush.wall, tone))
    for x, y in brush.scattered(22, 8, HORIZON - 4):
        pebble = mixed(brush.wall, ink("s"), 0.3)
        brush.pen.ellipse((x, y, x + brush.roll(2, 4), y + 2), toned(pebble, -1))
        brush.box(x + 1, y, 2, 1, toned(pebble, 1))


def _sky(brush: Brush) -> None:
    _haze(brush)
    for x in brush.across(30, 50):
        hill = (x - 20, HORIZON - brush.roll(5, 10), x + 50, HORIZON + 14)
        brush.pen.ellipse(hill, toned(mixed(brush.wall, brush.floor, 0.5), -2.5))


def _haze(brush: Brush) -> None:
    for band, y in enumerate(range(0, HORIZON, 8)):
        colour = toned(brush.wall, min(0.5, band * 0.9 - 3))
        brush.box(0, y, WIDTH, 8, colour)
        brush.pen.point([(x, y - 1) for x in range(0, WIDTH, 2)], colour)


WALLS: dict[str, Callable[[Brush], None]] = {
    painter.__name__.lstrip("_"): painter
    for painter in (
        *(bricks, stones, blocks, tiles, planks, wallpaper, canvas, shelves),
        *(rock, cavern, toadstools, facets, void, labyrinth),
        *(_glazing, _vault, _arches, _strata, _sky),
    )
}
