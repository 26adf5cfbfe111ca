"""The parts of the daily puzzle's picture that a move can change.

Each is kept in the palette's own colours, so that a new position needs no search for them.
"""

from functools import cache, lru_cache, partial
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.daily.dungeon import Forbids, Gate, HeldBy, Lock, MaxLoad, Needs
from game.daily.themes import Fiction, Thing
from game.language.speech import say_as, spoken, to_say_as
from game.pictures.art.colours import ink
from game.pictures.art.lettering import legible, lettered, text_width, wrapped, write
from game.pictures.art.signs import Words, words_on
from game.pictures.art.sprites import cropped_sprite, shutter, sprite_image
from game.pictures.dungeons.layout import BANNER, ROOM, SIGN_HEIGHT, SIGN_WIDTH
from game.world.catalogue import palette, sprites

TAIL = 3
"""How far the point of a sign reaches towards its keeper."""
_PLATE_INKS = "IC"
_FIGURE = 6


class Cutout(NamedTuple):
    indexed: Image.Image
    mask: Image.Image

    @property
    def width(self) -> int:
        return self.mask.width

    @property
    def height(self) -> int:
        return self.mask.height


@cache
def inks() -> list[int]:
    """The start of every such picture's palette."""
    return [level for letter in palette().letters | palette().glowing for level in ink(letter)]


@lru_cache(maxsize=8)
def figure(name: str) -> Cutout:
    return _cutout(cropped_sprite(name))


def treasure(thing: Thing) -> Cutout:
    """In a white rim, so that it is never lost in a dark room or taken for scenery."""
    return _treasure(thing, words_on(thing.sprite))


@lru_cache(maxsize=64)
def _treasure(thing: Thing, _signs: Words) -> Cutout:
    sprite = cropped_sprite(thing.sprite, thing.colour)
    image = Image.new("RGBA", (sprite.width + 2, sprite.height + 1))
    for corner in ((0, 1), (1, 0), (2, 1)):
        image.paste((*ink("w"), 255), corner, sprite)
    image.paste(sprite, (1, 1), sprite)
    return _cutout(image)


def keeper(fiction: Fiction, is_shut: bool) -> Cutout:
    """Only a doorway looks any different when it is shut."""
    return _keeper(fiction, is_shut, spoken())


@lru_cache(maxsize=64)
def _keeper(fiction: Fiction, is_shut: bool, _language: str) -> Cutout:
    name = fiction.sprite
    if is_shut and f"{name}_shut" in sprites():
        name += "_shut"
    image = cropped_sprite(name, fiction.colour)
    if is_shut and name.startswith("exits."):
        door = sprite_image(shutter(name.removeprefix("exits.")))
        _lay(image, door, image.width // 2, image.height - (door.height + 1) // 2)
    return _cutout(image)


@lru_cache(maxsize=32)
def weight(pounds: int, is_prize: bool = False) -> Cutout:
    return _cutout(_weight(str(pounds), "y" if is_prize else "w"))


@lru_cache(maxsize=32)
def plate(letter: str, pounds: int, is_pressed: bool) -> Cutout:
    return _cutout(_plate(letter, pounds, is_pressed))


@lru_cache(maxsize=32)
def frame(label: str, is_goal: bool) -> Cutout:
    """For the room that the explorer is in. It reaches two pixels beyond the room."""
    image = Image.new("RGBA", (ROOM + 4, ROOM + 4))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, ROOM + 3, ROOM + 3), 2, None, ink("k"))
    pen.rectangle((1, 1, ROOM + 2, ROOM + 2), None, ink("w"), 2)
    pen.rectangle((3, 3, ROOM, BANNER), ink("y" if is_goal else "w"))
    centred(image, image.width // 2, 4, label, "k")
    return _cutout(image)


def sign(gate: Gate, subject: Thing | str | None, is_open: bool, side: str) -> Cutout:
    """A gate's rule, and a tick or a cross.

    The subject is the treasure that it names or its plate's letter. An opened lock has none.
    """
    return _sign(gate, subject, is_open, side, spoken())


@lru_cache(maxsize=64)
def _sign(gate: Gate, subject: Thing | str | None, is_open: bool, side: str, _: str) -> Cutout:
    heading, emblem = _rule(gate, subject, is_open)
    body = Image.new("RGBA", (SIGN_WIDTH, SIGN_HEIGHT))
    pen, paper = ImageDraw.Draw(body), ink("w" if is_open else "T")
    pen.rounded_rectangle((0, 0, SIGN_WIDTH - 1, SIGN_HEIGHT - 1), 2, paper, ink("k"))
    pen.rectangle((1, 1, SIGN_WIDTH - 2, 9), ink("G" if is_open else "x"))
    centred(
        body,
        SIGN_WIDTH // 2,
        2,
        lettered(partial(say_as, *heading), SIGN_WIDTH - 2),
        "k" if is_open else "w",
    )
    _lay(body, emblem, 12, 19)
    _lay(body, cropped_sprite("board.tick" if is_open else "board.cross"), 29, 19)

    across = side != "above"
    image = Image.new("RGBA", (SIGN_WIDTH + TAIL * across, SIGN_HEIGHT + TAIL * (not across)))
    image.paste(body, (TAIL * (side == "right"), 0))
    x, y, out_x, out_y = {
        "above": (SIGN_WIDTH // 2, SIGN_HEIGHT - 1, 0, 1),
        "left": (SIGN_WIDTH - 1, 14, 1, 0),
        "right": (TAIL, 14, -1, 0),
    }[side]
    pen = ImageDraw.Draw(image)
    for reach, colour in ((TAIL, ink("k")), (TAIL - 1, paper)):
        base = [(x + way * reach * out_y, y + way * reach * out_x) for way in (-1, 1)]
        pen.polygon([*base, (x + reach * out_x, y + reach * out_y)], colour)
    return _cutout(image)


def room_label(name: str) -> str:
    return wrapped(legible(name), ROOM - 4, 1)[0]


def centred(image: Image.Image, x: int, top: int, text: str, letter: str) -> None:
    write(image, x - (text_width(text) + 1) // 2, top, text, ink(letter))


def _rule(
    gate: Gate, subject: Thing | str | None, is_open: bool
) -> tuple[tuple[str, str], Image.Image]:
    match gate, subject:
        case MaxLoad(pounds), _:
            emblem = Image.new("RGBA", (22, 16))
            _lay(emblem, cropped_sprite("board.pack"), 5, 9)
            _lay(emblem, _weight(str(pounds), "w"), 15, 8)
            # Translators: over the most that a backpack may weigh. At most 6 capitals.
            return to_say_as("gate's sign", "MAX"), emblem
        case HeldBy(pounds), str(letter):
            # Translators: over a plate that must be held down. At most 6 capitals.
            return to_say_as("gate's sign", "PLATE"), _plate(letter, pounds, is_open)
        case Needs(), Thing(sprite=name, colour=colour):
            # Translators: over a treasure that you must carry. At most 6 capitals.
            return to_say_as("gate's sign", "NEEDS"), cropped_sprite(name, colour)
        case Lock(), Thing(sprite=name, colour=colour):
            # Translators: over the key that opens a lock. At most 6 capitals.
            return to_say_as("gate's sign", "UNLOCK"), cropped_sprite(name, colour)
        case Forbids(), Thing(sprite=name, colour=colour):
            emblem = Image.new("RGBA", (20, 18))
            pen = ImageDraw.Draw(emblem)
            pen.ellipse((1, 0, 18, 17), None, ink("r"), 2)
            # Mostly behind the treasure, which must still be recognised.
            pen.line((3, 3, 15, 15), ink("r"), 3)
            _lay(emblem, cropped_sprite(name, colour), 10, 9)
            pen.line((4, 3, 15, 14), ink("r"))
            # Translators: over a treasure that you must not carry. At most 6 capitals.
            return to_say_as("gate's sign", "NO"), emblem
    # Translators: over a lock that has been opened. At most 6 capitals.
    return to_say_as("gate's sign", "OPEN"), cropped_sprite("marks.padlock_open")


def _weight(text: str, letter: str) -> Image.Image:
    """An iron weight with a ring on top, which is how every weight is written."""
    width = _FIGURE * len(text) + 7
    image = Image.new("RGBA", (width, 13))
    pen, middle = ImageDraw.Draw(image), width // 2
    outline = [(1, 2), (width - 2, 2), (width - 1, 7), (width - 1, 12), (0, 12), (0, 7)]
    pen.polygon(outline, ink(letter), ink("k"))
    pen.rectangle((middle - 2, 0, middle + 2, 2), ink(letter), ink("k"))
    _bold(image, 4, 4, text)
    return image


def _bold(image: Image.Image, left: int, top: int, figures: str) -> None:
    """On a phone, a thin 3 is too like a 2."""
    for at, each in enumerate(figures):
        for nudge in (0, 1):
            write(image, left + at * _FIGURE + nudge, top, each, ink("k"))


def _plate(letter: str, pounds: int, is_pressed: bool) -> Image.Image:
    """It stands on springs until it is pressed."""
    image = Image.new("RGBA", (21, 14))
    pen, top = ImageDraw.Draw(image), 3 * is_pressed
    for x in (3, 13):
        pen.rectangle((x, 10, x + 4, 13), ink("k"))
        pen.line((x + 1, 12, x + 3, 11), ink("S"))
    colour = _PLATE_INKS[ord(letter) % len(_PLATE_INKS)]
    pen.rectangle((0, top, 20, top + 10), ink(colour), ink("k"))
    pen.rectangle((1, top + 1, 7, top + 9), ink("k"))
    write(image, 2, top + 2, letter, ink(colour))
    _bold(image, 9, top + 2, str(pounds))
    write(image, 16, top + 1, "+", ink("k"))
    return image.crop(image.getbbox())


def _lay(image: Image.Image, part: Image.Image, x: int, y: int) -> None:
    image.paste(part, (x - part.width // 2, y - part.height // 2), part)


def _cutout(image: Image.Image) -> Cutout:
    indexed = image.convert("RGB").quantize(palette=_swatch(), dither=Image.Dither.NONE)
    return Cutout(indexed, image.getchannel("A").convert("1"))


@cache
def _swatch() -> Image.Image:
    swatch = Image.new("P", (1, 1))
    swatch.putpalette(inks())
    return swatch
