"""About how tall parts are on a phone, in pixels, so that a card can fold or page what is too long.

The figures are those of the demo at 390 x 720. `pytest --heights` measures the real thing.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from discord import ComponentType

from bot.ui.cards import Beside, Card, Drawing, Part
from bot.ui.markup import in_small_print

FOOTER = 19
SCREEN = 720 - 34 - FOOTER - 20
"""Less the card's own edges, the line that says what waits, and a margin for error."""
WIDTH = 265
LINE, ROW, MENU, RULE, THUMBNAIL, ROOM_PICTURE = 22, 38, 46, 17, 116, 123

_STYLES = {"-# ": (0.875, 19), "## ": (1.35, 28), "### ": (1.08, 26), "": (1, LINE)}
"""The scale of the letters, and the height of a line."""
_WIDTHS = {
    " ijlJ!,.:;·'’`": 4.2,
    "ftI()[]-/": 5.8,
    "r": 6.6,
    "csvyz?": 7.8,
    "aekxEFLST0123456789": 9,
    "wDGHNOQU": 12.3,
    "mMW%@": 15,
}
_LETTERS = {letter: width for letters, width in _WIDTHS.items() for letter in letters}
_UNSEEN = re.compile(r"\\(.)|\*\*|[\ufe0f\u2068\u2069]")


def height(*parts: Part) -> int:
    return sum(map(_height, filter(None, parts)))


def fits(*parts: Part) -> bool:
    return height(*parts) <= SCREEN


def trimmed(shown: Card, *spare: Part, room: int = SCREEN) -> Card:
    """Without as many of its `spare` parts, taken in order, as it needs to fit."""
    parts = shown.parts
    for each in spare:
        if height(*parts) <= room:
            break
        parts = tuple(part for part in parts if part != each)
    return replace(shown, parts=parts)


def squeezed(shown: Card, *texts: Part) -> Card:
    """With those of its texts in small print, if it does not fit as it is."""
    if fits(*shown.parts):
        return shown
    parts = (in_small_print(p) if isinstance(p, str) and p in texts else p for p in shown.parts)
    return replace(shown, parts=tuple(parts))


def _height(part: Part) -> int:
    if isinstance(part, str):
        return _text_height(part)
    if isinstance(part, Beside):
        return _text_height(part.markup) + THUMBNAIL
    if isinstance(part, Drawing):
        return part.height or ROOM_PICTURE
    if not (controls := part and part.get("components")):
        return RULE
    if controls[0]["type"] != ComponentType.button.value:
        return MENU
    return _row_height(*[(each["label"], "emoji" in each) for each in controls])


def _text_height(markup: str) -> int:
    return sum(map(_line_height, markup.split("\n")))


@lru_cache(maxsize=1024)
def _line_height(line: str) -> int:
    prefix = next(filter(line.startswith, _STYLES))
    scale, each = _STYLES[prefix]
    scale *= 1.06 if "**" in line else 1
    words = _UNSEEN.sub(lambda found: found[1] or "", line.removeprefix(prefix)).split(" ")
    return each * _lines_taken(map(_width, words), _LETTERS[" "], WIDTH / scale)


@lru_cache(maxsize=256)
def _row_height(*buttons: tuple[str, bool]) -> int:
    """Each button is its label, and whether it has an emoji."""
    widths = [24 + 0.91 * _width(label) + 26 * has_emoji for label, has_emoji in buttons]
    taken = _lines_taken((min(each, WIDTH) for each in widths), 8, WIDTH)
    return 40 * taken - 2 + sum(20 * int(each // WIDTH) for each in widths)


def _lines_taken(widths: Iterable[float], gap: float, most: float) -> int:
    count, used = 1, -gap
    for width in widths:
        if used > 0 and used + gap + width > most:
            count, used = count + 1, -gap
        used += gap + width
        while used > most:
            count, used = count + 1, used - 0.92 * most  # A word too long for a line is broken.
    return count


@lru_cache(maxsize=2048)
def _width(word: str) -> float:
    return sum(
        _LETTERS.get(letter) or (20 if unicodedata.category(letter) in ("So", "Lo") else 9.9)
        for letter in word
    )
