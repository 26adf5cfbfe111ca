"""Painters for what grows on, hangs from, flows through or floats in a backdrop."""

from collections.abc import Callable

from game.pictures.art.colours import Rgb, ink, mixed, toned
from game.pictures.drawing.surface import HEIGHT, HORIZON, UNLIT, WIDTH, Brush, Lamp

_FAR_BANK = HORIZON - 14


def skirting(brush: Brush) -> None:
    brush.box(0, HORIZON - 1, WIDTH, 1, toned(brush.wall, -4))
    brush.box(0, HORIZON, WIDTH, 2, toned(brush.floor, -2.6))


def ivy(brush: Brush) -> None:
    for x, _ in brush.scattered(9, 0, 0):
        for y in range(brush.roll(4, 15)):
            leaf = mixed(ink(brush.dice.choice("eeg")), brush.wall, 0.2)
            brush.box(x + brush.roll(-2, 1), y, 2, 2, leaf)


def stalactites(brush: Brush) -> None:
    _spikes(brush, toned(brush.wall, -3.6), toned(brush.wall, -0.5), 5)


def icicles(brush: Brush) -> None:
    _spikes(brush, mixed(brush.wall, ink("C"), 0.6), ink("w"), 2)
    brush.box(0, 0, WIDTH, 2, ink("S"))


def _spikes(brush: Brush, body: Rgb, edge: Rgb, widest: int) -> None:
    for x in brush.across(widest + 1, widest * 3 + 3):
        wide, drop = brush.roll(max(1, widest - 2), widest), brush.roll(4, 13)
        brush.pen.polygon([(x - wide, 0), (x + wide, 0), (x, drop)], body)
        brush.pen.line((x - wide, 0, x, drop), edge)


def puddles(brush: Brush) -> None:
    water = mixed(brush.floor, ink("q"), 0.7)
    for x, y in brush.scattered(5, HORIZON + 3, HEIGHT - 3):
        wide = brush.roll(6, 12)
        brush.pen.ellipse((x - wide, y, x + wide, y + 3), water)
        brush.box(x - 3, y + 1, 4, 1, toned(water, 3))
    for x, y in brush.scattered(7, 10, HORIZON - 6):
        brush.box(x, y, 1, 2, ink("c"))


def lake(brush: Brush) -> None:
    water = mixed(ink("n"), brush.wall, 0.3)
    brush.box(0, _FAR_BANK, WIDTH, HORIZON - _FAR_BANK + 3, toned(water, -1.5))
    brush.box(0, _FAR_BANK, WIDTH, 1, toned(brush.wall, 2))
    for x, y in brush.scattered(46, _FAR_BANK + 2, HORIZON):
        brush.box(x, y, brush.roll(3, 9), 1, mixed(water, ink("c"), brush.roll(0, 2) * 0.22))
    for x in brush.across(12, 22):
        top = HORIZON - brush.roll(-1, 1)
        brush.pen.ellipse((x, top - 1, x + 30, top + 5), mixed(water, ink("C"), 0.7))
        brush.pen.ellipse((x - 1, top, x + 31, top + 7), brush.floor)


def lava(brush: Brush) -> None:
    falls = [(x, 0, x + brush.roll(2, 4), _FAR_BANK) for x in brush.across(45, 70)]
    for box in (*falls, (0, _FAR_BANK, WIDTH, HORIZON - 1)):
        brush.pen.rectangle(box, mixed(ink("!"), ink("r"), 0.45))
        brush.shine.rectangle(box, UNLIT)
    for left, _, right, _ in falls:
        for y in range(0, _FAR_BANK, 4):
            brush.box(brush.roll(left, right), y, 1, 4, ink(brush.dice.choice("!!*")))
    for x, y in brush.scattered(70, _FAR_BANK, HORIZON - 2):
        brush.box(x, y, brush.roll(3, 9), 1, ink(brush.dice.choice("!!!*xx")))
    brush.box(0, HORIZON, WIDTH, 1, mixed(brush.floor, ink("!"), 0.6))
    brush.surface.lamps.append(Lamp(WIDTH // 2, HORIZON - 6, 30, (200, 80, 10), 9))


def seams(brush: Brush) -> None:
    """Cracks with fire behind them."""
    for x, y in brush.scattered(6, 6, HORIZON - 12):
        for step in range(brush.roll(5, 11)):
            x += brush.roll(-1, 1)
            brush.spark(x, y + step, ink("!" if step % 4 else "r"))


def ore(brush: Brush) -> None:
    for x, y in brush.scattered(12, 6, HORIZON - 6):
        for _ in range(3):
            spot = x + brush.roll(-3, 3), y + brush.roll(-2, 2)
            brush.box(*spot, 2, 2, ink("z"))
            brush.box(*spot, 1, 1, ink("Y"))


def watchers(brush: Brush) -> None:
    colour = mixed(ink("*"), brush.wall, 0.35)
    for x in brush.across(28, 44):
        y = brush.roll(2, 8)
        for corner, pupil in ((x, x + 1), (x + 6, x + 5)):
            brush.spark(corner, y, colour, 2)
            brush.spark(pupil, y + 1, colour, 2)


def timbers(brush: Brush) -> None:
    wood = ink("b")
    for x, inward in ((1, 1), (WIDTH - 6, -1)):
        brush.pen.line((x + 2, 16, x + 2 + 14 * inward, 2), toned(wood, -2), 3)
        brush.box(x, 0, 5, HORIZON + 2, toned(wood, -1))
        brush.box(x, 0, 1, HORIZON + 2, toned(wood, 2))
    brush.box(0, 0, WIDTH, 5, toned(wood, -4))
    brush.box(0, 0, WIDTH, 4, wood)
    for x in brush.across(12, 22):
        brush.box(x, brush.roll(1, 2), 7, 1, toned(wood, -1.5))


def rails(brush: Brush) -> None:
    for x in range(0, WIDTH, 8):
        brush.pen.line((x, HORIZON + 2, x + (x - WIDTH // 2) // 14, HORIZON + 8), ink("h"), 3)
    for y in (HORIZON + 3, HORIZON + 7):
        brush.box(0, y, WIDTH, 1, ink("m"))


def pillars(brush: Brush) -> None:
    for x in (0, WIDTH - 9):
        for at, tone in enumerate((-1, 1, 3, 1, 2, 0, 1, -1, -3)):
            brush.box(x + at, 0, 1, HORIZON + 3, toned(brush.wall, tone))
        for y in (0, HORIZON):
            brush.box(x - 1, y, 11, 4, toned(brush.wall, -2.5))
            brush.box(x - 1, y, 11, 3, toned(brush.wall, 2))


def _platform_edge(brush: Brush) -> None:
    brush.box(0, HEIGHT - 5, WIDTH, 1, mixed(ink("y"), brush.floor, 0.35))
    brush.box(0, HEIGHT - 2, WIDTH, 2, toned(brush.floor, -4))


def _channel(brush: Brush) -> None:
    water = mixed(ink("q"), brush.wall, 0.15)
    brush.box(0, HORIZON - 9, WIDTH, 9, toned(water, -1.5))
    for x, y in brush.scattered(34, HORIZON - 8, HORIZON - 2):
        brush.box(x, y, brush.roll(3, 8), 1, mixed(water, ink("c"), brush.roll(0, 2) * 0.2))
    for x in range(0, WIDTH, 10):
        brush.box(x, HORIZON - 1, 9, 2, toned(brush.floor, 2.5))


def _roots(brush: Brush) -> None:
    for x in brush.across(12, 26):
        y, colour = 0, mixed(ink(brush.dice.choice("tB")), brush.wall, 0.4)
        for thickness in range(brush.roll(2, 4), 0, -1):
            tip = x + brush.roll(-4, 4), y + brush.roll(4, 8)
            brush.pen.line((x, y, *tip), colour, thickness)
            brush.pen.line((*tip, tip[0] + brush.roll(-6, 6), tip[1] + 4), toned(colour, -1))
            x, y = tip


def _stars(brush: Brush) -> None:
    for x, y in brush.scattered(46, 1, HORIZON - 12):
        brush.spark(x, y, mixed(ink("+"), brush.wall, brush.roll(0, 2) * 0.3))


def _motes(letters: str, count: int) -> Callable[[Brush], None]:
    def paint(brush: Brush) -> None:
        for x, y in brush.scattered(count, 2, HORIZON):
            colour = mixed(ink(brush.dice.choice(letters)), brush.wall, brush.roll(0, 2) * 0.3)
            brush.spark(x, y, colour)

    return paint


TRIMS: dict[str, Callable[[Brush], None]] = {
    painter.__name__.lstrip("_"): painter
    for painter in (
        *(skirting, ivy, stalactites, icicles, puddles, lake, lava, seams),
        *(ore, watchers, timbers, rails, pillars),
        *(_platform_edge, _channel, _roots, _stars),
    )
} | {
    "spores": _motes("~~G", 20),
    "embers": _motes("!*", 14),
    "snow": _motes("wS", 70),
    "specks": _motes("Pp", 26),
}
