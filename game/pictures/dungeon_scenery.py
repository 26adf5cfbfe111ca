"""Each theme's look: the land around the rooms, the paths across it, and each room's inside."""

from PIL import Image, ImageDraw

from game.pictures.canvas import ink
from game.pictures.dungeon_layout import FLOOR, ROOM, Box, Layout
from game.pictures.dungeon_view import Board
from game.pictures.room_view import Setting
from game.pictures.staging import stage
from game.pictures.surface import HORIZON


def paint_land(image: Image.Image, board: Board, layout: Layout) -> None:
    image.paste(ink("d"), (0, 0, image.width, layout.footer))


def paint_path(image: Image.Image, board: Board, box: Box) -> None:
    left, top, right, bottom = box
    ImageDraw.Draw(image).rectangle((left - 1, top - 1, right, bottom), ink("t"), ink("k"))


def interior(board: Board, room: int, name: str) -> Image.Image:
    paint = stage(
        Setting(
            backdrop=board.backdrop,
            colour=None,
            props=(),
            seed=0,
            door_slots=0,
            has_guard=False,
            dark=True,
        )
    ).surface.paint
    return paint.crop((11 * room, HORIZON - FLOOR, 11 * room + ROOM, HORIZON - FLOOR + ROOM))
