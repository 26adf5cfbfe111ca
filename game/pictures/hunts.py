"""Draws a beast with its wounds, the party that faces it, and the way to its three marks."""

import zlib
from collections.abc import Sequence
from functools import cache
from random import Random

from PIL import Image, ImageDraw, ImageOps

from game.exploring.views import Decor
from game.files.bundled import read_bundled
from game.hunts.model import DAZZLED, LURED, NEEDS, PINNED, Ending
from game.hunts.telling import OPENINGS
from game.hunts.views import BAR_WIDTH, HunterFigure, HuntView
from game.language.speech import all_of, say, say_as, say_count
from game.pictures.art.colours import ink
from game.pictures.art.sprites import enlarged, sprite_image
from game.pictures.drawing.canvas import Picture, draw_tag, encode
from game.pictures.drawing.staging import stage
from game.pictures.drawing.surface import HEIGHT, WIDTH, Lamp
from game.pictures.fights.pieces import HANDS, Half, throw_confetti
from game.world.catalogue import ART

_BEAST_X, _BEAST_FOOT = 116, 68
_BEAST_SIZE = (86, 60)
_PANEL_HEIGHT = 13
_WOUNDS = ("hunt.bump", "hunt.plaster", "hunt.bandage")
_BAR_LEFT = 4
_COATS = ("blue", "red", "green", "yellow", "purple", "orange", "white", "brown")
_PLACES = ((52, 66), (30, 68), (9, 66), (42, 53), (21, 54), (62, 51), (3, 51), (32, 46))
"""Where each hunter stands, in the order of joining."""
_BACK_ROW = 55
_LAMPS = (Lamp(36, 54, 30, (150, 116, 70), 1.5), Lamp(_BEAST_X, 36, 44, (130, 84, 56)))

_FLAT_OUT = (Ending.FLATTENED, Ending.BEATEN)
_CHEERED = (Ending.DRIVEN_OFF, Ending.ROUTED, *_FLAT_OUT)

Spots = dict[str, Sequence[Sequence[int]]]


def draw_hunt(view: HuntView) -> Picture:
    built = stage(Decor(zlib.crc32(view.sprite.encode()), view.backdrop, dark=True))
    surface = built.surface
    surface.lamps += _LAMPS
    ground = Half(surface, 0)
    _beast(ground, view)
    for figure, place in sorted(zip(view.party, _PLACES, strict=False), key=lambda p: p[1][1]):
        _hunter(ground, figure, *place, is_cheering=view.ending in _CHEERED)
    image = Image.new("RGB", (WIDTH, HEIGHT + _PANEL_HEIGHT), ink("k"))
    image.paste(surface.lit(built.ambient))
    if view.others:
        draw_tag(image, 12, 16, f"+{min(view.others, 999)}")
    if view.ending in _FLAT_OUT:
        throw_confetti(image, 0)
    _bar(image, view)
    return Picture(encode(image), _alt(view))


def _beast(ground: Half, view: HuntView) -> None:
    image = _wounded(view)
    if view.ending and view.ending not in _FLAT_OUT:
        # Only its back half is still in the picture.
        ground.stand(ImageOps.mirror(_body(image)), WIDTH - 4, _BEAST_FOOT, hop=2)
        for x, y in ((96, 58), (80, 61), (106, 52)):
            ground.put(sprite_image("arena.dust"), x, y)
    elif view.ending or view.is_upside_down:
        hop = 0 if view.ending else _BEAST_FOOT - image.height + 1
        ground.stand(
            ImageOps.flip(_body(image)), _BEAST_X, _BEAST_FOOT + 3 * bool(view.ending), hop
        )
        if view.ending:
            ground.put(sprite_image("arena.stars"), _BEAST_X - 44, 48)
    else:
        ground.stand(image, _BEAST_X, _BEAST_FOOT)
    if LURED in view.openings and not view.ending:
        ground.stand(sprite_image("kipper"), 74, HEIGHT)


def _body(image: Image.Image) -> Image.Image:
    """Without whatever lies loose around it."""
    solid, middle = image.getchannel("A"), (image.width // 2, image.height * 2 // 3)
    if not solid.getpixel(middle):
        return image
    ImageDraw.floodfill(solid, middle, 1)
    body = image.copy()
    body.putalpha(solid.point(lambda level: 255 * (level == 1)))
    return body


def _wounded(view: HuntView) -> Image.Image:
    image = sprite_image(view.sprite)
    scale = max(1, min(_BEAST_SIZE[0] // image.width, _BEAST_SIZE[1] // image.height))
    image = enlarged(image, scale)
    spots = _drawn_spots().get(view.sprite) or _scattered_spots(image)

    def mark(name: str, spot: Sequence[int]) -> None:
        sprite = sprite_image(name)
        corner = (spot[0] + 1 - sprite.width // 2, spot[1] + 1 - sprite.height // 2)
        image.alpha_composite(sprite, (max(0, corner[0]), max(0, corner[1])))

    for spot in spots["scars"][: view.scars]:
        mark("hunt.scar", spot)
    for need, shown in zip(NEEDS, view.wounds, strict=True):
        for name, spot in list(zip(_WOUNDS, spots[need.name.lower()], strict=True))[:shown]:
            mark(name, spot)
    if DAZZLED in view.openings and not view.ending:
        for spot in spots["light"]:
            mark("marks.sparkles", spot)
    if PINNED in view.openings and not view.ending:
        x, y = spots["heavy"][0]
        mark("hunt.weight", (x, y - 6))
    return image


@cache
def _drawn_spots() -> dict[str, Spots]:
    return read_bundled(ART / "beasts.toml")


def _scattered_spots(image: Image.Image) -> Spots:
    solid = [at for at, alpha in enumerate(image.getchannel("A").tobytes()) if alpha]
    dice = Random(0)
    return {
        name: [divmod(at, image.width)[::-1] for at in dice.sample(solid, len(_WOUNDS))]
        for name in ("light", "heavy", "food", "scars")
    }


def _hunter(ground: Half, figure: HunterFigure, x: int, foot: int, *, is_cheering: bool) -> None:
    pose = "explorer_cheering" if is_cheering else "explorer"
    colour = _COATS[figure.seat % len(_COATS)]
    left, top = ground.stand(sprite_image(pose, colour), x + 4, foot)
    if figure.holding and not is_cheering and foot > _BACK_ROW:
        thing, (hand_x, hand_y) = sprite_image(*figure.holding), HANDS[pose]
        ground.put(thing, left + hand_x - 3, min(top + hand_y - 4, foot - thing.height))


def _bar(image: Image.Image, view: HuntView) -> None:
    """A star is hollow until its mark is reached."""
    x, y = _BAR_LEFT, HEIGHT + 4
    image.paste(ink("d"), (x, y, x + BAR_WIDTH, y + 5))
    for letter, (top, bottom) in zip("xrR", ((4, 5), (1, 4), (0, 1)), strict=True):
        image.paste(ink(letter), (x, y + top, x + view.dealt, y + bottom))
    for number, at in enumerate(view.marks, 1):
        star = sprite_image("hunt.star" if number <= view.mark else "hunt.hollow_star")
        image.paste(star, (x + at - star.width // 2, y + 2 - star.height // 2), star)


def _alt(view: HuntView) -> str:
    hunters = len(view.party) + view.others
    parts = _ending_alt(view, hunters) if view.ending else _standoff_alt(view, hunters)
    if view.marks:
        parts.append(
            # Translators: alt text. The stars are on the bar of damage dealt.
            say("{reached} of {marks} stars reached.", reached=view.mark, marks=len(view.marks))
        )
    return " ".join(parts)


def _ending_alt(view: HuntView, hunters: int) -> list[str]:
    if view.ending in _FLAT_OUT:
        parts = [say("{beast!c} is flat out and covered in plasters.", beast=view.name)]
    else:
        parts = [say("{beast!c} leaves in a cloud of dust.", beast=view.name)]
    if hunters and view.ending in _CHEERED:
        parts.append(say_count("{count} hunter cheers.", "{count} hunters cheer.", hunters))
    return parts


def _standoff_alt(view: HuntView, hunters: int) -> list[str]:
    if not any(view.wounds):
        states = [say_as("the beast is", "unhurt")]
    elif 2 * view.dealt < BAR_WIDTH:
        states = [say_as("the beast is", "wounded")]
    else:
        states = [say_as("the beast is", "badly wounded")]
    states += [say_as("the beast is", "scarred")] * bool(view.scars)
    states += [say_as("the beast is", "upside down")] * view.is_upside_down
    states += [OPENINGS[need].word for need in view.openings]
    facing = say_count(
        "{beast!c} faces {count} hunter.",
        "{beast!c} faces {count} hunters.",
        hunters,
        beast=view.name,
    )
    return [
        facing if hunters else say("{beast!c} faces nobody yet.", beast=view.name),
        # Translators: alt text. {states} is such as "wounded, scarred and dazzled".
        say("The beast is {states}.", states=all_of(states)),
    ]
