"""Contact sheets: every sprite and every room at a glance, labelled for authors."""

import io
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

from msgspec import structs
from PIL import Image, ImageDraw, ImageFont

from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.exploring.views import RoomView, room_view
from game.pictures.art.colours import Rgb, ink
from game.pictures.art.sprites import enlarged, sprite_image
from game.pictures.rooms import draw_room
from game.world.catalogue import sprites
from game.world.model import World

ROOMS_ON_A_SHEET = 12

_WIDEST = 1320
_GAP = 10
_LABEL_HEIGHT = 22
_SPRITE_SCALE = 4

Labelled = tuple[str, Image.Image]


def write_sheets(world: World, folder: Path) -> list[Path]:
    """Writes sprites-KIND.png and rooms-NN.png, replacing any files of those names."""
    folder.mkdir(parents=True, exist_ok=True)
    written = []
    for name, sheet in chain(_sprite_sheets(), _room_sheets(world)):
        written.append(folder / f"{name}.png")
        sheet.save(written[-1], compress_level=3)
    return written


def _sprite_sheets() -> Iterator[Labelled]:
    kinds: dict[str, list[Labelled]] = {}
    for name, sprite in sorted(sprites().items()):
        label = name.removeprefix(f"{sprite.kind}.")
        large = enlarged(sprite_image(name), _SPRITE_SCALE)
        kinds.setdefault(sprite.kind, []).append((label, large))
    for kind, pictures in sorted(kinds.items()):
        yield f"sprites-{kind}", _sheet(pictures, ink("m"))


def _room_sheets(world: World) -> Iterator[Labelled]:
    views = list(_room_views(world))
    for number, start in enumerate(range(0, len(views), ROOMS_ON_A_SHEET), 1):
        pictures: list[Labelled] = [
            (label, Image.open(io.BytesIO(draw_room(view).png)).convert("RGBA"))
            for label, view in views[start : start + ROOMS_ON_A_SHEET]
        ]
        yield f"rooms-{number:02}", _sheet(pictures, ink("d"))


def _room_views(world: World) -> Iterator[tuple[str, RoomView]]:
    """Labelled by id, which is what an author searches the files for."""
    for room_id, room in world.rooms.items():
        explorer = Explorer(visited={room_id: 0})
        scene = Scene(world, explorer)
        yield room_id, room_view(scene)
        if room.dark:
            lit = room_view(Scene(world, replace(explorer, rooms_lit=frozenset([room_id]))))
            yield f"{room_id} (lit)", structs.replace(lit, lighting="torchlit", holds_light=True)


def _sheet(pictures: list[Labelled], background: Rgb) -> Image.Image:
    font = ImageFont.load_default(14)
    rows: list[list[tuple[int, int, Labelled]]] = [[]]
    x = _GAP
    for label, image in pictures:
        width = max(image.width, round(font.getlength(label)))
        if rows[-1] and x + width + _GAP > _WIDEST:
            rows.append([])
            x = _GAP
        rows[-1].append((x, width, (label, image)))
        x += width + _GAP
    heights = [max(image.height for _, _, (_, image) in row) for row in rows]
    size = _WIDEST, _GAP + sum(heights) + len(rows) * (_LABEL_HEIGHT + _GAP)
    sheet = Image.new("RGB", size, background)
    pen, foot = ImageDraw.Draw(sheet), _GAP
    for row, height in zip(rows, heights, strict=True):
        foot += height
        for x, width, (label, image) in row:
            sheet.paste(image, (x + (width - image.width) // 2, foot - image.height), image)
            pen.text((x + (width - font.getlength(label)) // 2, foot + 3), label, ink("w"), font)
        foot += _LABEL_HEIGHT + _GAP
    return sheet
