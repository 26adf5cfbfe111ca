"""The words on sprites, in the reader's language."""

import unicodedata
from collections.abc import Iterator

from game.language.speech import say_as
from game.language.templates import Text
from game.pictures.art.lettering import font
from game.world.catalogue import Sign, Sprite, sprites

Words = tuple[str, ...]
"""What each of a sprite's signs says. Whatever keeps its image needs these in the key."""

_HEIGHT, _LINE_HEIGHT, _USUAL_STEP = 5, 7, 4


def texts() -> Iterator[Text]:
    for name, sprite in sprites().items():
        for sign in sprite.signs:
            lines = len(sign.words.splitlines())
            notes = (
                "Painted in a picture: match what the room's text says.",
                sign.note,
                f"Room for {lines} lines." if lines > 1 else "",
                f"About {(sign.width + 1) // _USUAL_STEP} Latin letters fit a line",
                "(I is narrow; M, N and W are wide), or else it stays English.",
                "Small letters are half rubbed out." if sign.faded else "",
            )
            yield Text(f"sign: {name}", sign.words, " ".join(filter(None, notes)))


def words_on(name: str) -> Words:
    """English stands in for a translation that cannot be lettered."""
    return tuple(
        said if _fits(sign, said := say_as(f"sign: {name}", sign.words)) else sign.words
        for sign in sprites()[name].signs
    )


def signed(sprite: Sprite, words: Words) -> list[str]:
    """Its rows, with each line of each sign centred in its space."""
    grid = [list(row) for row in sprite.rows]
    for sign, said in zip(sprite.signs, words, strict=True):
        left = len(grid[0]) - sign.left - sign.width if sprite.is_flipped else sign.left
        for at, line in enumerate(said.splitlines()):
            x = left + (sign.width - _width(line)) // 2
            foot = sign.top + at * _LINE_HEIGHT + _HEIGHT
            for letter in line:
                rows = _glyph(letter)
                ink = sign.faded if sign.faded and letter.islower() else sign.ink
                for y, row in enumerate(rows, foot - len(rows)):
                    for column, pixel in enumerate(row, x):
                        if pixel == "#":
                            grid[y][column] = ink
                x += len(rows[0]) + 1
    return ["".join(row) for row in grid]


def _fits(sign: Sign, said: str) -> bool:
    lines = said.splitlines()
    return len(lines) <= len(sign.words.splitlines()) and all(
        all(map(_glyph, line)) and _width(line) <= sign.width for line in lines
    )


def _width(line: str) -> int:
    return sum(len(_glyph(letter)[0]) + 1 for letter in line) - 1


def _glyph(letter: str) -> list[str]:
    """Its rows, or none if the font lacks it."""
    glyphs: dict[str, str] = font()["signs"]
    bare = unicodedata.normalize("NFD", letter)[0]
    return glyphs.get(letter.upper(), glyphs.get(bare.upper(), "")).split()
