"""Draws the daily puzzle: the whole dungeon, as it stands in one position."""

from collections.abc import Iterator
from typing import NamedTuple

from game.daily.dungeon import PRIZE, Forbids, HeldBy, Lock, Needs
from game.daily.themes import Thing
from game.daily.views import DungeonBoard, DungeonView, Keeper, dungeon_alt
from game.pictures.drawing.canvas import Picture
from game.pictures.drawing.png import enlarged_png
from game.pictures.dungeons import pieces
from game.pictures.dungeons.grounds import grounds, load_column, slot_column
from game.pictures.dungeons.layout import FOOTER, ROOM, Grid
from game.pictures.dungeons.pieces import Cutout

SCALE = 2
"""Three would double the time spent on the PNG, which is most of the cost of a move."""

_EXPLORER_EDGE = 17
_PLACE_COLUMNS = {0: (), 1: (29,), 2: (27, 47)}
_PLACE_FOOT = 44


class PlacedCutout(NamedTuple):
    piece: Cutout
    left: int
    top: int


def draw_dungeon(view: DungeonView) -> Picture:
    image = grounds(view.board).copy()
    board, room = view.board, view.position.room
    x, y = Grid(board.dungeon).corner(room)
    frame = pieces.frame(pieces.room_label(dict(board.names)[room]), room == board.dungeon.goal)
    for piece, left, top in (PlacedCutout(frame, x - 2, y - 2), *placed(view)):
        image.paste(piece.indexed, (left, top), piece.mask)
    return Picture(enlarged_png(image, SCALE), dungeon_alt(view))


def placed(view: DungeonView) -> Iterator[PlacedCutout]:
    """Everything that stands on the grounds. None of it covers any other."""
    layout = Grid(view.board.dungeon)
    for room in view.board.dungeon.rooms:
        yield from _room(view, room, *layout.corner(room))
    for keeper in view.board.keepers:
        yield from _gate(view, keeper, layout)
    yield from _backpack(view, layout.footer)


def _room(view: DungeonView, room: int, left: int, top: int) -> Iterator[PlacedCutout]:
    board, position = view.board, view.position
    dungeon = board.dungeon
    if room == position.room:
        pose = "explorer_cheering" if dungeon.is_solved(position) else "explorer"
        explorer = pieces.figure(pose)
        yield PlacedCutout(
            explorer, left + _EXPLORER_EDGE - explorer.width, top + ROOM - 3 - explorer.height
        )
    lying = dungeon.lying_in(room, position)
    plate = next((plate for plate in board.plates if plate.room == room), None)
    for treasure, column in zip(lying, _PLACE_COLUMNS[len(lying)], strict=True):
        x, foot = left + column, top + _PLACE_FOOT
        if plate:
            is_pressed = dungeon.lets_through(plate, position)
            stand = pieces.plate(board.plates[plate], plate.pounds, is_pressed)
            foot, plate = top + ROOM - 1 - stand.height, None
        else:
            stand = pieces.figure("board.stand")
        yield _standing(stand, x, foot + stand.height)
        yield (thing := _standing(_treasure(board, treasure), x, foot))
        if treasure is not None:
            yield _standing(_weight(board, treasure), x, thing.top)


def _gate(view: DungeonView, keeper: Keeper, layout: Grid) -> Iterator[PlacedCutout]:
    gate, way = keeper.gate, layout.way(keeper.rooms)
    is_open = view.board.dungeon.lets_through(gate, view.position)
    # A lock stays shut until it has been walked through, even to somebody with the key.
    is_locked = isinstance(gate, Lock) and not view.position.unlocked
    figure = pieces.keeper(keeper.fiction, is_locked or (isinstance(gate, HeldBy) and not is_open))
    sign = pieces.sign(gate, _subject(view, keeper), is_open, way.speaks)
    x, y = way.foot
    if way.speaks == "above":
        # A tall one steps forward, to keep its sign level with the rooms.
        yield (standing := _standing(figure, x, y + max(0, figure.height - 25)))
        yield _standing(sign, x, standing.top)
    else:
        yield (standing := _standing(figure, x, y + figure.height // 2))
        left = standing.left + (figure.width if way.speaks == "right" else -sign.width)
        yield PlacedCutout(sign, left, y - sign.height // 2)


def _subject(view: DungeonView, keeper: Keeper) -> Thing | str | None:
    match keeper.gate:
        case Lock() if view.position.unlocked:
            return None
        case Lock(treasure) | Needs(treasure) | Forbids(treasure):
            return view.board.things[treasure]
        case HeldBy() as plate:
            return view.board.plates[plate]
    return None


def _backpack(view: DungeonView, top: int) -> Iterator[PlacedCutout]:
    board, backpack, middle = view.board, view.position.backpack, top + FOOTER // 2 + 5
    for slot, treasure in enumerate(backpack):
        x, thing = slot_column(slot), _treasure(board, treasure)
        if treasure is None:
            yield _standing(thing, x, middle + thing.height // 2)
        else:
            yield _standing(thing, x - 7, middle + thing.height // 2)
            yield _standing(_weight(board, treasure), x + 10, middle + 6)
    load = pieces.weight(board.dungeon.weight(*backpack))
    yield _standing(load, load_column(len(backpack)), middle + 6)


def _treasure(board: DungeonBoard, treasure: int | None) -> Cutout:
    if treasure is None:
        return pieces.figure("board.lint")
    return pieces.treasure(board.things[treasure])


def _weight(board: DungeonBoard, treasure: int) -> Cutout:
    return pieces.weight(board.things[treasure].weight, treasure == PRIZE)


def _standing(piece: Cutout, x: int, foot: int) -> PlacedCutout:
    return PlacedCutout(piece, x - piece.width // 2, foot - piece.height)
