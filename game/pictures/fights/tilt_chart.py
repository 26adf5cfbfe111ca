"""Draws a tilt's analysis: blue's chances rise from the bottom, and red's hang from the top."""

from functools import partial
from itertools import pairwise

from PIL import Image, ImageDraw

from game.fights.tilt.rules import PASSES, Pace
from game.fights.tilt.views import AnalysisView, Blunder
from game.fights.views import COLOURS, colour_label
from game.language.speech import any_of, say, say_as, say_count
from game.pictures.art.colours import ink, mixed
from game.pictures.art.lettering import (
    lettered,
    spelt_out,
    text_width,
    wrapped,
    write,
    write_centred,
)
from game.pictures.art.sprites import sprite_image
from game.pictures.drawing.canvas import Picture, encode
from game.pictures.fights.pieces import BADGE, put_badge
from game.pictures.fights.tilt_board import shades

_WIDTH = 252
_MARGIN, _LEFT, _STEP = 3, 17, 33
_TOP, _BOTTOM = 17, 97
_ROWS = (_BOTTOM + 17, _BOTTOM + 4)
"""Where each side's paces are written: red's above blue's, as in the chart."""
_ROW_HEIGHT = 12
_CAPTION, _CAPTION_LINE = 133, 11
_CAPTION_WIDTH = _WIDTH - 2 * (BADGE + _MARGIN)


def draw_analysis(view: AnalysisView) -> Picture:
    caption = [
        (line, letter)
        for words, letter in ((_verdict, "y"), (_advice, "w"))
        for line in wrapped(spelt_out(partial(words, view)), _CAPTION_WIDTH, 2)
    ]
    image = Image.new("RGB", (_WIDTH, _CAPTION + _CAPTION_LINE * len(caption) + 1), ink("k"))
    _areas(image, view)
    _paces(image, view)
    if view.costliest:
        _mark(image, view, view.costliest)
    _line(image, view)
    _figures(image, view)
    for at, (line, letter) in enumerate(caption):
        write_centred(image, _WIDTH // 2, _CAPTION + _CAPTION_LINE * at, line, ink(letter))
    _badge_the_caption(image, view, caption[0][0])
    return Picture(encode(image, scale=3), _alt(view))


def _x(passes: int) -> int:
    return _LEFT + _STEP * passes


def _y(chance: int) -> int:
    return _BOTTOM - round((_BOTTOM - _TOP) * chance / 100)


def _points(view: AnalysisView) -> list[tuple[int, int]]:
    return [(_x(at), _y(chance)) for at, chance in enumerate(view.chances)]


def _areas(image: Image.Image, view: AnalysisView) -> None:
    pen, end = ImageDraw.Draw(image, "RGBA"), _x(len(view.chances) - 1)
    pen.rectangle((_LEFT, _TOP, _x(PASSES), _BOTTOM), mixed(ink("k"), ink("d"), 0.5))
    pen.rectangle((_LEFT, _TOP, end, _BOTTOM), shades(1)[0])
    pen.polygon([(_LEFT, _BOTTOM), *_points(view), (end, _BOTTOM)], shades(0)[1])
    for at in range(PASSES):
        pen.line((_x(at), _TOP, _x(at), _BOTTOM), (*ink("k"), 70))
        letter = "s" if at < len(view.passes) else "d"
        write_centred(image, _x(at) + _STEP // 2 + 1, 6, str(at + 1), ink(letter))
    for x in range(_LEFT, _x(PASSES), 4):
        pen.line((x, _y(50), x + 1, _y(50)), (*ink("w"), 130))
    # Translators: before the numbers of a tilt's turns. At most 5 letters.
    write(image, 2, 6, lettered(lambda: say_as("chart", "Turn"), _LEFT + 11), ink("s"))
    for side, y in enumerate((_BOTTOM - BADGE - 2, _TOP + 2)):
        put_badge(image, _MARGIN, y, side)


def _line(image: Image.Image, view: AnalysisView) -> None:
    pen = ImageDraw.Draw(image)
    for start, end in pairwise(_points(view)):
        pen.line((start, end), ink("w"), 2)
    for x, y in _points(view):
        pen.ellipse((x - 2, y - 2, x + 2, y + 2), ink("w"))
    for ridden, (start, end) in zip(view.passes, pairwise(_points(view)), strict=False):
        if ridden.by_coin and ridden.striker is not None:
            coin = sprite_image("arena.coin", COLOURS[ridden.striker])
            x, y = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
            y = min(max(y, _TOP + 6), _BOTTOM - 5)
            image.paste(coin, (x - coin.width // 2 + 1, y - coin.height // 2), coin)


def _figures(image: Image.Image, view: AnalysisView) -> None:
    """The chances of whoever is ahead, in their own colour, wherever they change."""
    for at, ((x, y), chance) in enumerate(zip(_points(view), view.chances, strict=True)):
        if at and chance == view.chances[at - 1]:
            continue
        text, side = f"{max(chance, 100 - chance)}%", int(chance < 50)
        width = text_width(text) + 4
        left, top = min(x - width // 2, _x(PASSES) + 1 - width), y - 15 if side else y + 5
        fill = ink("k") if chance == 50 else mixed(shades(side)[0], ink("k"), 0.5)
        image.paste(fill, (left, top, left + width, top + 11))
        write(image, left + 2, top + 2, text, ink("w"))


def _paces(image: Image.Image, view: AnalysisView) -> None:
    """The pace that landed the blow is lit, and a mistake is in gold."""
    for side, y in enumerate(_ROWS):
        put_badge(image, _MARGIN, y + 1, side)
        dark, middle, _ = shades(side)
        for at, ridden in enumerate(view.passes):
            fill = middle if ridden.striker == side else mixed(dark, ink("k"), 0.4)
            image.paste(fill, (_x(at) + 1, y, _x(at + 1), y + _ROW_HEIGHT))
            text = _pace(ridden.paces[side], is_mistake=(at + 1, side) in view.mistakes)
            letter = "Y" if text.endswith("?") else "w"
            write_centred(image, _x(at) + _STEP // 2 + 1, y + 2, text, ink(letter))
        if side == view.conceded_by:
            # Translators: in place of a pace, where a knight conceded. At most 7 letters.
            quits = lettered(lambda: say_as("chart", "quits"), _STEP - 1)
            write_centred(image, _x(len(view.passes)) + _STEP // 2 + 1, y + 2, quits, ink("Y"))


def _pace(pace: Pace, *, is_mistake: bool) -> str:
    return lettered(lambda: pace.label, _STEP - 1, "?" * is_mistake)


def _mark(image: Image.Image, view: AnalysisView, worst: Blunder) -> None:
    pen, left, right = ImageDraw.Draw(image), _x(worst.number - 1), _x(worst.number)
    middle, y = left + _STEP // 2 + 1, _ROWS[worst.side]
    pen.rectangle((left, _TOP - 1, right, _BOTTOM + 1), outline=ink("y"))
    pen.rectangle((left, 3, right, _TOP - 1), ink("y"))
    write_centred(image, middle, 6, f"{worst.number} ??", ink("k"))
    pen.rectangle((left + 1, y, right - 1, y + _ROW_HEIGHT - 1), ink("y"))
    pace = view.passes[worst.number - 1].paces[worst.side]
    write_centred(image, middle, y + 2, _pace(pace, is_mistake=True), ink("k"))


def _verdict(view: AnalysisView) -> str:
    if view.conceded_by is not None:
        side = colour_label(view.conceded_by)
        # Translators: under a chart. {side} is "blue" or "red". At most 90 letters.
        return say("{side!c} conceded after turn {number}.", side=side, number=len(view.passes))
    if (worst := view.costliest) is None:
        # Translators: under a chart. At most 90 letters.
        return say("No mistakes on either side.")
    pace = view.passes[worst.number - 1].paces[worst.side]
    places = {"side": colour_label(worst.side), "pace": pace.label, "number": worst.number}
    if not worst.points:
        # Translators: under a chart. {side} is "blue" or "red". At most 90 letters.
        return say("{side!c}'s {pace} in turn {number} cost under a point.", **places)
    return say_count(
        # Translators: under a chart. {side} is "blue" or "red", and the points are percentage
        # points of the chance to win. At most 90 letters.
        "{side!c}'s {pace} in turn {number} cost {count} point.",
        "{side!c}'s {pace} in turn {number} cost {count} points.",
        worst.points,
        **places,
    )


def _advice(view: AnalysisView) -> str:
    if view.conceded_by is not None:
        left = 100 - view.chances[-2] if view.conceded_by else view.chances[-2]
        # Translators: under a chart, of a knight who conceded. At most 90 letters.
        return say("Riding on had a chance of {chance}%.", chance=left)
    if view.costliest is None:
        # Translators: under a chart, after "No mistakes on either side." At most 90 letters.
        return say("Guesses and coins did the rest.")
    better = any_of([pace.label for pace in view.costliest.better])
    # Translators: under a chart. {paces} is such as "gallop or walk". At most 90 letters.
    return say("Better was to {paces}.", paces=better)


def _badge_the_caption(image: Image.Image, view: AnalysisView, line: str) -> None:
    """It calls a side by its colour."""
    side = view.conceded_by
    if side is None and view.costliest:
        side = view.costliest.side
    if side is not None:
        put_badge(image, (_WIDTH - text_width(line)) // 2 - BADGE - 2, _CAPTION - 2, side)


def _alt(view: AnalysisView) -> str:
    chances = ", ".join(f"{chance}%" for chance in view.chances)
    chart = say("A chart of the blue knight's chances, turn by turn: {chances}.", chances=chances)
    return f"{chart} {_verdict(view)} {_advice(view)}"
