"""Painters for all that is below the horizon. They stay quiet, since the game is played on them."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from game.pictures.art.colours import toned
from game.pictures.drawing.surface import HEIGHT, HORIZON, WIDTH, Brush

_ROWS = (HORIZON, HORIZON + 4, HORIZON + 10, HORIZON + 18, HEIGHT + 1)


def _slabs(wide: int, stagger: float) -> Iterator[tuple[int, list[tuple[float, float]]]]:
    """Each slab's parity and corners, in perspective."""
    for row, (far, near) in enumerate(pairwise(_ROWS)):
        for column in range(-12, 12):
            left = (column + stagger * (row % 2)) * wide
            corners = ((left, far), (left + wide, far), (left + wide, near), (left, near))
            yield (
                (row + column) % 2,
                [(WIDTH / 2 + x * (1 + (y - HORIZON) / 26), y) for x, y in corners],
            )


def flags(brush: Brush) -> None:
    for _, corners in _slabs(15, 0.5):
        face = toned(brush.floor, brush.dice.choice((-0.6, 0, 0.4)))
        brush.pen.polygon(corners, face, toned(brush.floor, -2))


def checks(brush: Brush) -> None:
    for odd, corners in _slabs(11, 0):
        brush.pen.polygon(corners, toned(brush.floor, -1.3 if odd else 0.5))


def boards(brush: Brush) -> None:
    for far, near in pairwise((HORIZON, 46, 49, 53, 58, 64, HEIGHT + 1)):
        brush.box(0, far, WIDTH, near - far, toned(brush.floor, -2))
        for left, right in pairwise(brush.across(26, 50)):
            face = toned(brush.floor, brush.dice.choice((-0.6, 0, 0.4)))
            brush.box(left, far, right - left - 1, near - far - 1, face)


def earth(brush: Brush) -> None:
    _patches(brush, -0.6, 0.5)
    for x, y in brush.scattered(26, HORIZON + 2, HEIGHT):
        wide = brush.roll(1, 3)
        brush.box(x, y, wide, 1, toned(brush.floor, 1.5))
        brush.box(x, y + 1, wide + 1, 1, toned(brush.floor, -1.5))


def moss(brush: Brush) -> None:
    _patches(brush, -0.8, 0.4)
    for x in brush.across(1, 3):
        tall = brush.roll(1, 4)
        brush.box(x, HORIZON - tall, 1, tall, toned(brush.floor, -1))
    for x, y in brush.scattered(24, HORIZON + 4, HEIGHT):
        brush.pen.line((x - 1, y - 1, x, y, x + 1, y - 1, x + 1, y - 2), toned(brush.floor, 1.3))


def ice(brush: Brush) -> None:
    _patches(brush, -0.5, 0.8)
    for x, y in brush.scattered(14, HORIZON + 5, HEIGHT):
        brush.pen.line((x, y, x + 5, y - 2), toned(brush.floor, 3))
    for x in brush.across(8, 16):
        top = HORIZON - brush.roll(1, 3)
        brush.pen.ellipse((x, top, x + 20, HORIZON + 2), toned(brush.floor, 6))


def drifts(brush: Brush) -> None:
    _patches(brush, 0, 0)
    for row, y in enumerate(range(HORIZON - 7, HEIGHT, 8)):
        for x in brush.across(26, 44):
            top, colour = y + brush.roll(-2, 2), toned(brush.floor, -row * 0.6)
            brush.pen.ellipse((x - 10, top, x + 46, top + 26), toned(colour, 1.5))
            brush.pen.ellipse((x - 9, top + 1, x + 48, top + 28), colour)


def _patches(brush: Brush, *tones: float) -> None:
    brush.box(0, HORIZON, WIDTH, HEIGHT, brush.floor)
    for x, y in brush.scattered(18, HORIZON + 1, HEIGHT):
        wide, colour = brush.roll(6, 16), toned(brush.floor, brush.dice.choice(tones))
        brush.pen.ellipse((x - wide, y, x + wide, y + wide // 3), colour)


FLOORS: dict[str, Callable[[Brush], None]] = {
    painter.__name__: painter for painter in (flags, checks, boards, earth, moss, ice, drifts)
}
