"""Each daily theme's look: the land around the rooms, the paths across it, and the rooms."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import cycle
from random import Random
from typing import Any

from PIL import Image, ImageDraw

from game.daily.views import DungeonBoard
from game.files.bundled import read_bundled
from game.language.retelling import source_of
from game.pictures.art.colours import Rgb, ink, mixed, toned
from game.pictures.art.sprites import sprite_image
from game.pictures.drawing.floors import FLOORS
from game.pictures.drawing.surface import HORIZON, Brush, Lamp
from game.pictures.drawing.trims import TRIMS
from game.pictures.drawing.walls import WALLS
from game.pictures.dungeons.layout import BANNER, FLOOR, ROOM, WIDTH, Box, Grid, Point
from game.world.catalogue import ART, backdrops, sprites

# By how many ground places a room has. With two, a prop would only be in the way.
_PROP_COLUMNS = {0: 37, 1: 50}
_DAYLIGHT = (150, 150, 160)
_SUN = (50, 44, 20)

Pen = ImageDraw.ImageDraw


def paint_land(image: Image.Image, board: DungeonBoard, layout: Grid) -> None:
    names = tuple((room, source_of(name)) for room, name in board.names)
    look, dice = _look(board), Random(str(names))
    land, pen = _rgb(look["land"]), ImageDraw.Draw(image)
    image.paste(land, (0, 0, WIDTH, layout.footer))
    _TEXTURES[look["texture"]](pen, land, dice, layout.footer)
    props = cycle(dice.sample(look["scenery"], len(look["scenery"])))
    for (x, y), width in layout.clearings():
        prop = sprite_image(f"props.{next(props)}")
        if prop.width <= width:
            faded = Image.blend(prop, Image.new("RGBA", prop.size, land), 0.55)
            image.paste(faded, (x - prop.width // 2, y - prop.height // 2), prop)


def paint_path(image: Image.Image, board: DungeonBoard, box: Box) -> None:
    left, top, right, bottom = box
    colour, pen = _rgb(_look(board)["path"]), ImageDraw.Draw(image)
    pen.rectangle((left - 1, top - 1, right, bottom), toned(colour, -2), ink("k"))
    wide, tall = (6, bottom - top) if right - left > bottom - top else (right - left, 6)
    for y in range(top, bottom, tall):
        for x in range(left, right, wide):
            slab = x, y, min(right, x + wide) - 2, min(bottom, y + tall) - 2
            if slab[2] >= x and slab[3] >= y:
                pen.rectangle(slab, colour)


def interior(board: DungeonBoard, room: int, name: str) -> Image.Image:
    """A square of an ordinary room's picture."""
    backdrop, *props = _look(board).get("rooms", {}).get(source_of(name), board.backdrop).split()
    brush, ambient, light = (_indoors if backdrop in backdrops() else _outdoors)(backdrop, room)
    surface, left = brush.surface, 14 + 9 * room
    column = _PROP_COLUMNS.get(len(board.dungeon.places_in(room)))
    if props and column:
        prop, x = f"props.{props[0]}", left + column
        # A tall one comes forward, to keep its head under the room's name.
        foot = max(HORIZON + 3, HORIZON - FLOOR + BANNER + sprite_image(prop).height)
        if sprites()[prop].place == "wall":
            foot = max(HORIZON - 6, HORIZON - FLOOR + BANNER + sprite_image(prop).height)
        surface.stand(prop, x, foot, 0)
        surface.fade(prop, x, foot, brush.wall, 0.3)
    surface.lamps = [Lamp(left + ROOM // 2, HORIZON, 34, light)]
    return surface.lit(ambient).crop((left, HORIZON - FLOOR, left + ROOM, HORIZON - FLOOR + ROOM))


def _indoors(backdrop: str, seed: int) -> tuple[Brush, Rgb, Rgb]:
    recipe = backdrops()[backdrop]
    brush = Brush(seed, _rgb(recipe.wall_colour), _rgb(recipe.floor_colour))
    for paint in (WALLS[recipe.wall], FLOORS[recipe.floor], *(TRIMS[t] for t in recipe.trims)):
        paint(brush)
    return brush, _rgb(recipe.ambient), _rgb(recipe.light)


def _outdoors(backdrop: str, seed: int) -> tuple[Brush, Rgb, Rgb]:
    recipe = _looks()["outdoors"][backdrop]
    sky = _rgb(recipe["sky"])
    brush = Brush(seed, sky, _rgb(recipe["floor_colour"]))
    for band, y in enumerate((0, 24, 31, 37)):
        brush.box(0, y, WIDTH, HORIZON, toned(sky, 1.2 * band))
    for x in brush.across(24, 44):
        y = brush.roll(22, 29)
        brush.box(x, y, 13, 2, toned(sky, 7))
        brush.box(x + 3, y - 2, 6, 2, toned(sky, 7))
    if "sea" in recipe:
        brush.box(0, HORIZON - 9, WIDTH, 9, sea := _rgb(recipe["sea"]))
        for x, y in brush.scattered(24, HORIZON - 8, HORIZON - 1):
            brush.box(x, y, 4, 1, toned(sea, 4))
    FLOORS[recipe["floor"]](brush)
    return brush, _DAYLIGHT, _SUN


def _spots(dice: Random, height: int, apart: int) -> Iterator[Point]:
    """Scattered, but evenly."""
    for y in range(0, height, apart):
        for x in range(0, WIDTH, apart):
            yield x + dice.randrange(apart), y + dice.randrange(apart)


def _tufts(pen: Pen, land: Rgb, dice: Random, height: int) -> None:
    for x, y in _spots(dice, height, 13):
        pen.line((x - 1, y - 1, x, y, x + 1, y - 1, x + 1, y - 2), toned(land, 1.2))
    for spot in _spots(dice, height, 34):
        pen.point(spot, mixed(land, ink(dice.choice("wyI")), 0.7))


def _ripples(pen: Pen, land: Rgb, dice: Random, height: int) -> None:
    for x, y in _spots(dice, height, 17):
        pen.line((x, y, x + 2, y + 1, x + 4, y, x + 6, y + 1, x + 8, y), mixed(land, ink("U"), 0.2))


def _stars(pen: Pen, land: Rgb, dice: Random, height: int) -> None:
    for spot in _spots(dice, height, 14):
        pen.point(spot, toned(land, dice.choice((2, 5))))
    for x, y in _spots(dice, height, 44):
        pen.point((x - 1, y, x + 1, y, x, y - 1, x, y + 1), toned(land, 4))
        pen.point((x, y), toned(land, 8))


def _pebbles(pen: Pen, land: Rgb, dice: Random, height: int) -> None:
    for x, y in _spots(dice, height, 15):
        pen.ellipse((x, y, x + dice.randint(3, 8), y + 3), toned(land, dice.choice((-1.5, 0.8))))
    for x, y in _spots(dice, height, 40):
        pen.line((x, y, x + 1, y), mixed(land, ink("y"), 0.5))


def _masonry(pen: Pen, land: Rgb, dice: Random, height: int) -> None:
    for row, y in enumerate(range(0, height, 7)):
        for x in range(-9 * (row % 3), WIDTH, 27):
            pen.rectangle((x, y, x + 25, y + 5), toned(land, dice.choice((0.3, 0.6))))


def _diamonds(pen: Pen, land: Rgb, dice: Random, height: int) -> None:
    for row, y in enumerate(range(0, height, 8)):
        for x in range(8 * (row % 2), WIDTH + 3, 16):
            pen.polygon((x, y - 3, x + 2, y, x, y + 3, x - 2, y), toned(land, 0.8))


_TEXTURES: dict[str, Callable[[Pen, Rgb, Random, int], None]] = {
    painter.__name__.removeprefix("_"): painter
    for painter in (_tufts, _ripples, _stars, _pebbles, _masonry, _diamonds)
}


def _look(board: DungeonBoard) -> dict[str, Any]:
    themes: dict[str, dict[str, Any]] = _looks()["themes"]
    return themes.get(board.theme, themes["default"])


def _rgb(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red, green, blue


@cache
def _looks() -> dict[str, Any]:
    return read_bundled(ART / "dungeons.toml")
