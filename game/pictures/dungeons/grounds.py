"""The part of the daily puzzle's picture that no move changes: land, rooms, paths and footer."""

from functools import lru_cache

from PIL import Image, ImageDraw

from game.daily.dungeon import PRIZE
from game.daily.views import DungeonBoard
from game.language.speech import say, say_as, spoken
from game.pictures.art.colours import ink
from game.pictures.art.lettering import lettered, spelt, text_width, write
from game.pictures.art.sprites import sprite_image
from game.pictures.drawing.canvas import stamp
from game.pictures.dungeons.layout import BANNER, ROOM, WIDTH, Grid
from game.pictures.dungeons.pieces import centred, inks, room_label
from game.pictures.dungeons.scenery import interior, paint_land, paint_path

_SLOT = 36
_FIRST_SLOT = 4
_LOAD_WIDTH = 24


def grounds(board: DungeonBoard) -> Image.Image:
    """Indexed, and shared: copy it to draw on it."""
    return _grounds(board, spoken())


@lru_cache(maxsize=16)  # At most 72 KiB each.
def _grounds(board: DungeonBoard, _language: str) -> Image.Image:
    layout = Grid(board.dungeon)
    image = Image.new("RGB", (WIDTH, layout.height))
    paint_land(image, board, layout)
    for passage in board.dungeon.passages:
        paint_path(image, board, layout.way(passage.rooms).path)
    for room, name in board.names:
        image.paste(_room(board, room, name), layout.corner(room))
    _footer(image, board, layout.footer)
    return _indexed(image)


def slot_column(slot: int) -> int:
    """The middle of a backpack slot, counting from 0."""
    return _FIRST_SLOT + slot * (_SLOT + 2) + _SLOT // 2


def load_column(slots: int) -> int:
    return slot_column(slots) - 6


def _room(board: DungeonBoard, room: int, name: str) -> Image.Image:
    image, is_goal = interior(board, room, name), room == board.dungeon.goal
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, ROOM - 1, BANNER - 1), ink("y" if is_goal else "k"), ink("k"))
    pen.rectangle((0, 0, ROOM - 1, ROOM - 1), None, ink("k"))
    centred(image, ROOM // 2, 2, room_label(name), "k" if is_goal else "w")
    if is_goal:
        stamp(image, sprite_image("board.flag"), 10, BANNER + 10)
    return image


def _footer(image: Image.Image, board: DungeonBoard, top: int) -> None:
    pen, slots = ImageDraw.Draw(image), len(board.dungeon.start.backpack)
    bottom, middle = image.height - 2, top + 22
    pen.rectangle((0, top, WIDTH, image.height), ink("k"))
    divide = load_column(slots) + 13
    pen.rounded_rectangle((1, top + 1, divide, bottom), 2, ink("h"))
    # Translators: over the backpack's whole weight. At most 5 letters.
    load = lettered(lambda: say_as("puzzle's picture", "Load"), _LOAD_WIDTH)
    room = load_column(slots) - text_width(load) // 2 - _FIRST_SLOT - 3
    # Translators: at most 8 letters.
    backpack = lettered(lambda: say_as("puzzle's picture", "Backpack"), room)
    write(image, _FIRST_SLOT + 1, top + 3, backpack, ink("T"))
    for x in map(slot_column, range(slots)):
        box = x - _SLOT // 2, top + 12, x + _SLOT // 2 - 1, bottom - 1
        pen.rounded_rectangle(box, 2, ink("t"), ink("B"))
    centred(image, load_column(slots), top + 3, load, "T")

    pen.rounded_rectangle((divide + 3, top + 1, WIDTH - 2, bottom), 2, ink("d"))
    prize, goal = board.things[PRIZE], room_label(dict(board.names)[board.dungeon.goal])
    centre = (divide + WIDTH) // 2 + 1
    name = prize.short if spelt(prize.short) else prize.id
    # Translators: over a picture of the prize, an arrow and the room's name. At most 22 letters
    # with the prize, which is one word. "{prize!c} goes to" would do.
    task = lettered(lambda: say("Bring {prize:the} to", prize=name), WIDTH - divide - 8)
    centred(image, centre, top + 3, task, "w")
    x = centre - (text_width(goal) + 52) // 2
    stamp(image, sprite_image(prize.sprite, prize.colour), x + 8, middle)
    stamp(image, sprite_image("board.arrow"), x + 23, middle)
    stamp(image, sprite_image("board.flag"), x + 38, middle + 1)
    pen.rectangle((x + 47, middle - 5, x + 52 + text_width(goal), middle + 6), ink("y"))
    write(image, x + 50, middle - 3, goal, ink("k"))


def _indexed(image: Image.Image) -> Image.Image:
    """With the inks first, where the pieces expect them."""
    taken = len(inks()) // 3
    found = image.quantize(256 - taken, Image.Quantize.MEDIANCUT)
    indexed = found.point(lambda index: min(255, index + taken))
    indexed.putpalette([*inks(), *(found.getpalette() or ())][:768])
    return indexed
