"""The scoreboard under a tilt: each knight's pace and stamina, and who took each pass."""

from functools import partial

from PIL import Image

from game.fights.tilt.rules import PASSES, STAMINA
from game.fights.tilt.views import TiltView
from game.fights.views import COLOURS
from game.language.speech import say_as, to_say_as
from game.pictures.art.colours import Rgb, ink
from game.pictures.art.lettering import lettered, text_width, write, write_centred
from game.pictures.drawing.surface import WIDTH
from game.words import capitalised
from game.world.catalogue import palette

BOARD_HEIGHT = 22

_MARGIN = 3
_BADGES, _DASH, _DOT = ([0] * 6, [2, 1, 0, 0, 1, 2]), [0, 0], [2, 2]
"""How far each row of a pass's mark is set in."""
_LABEL_WIDTH = 64
_LOSERS = {
    # Translators: of a knight who has been knocked off. At most 13 letters.
    "unhorsed": to_say_as("scoreboard", "Unhorsed"),
    # Translators: of a knight who has lost on blows. At most 13 letters.
    "blows": to_say_as("scoreboard", "Outscored"),
    # Translators: of a knight who has lost by having less stamina left. At most 13 letters.
    "stamina": to_say_as("scoreboard", "Outlasted"),
}


def shades(side: int) -> tuple[Rgb, Rgb, Rgb]:
    """Dark, middle and light."""
    dark, middle, light = map(ink, palette().colours[COLOURS[side]])
    return dark, middle, light


def draw_board(view: TiltView) -> Image.Image:
    board = Image.new("RGB", (WIDTH, BOARD_HEIGHT), ink("k"))
    for side in (0, 1):
        label = lettered(partial(_label, view, side), _LABEL_WIDTH)
        x = WIDTH - _MARGIN - text_width(label) if side else _MARGIN
        write(board, x, 3, label, ink("y" if _has_the_honours(view, side) else "w"))
        _stamina(board, view, side)
    _passes(board, view)
    return board


def _label(view: TiltView, side: int) -> str:
    if not view.passes:
        # Translators: of a knight before the first turn. At most 13 letters.
        return say_as("scoreboard", "Ready")
    if not view.aftermath:
        return capitalised(view.passes[-1].paces[side].label)
    end = view.position
    if end.winner == side:
        # Translators: of the knight who has won. At most 13 letters.
        return say_as("scoreboard", "Winner!")
    if end.ending in _LOSERS:
        return say_as(*_LOSERS[end.ending])
    # Translators: of both knights, when neither has won. At most 13 letters.
    return say_as("scoreboard", "Draw")


def _has_the_honours(view: TiltView, side: int) -> bool:
    if view.aftermath:
        return view.position.winner == side
    return bool(view.passes) and view.passes[-1].striker == side


def _stamina(board: Image.Image, view: TiltView, side: int) -> None:
    """A cell for each point. Those just spent are left as outlines."""
    left = view.position.rival if side else view.position.stamina
    spent = view.passes[-1].paces[side].cost if view.passes and not view.aftermath else 0
    _, middle, light = shades(side)
    for cell in range(STAMINA):
        x = WIDTH - _MARGIN - 3 - 4 * cell if side else _MARGIN + 4 * cell
        if cell < left:
            board.paste(middle, (x, 13, x + 3, 19))
            board.paste(light, (x, 13, x + 3, 15))
        elif cell < left + spent:
            board.paste(ink("m"), (x, 13, x + 3, 19))
            board.paste(ink("k"), (x + 1, 14, x + 2, 18))
        else:
            board.paste(ink("d"), (x, 13, x + 3, 19))


def _passes(board: Image.Image, view: TiltView) -> None:
    strikers = [each.striker for each in view.passes]
    middle = WIDTH // 2
    write_centred(board, middle, 3, "-", ink("s"))
    for side, x in enumerate((middle - 7, middle + 7)):
        write_centred(board, x, 3, str(strikers.count(side)), shades(side)[2])
    for at in range(PASSES):
        x = middle - 7 * PASSES // 2 + 7 * at + 1
        if at >= len(strikers):
            colour, insets = ink("d"), _DOT
        elif (striker := strikers[at]) is None:
            colour, insets = ink("s"), _DASH
        else:
            colour, insets = shades(striker)[2], _BADGES[striker]
        for y, inset in enumerate(insets, 16 - len(insets) // 2):
            board.paste(colour, (x + inset, y, x + 6 - inset, y + 1))
