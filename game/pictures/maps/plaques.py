"""The plaques on a map: a room, a region, a signpost and the heading."""

from functools import lru_cache

from PIL import Image, ImageDraw

from game.exploring.views import Decor
from game.language.nouns import Noun
from game.language.speech import say
from game.pictures.art.colours import Rgb, ink, mixed
from game.pictures.art.lettering import LINE_HEIGHT, legible, spelt_out, text_width, wrapped, write
from game.pictures.art.sprites import sprite_image
from game.pictures.drawing.canvas import stamp
from game.pictures.drawing.staging import stage
from game.pictures.maps.atlas import Marks, part_label
from game.pictures.maps.paper import icon, tint
from game.pictures.maps.views import MapPlace
from game.world.catalogue import DEFAULT_BACKDROP

PLAQUE_WIDTH = 65

_WIDEST = 71
"""A plaque stretches this far rather than break a word."""
_STRIP = 11
_VIGNETTE = 24


def plaque(place: MapPlace) -> Image.Image:
    name = _legible(place)
    longest = max(map(text_width, name.split())) + 4
    width = longest | 1 if PLAQUE_WIDTH < longest <= _WIDEST else PLAQUE_WIDTH
    # Names in other languages run longer.
    most_lines = 3 if isinstance(place.name, Noun) else 2
    lines = wrapped(name, width - 4, most_lines, part_label(place.part))
    match place.kind:
        case "room":
            return _room(place, lines, width)
        case "region":
            return _region(place, lines, width)
        case "signpost":
            return _signpost(place, lines)


def banner(place: MapPlace, widest: int) -> Image.Image:
    """A ribbon with forked ends."""
    (text,) = wrapped(_legible(place), widest - 34, 1, part_label(place.part))
    width = text_width(text) + 34
    image = Image.new("RGBA", (width, 17))
    pen = ImageDraw.Draw(image)
    dark = ink("b") if place.kind == "region" else tint(place.region)[0]
    cloth, fold = mixed(dark, ink("k"), 0.25), mixed(dark, ink("k"), 0.55)
    pen.polygon([(0, 4), (12, 4), (12, 16), (0, 16), (4, 10)], fold, ink("k"))
    image.alpha_composite(image.transpose(Image.Transpose.FLIP_LEFT_RIGHT))
    pen.rectangle((9, 0, width - 10, 13), cloth, ink("k"))
    pen.line((10, 1, width - 11, 1), dark)
    write(image, 17, 4, text, fold)
    write(image, 17, 3, text, ink("w"))
    return image


def _legible(place: MapPlace) -> str:
    return legible(place.name) or spelt_out(lambda: _by_number(place))


def _by_number(place: MapPlace) -> str:
    if place.kind == "room":
        # Translators: on a map, for a room whose name cannot be drawn. At most 13 letters.
        return say("Room {number}", number=place.number)
    # Translators: on a map, for a region whose name cannot be drawn. Two lines of 13 letters.
    return say("Around room {number}", number=place.number)


def _room(place: MapPlace, lines: list[str], width: int) -> Image.Image:
    _, middle, light = tint(place.region)
    unlit = ("unlit", 1) in place.marks
    image = _framed(place, lines, width, _STRIP, unlit=unlit)
    strip = ink("k") if unlit else mixed(middle, light, 0.3)
    image.paste(strip, (1, 1, width - 1, _STRIP + 1))
    number = str(place.number)
    write(image, 3, 3, number, ink("w" if unlit else "k"))
    right = width - 2
    for mark in reversed(_fitting(place.marks, right - text_width(number) - 4)):
        right -= mark.width
        stamp(image, mark, right + mark.width // 2, 1 + _STRIP // 2)
        right -= 1
    return image


def _fitting(marks: Marks, width: int) -> list[Image.Image]:
    """Up to three of each kind, and never less than one."""
    for most in (3, 2, 1):
        row = [icon(end) for end, count in marks for _ in range(min(count, most))]
        if sum(mark.width + 1 for mark in row) <= width:
            break
    return row


def _region(place: MapPlace, lines: list[str], width: int) -> Image.Image:
    image = _framed(place, lines, width, _VIGNETTE)
    image.paste(ink("k"), (1, 1, width - 1, _VIGNETTE + 1))
    if place.scenery:
        image.paste(_vignette(*place.scenery, width - 2), (1, 1))
    else:
        stamp(image, icon("unlit"), width // 2, _VIGNETTE // 2)
    if place.here:
        explorer = sprite_image("explorer")
        head_and_chest = explorer.crop((0, 0, explorer.width, min(explorer.height, _VIGNETTE - 1)))
        image.alpha_composite(head_and_chest, (4, _VIGNETTE + 1 - head_and_chest.height))
    if total := sum(count for _, count in place.marks):
        left = width - text_width(str(total)) - 14
        pen = ImageDraw.Draw(image)
        pen.rectangle((left, 0, width - 1, 12), ink("Y"), ink("h"))
        stamp(image, icon("loose_end"), left + 5, 6)
        write(image, left + 11, 3, str(total), ink("k"))
    return image


@lru_cache(maxsize=32)  # 6 KiB each.
def _vignette(backdrop: str | None, colour: str | None, width: int) -> Image.Image:
    """A bare room in a region's style, at half size."""
    built = stage(Decor(0, backdrop or DEFAULT_BACKDROP, colour))
    room = built.surface.lit(built.ambient)
    left = room.width // 2 - width
    view = room.crop((left, 6, left + 2 * width, 6 + 2 * _VIGNETTE)).reduce(2)
    return view.quantize(16, Image.Quantize.MAXCOVERAGE).convert("RGB")


def _signpost(place: MapPlace, lines: list[str]) -> Image.Image:
    """A board with pointed ends."""
    right, bottom = (
        min(max(map(text_width, lines)) + 13, PLAQUE_WIDTH + 5) // 2 * 2,
        _height(lines) + 2,
    )
    image = Image.new("RGBA", (right + 1, bottom + 1))
    middle = bottom // 2
    outline = [
        (0, middle),
        (4, 0),
        (right - 4, 0),
        (right, middle),
        (right - 4, bottom),
        (4, bottom),
    ]
    pen = ImageDraw.Draw(image)
    pen.polygon(outline, ink("r" if place.here else "b"), ink("k"))
    pen.line((5, 1, right - 5, 1), ink("R" if place.here else "B"))
    _inscribe(image, 3, lines, ink("w"))
    return image


def _framed(
    place: MapPlace, lines: list[str], width: int, top: int, *, unlit: bool = False
) -> Image.Image:
    """The name, under a space of the given height."""
    bottom = top + _height(lines) + 2
    image = Image.new("RGBA", (width, bottom + 1))
    face = ink("r" if place.here else "d" if unlit else "w")
    ImageDraw.Draw(image).rounded_rectangle((0, 0, width - 1, bottom), 1, face, ink("h"))
    _inscribe(image, top + 3, lines, ink("w" if place.here or unlit else "k"))
    return image


def _height(lines: list[str]) -> int:
    return len(lines) * LINE_HEIGHT + 1


def _inscribe(image: Image.Image, top: int, lines: list[str], colour: Rgb) -> None:
    for at, line in enumerate(lines):
        write(image, (image.width - text_width(line)) // 2, top + at * LINE_HEIGHT, line, colour)
