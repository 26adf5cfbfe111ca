"""Builds the part of a room that never changes: its backdrop, its props and its lamps."""

import zlib
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageColor, ImageStat

from game.exploring.views import Decor
from game.pictures.art.colours import Rgb, ink, mixed, toned
from game.pictures.art.signs import Words, words_on
from game.pictures.art.sprites import sprite_glow, sprite_image
from game.pictures.drawing.floors import FLOORS
from game.pictures.drawing.surface import HEIGHT, HORIZON, WIDTH, Brush, Lamp, Surface
from game.pictures.drawing.trims import TRIMS
from game.pictures.drawing.walls import WALLS
from game.world.catalogue import Backdrop, backdrops, palette, sprites

DOOR_WIDTH = 24

_MARGIN = 3
_OVERLAP = 14
"""How much wider than the wall its doors and props may be, before a prop is left out."""
_WALL_MIDDLE = 20


class StageSet(NamedTuple):
    surface: Surface
    ambient: Rgb
    door_columns: tuple[int, ...]


def stage(decor: Decor) -> StageSet:
    """The caller's own, to draw on."""
    signs = tuple(words for name in decor.props for words in words_on(f"props.{name}"))
    paint, shine, lamps, ambient, door_columns = _packed(decor, signs)
    surface = Surface(_unpacked("RGB", paint), _unpacked("L", shine), list(lamps))
    return StageSet(surface, ambient, door_columns)


@lru_cache(maxsize=256)  # About 2 KiB each, where the images would take 55.
def _packed(
    decor: Decor, _signs: Words
) -> tuple[bytes, bytes, tuple[Lamp, ...], Rgb, tuple[int, ...]]:
    surface, ambient, door_columns = _built(decor)
    paint, shine = (zlib.compress(image.tobytes()) for image in (surface.paint, surface.shine))
    return paint, shine, tuple(surface.lamps), ambient, door_columns


def _unpacked(mode: str, pixels: bytes) -> Image.Image:
    return Image.frombytes(mode, (WIDTH, HEIGHT), zlib.decompress(pixels))


def _built(decor: Decor) -> StageSet:
    recipe = backdrops()[decor.backdrop]
    wall = _rgb(recipe.wall_colour)
    if decor.colour:
        wall = mixed(wall, ink(palette().colours[decor.colour][1]), 0.5)
    brush = Brush(decor.seed, wall, _rgb(recipe.floor_colour))
    for paint in (WALLS[recipe.wall], FLOORS[recipe.floor], *(TRIMS[t] for t in recipe.trims)):
        paint(brush)
    surface = brush.surface
    surface.lamps.append(Lamp(WIDTH // 2 + brush.roll(-12, 12), 40, 46, _rgb(recipe.light), 1.9))

    props = [f"props.{name}" for name in decor.props]
    in_line = [name for name in props if sprites()[name].place not in ("behind", "floor")]
    for name in props:
        if name not in in_line:
            _put(brush, name, WIDTH // 2)
    line = _spaced(_line_up(decor, recipe, in_line))
    for prop, x in line:
        if prop:
            _put(brush, prop, x)
    return StageSet(surface, _rgb(recipe.ambient), tuple(x for prop, x in line if not prop))


def _line_up(decor: Decor, recipe: Backdrop, props: list[str]) -> list[str | None]:
    """What stands along the wall, from left to right. None is a door."""
    doors, free = decor.door_slots, WIDTH - 2 * _MARGIN - decor.door_slots * DOOR_WIDTH
    kept = []
    for name in props:
        if _width(name) <= free + _OVERLAP:
            kept.append(name)
            free -= _width(name)
    # Each kind is spread evenly, and the seed decides which goes first in a tie.
    nudge = 0.01 if decor.seed % 2 else -0.01
    ranked: list[tuple[float, str | None]] = [
        (2 if decor.has_guard and at == doors - 1 else (at + 0.5) / doors + nudge, None)
        for at in range(doors)
    ]
    ranked += [((at + 0.5) / len(kept), name) for at, name in enumerate(kept)]
    line = [name for _, name in sorted(ranked, key=lambda pair: pair[0])]
    if recipe.lamp and not decor.dark:
        lamp = f"props.{recipe.lamp}"
        gaps = sorted({min(1, len(line)), max(0, len(line) - 1)}, reverse=True)
        for at in gaps[: max(0, free // (_width(lamp) + 6))]:
            line.insert(at, lamp)
    return line


def _spaced(line: list[str | None]) -> list[tuple[str | None, int]]:
    spare = WIDTH - 2 * _MARGIN - sum(map(_width, line))
    # When things must overlap, they do so with each other and not with the edges.
    gap = spare / (len(line) + 1 if spare > 0 else max(1, len(line) - 1))
    left, spaced = _MARGIN + max(0, gap), []
    for name in line:
        spaced.append((name, round(left + _width(name) / 2)))
        left += _width(name) + gap
    return spaced


def _width(prop: str | None) -> int:
    return sprite_image(prop).width if prop else DOOR_WIDTH


def _put(brush: Brush, name: str, x: int) -> None:
    surface = brush.surface
    width, height = sprite_image(name).size
    place = sprites()[name].place
    foot = {
        "standing": HORIZON + 3,
        "behind": HORIZON + 1,
        "wall": _WALL_MIDDLE + height // 2,
        "ceiling": height - 1,
        "floor": HORIZON + 2 + height,
    }[place]
    if place == "standing":
        surface.shadow(x, foot, width)
    surface.stand(name, x, foot, 0)
    # Scenery is fainter than anything that can be picked up, talked to or walked through.
    if place == "floor":
        surface.fade(name, x, foot, brush.floor, 0.5)
    else:
        surface.fade(name, x, foot, toned(brush.wall, -2), 0.17)
    if (glow := sprite_glow(name)) and (box := glow.getbbox()):
        red, green, blue = ImageStat.Stat(glow, glow.getchannel("A")).mean[:3]
        colour = (round(red * 0.85), round(green * 0.68), round(blue * 0.45))
        middle = x - width // 2 + (box[0] + box[2]) // 2, foot - height + (box[1] + box[3]) // 2
        surface.lamps.append(Lamp(*middle, min(36, 20 + box[2] - box[0]), colour))


def _rgb(colour: str) -> Rgb:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return red, green, blue
