"""Draws a beast with its wounds, the party that faces it, and what is left of each part."""

import math
import tomllib
import zlib
from collections.abc import Sequence
from functools import cache
from random import Random

from PIL import Image, ImageDraw, ImageOps

from game.art.catalogue import ART
from game.hunts.model import DAZZLED, LURED, NEEDS, PINNED, Ending
from game.hunts.telling import COLOURS, OPENINGS
from game.pictures.canvas import Picture, draw_tag, encode, ink
from game.pictures.duel_pieces import HANDS, Half, throw_confetti
from game.pictures.hunt_view import BAR_WIDTH, Figure, HuntView
from game.pictures.room_view import Setting
from game.pictures.sprites import sprite_image
from game.pictures.staging import stage
from game.pictures.surface import HEIGHT, WIDTH, Lamp
from game.words import counted, listed

_BEAST_X, _BEAST_FOOT = 116, 68
_BEAST_SIZE = (86, 60)
_PANEL_HEIGHT = 13
_WOUNDS = ("hunt.bump", "hunt.plaster", "hunt.bandage")
_BAR_INKS = ("zyY", "nuU", "xrR")
_PLACES = ((52, 66), (30, 68), (9, 66), (42, 53), (21, 54), (62, 51), (3, 51), (32, 46))
"""Where each hunter stands, in the order of joining."""
_KNIGHT_PLACE = (20, 55)
_LAMPS = (Lamp(36, 54, 30, (150, 116, 70), 1.5), Lamp(_BEAST_X, 36, 44, (130, 84, 56)))

Spots = dict[str, Sequence[Sequence[int]]]


def draw_hunt(view: HuntView) -> Picture:
    setting = Setting(
        zlib.crc32(view.sprite.encode()), view.backdrop, None, (), 0, False, dark=True
    )
    scenery = stage(setting)
    surface = scenery.surface
    surface.lamps += _LAMPS
    ground = Half(surface, 0)
    _beast(ground, view)
    if view.has_knight:
        pose = "rider_cheering" if view.ending is Ending.BEATEN else "rider"
        ground.stand(sprite_image(pose, "silver"), *_KNIGHT_PLACE)
    for figure, place in sorted(zip(view.party, _PLACES, strict=False), key=lambda p: p[1][1]):
        _hunter(ground, figure, *place, is_cheering=view.ending is Ending.BEATEN)
    image = Image.new("RGB", (WIDTH, HEIGHT + _PANEL_HEIGHT), ink("k"))
    image.paste(surface.lit(scenery.ambient))
    if view.others:
        draw_tag(image, 12, 16, f"+{min(view.others, 999)}")
    if view.ending is Ending.BEATEN:
        throw_confetti(image, 0)
    _bars(image, view.bars)
    return Picture(encode(image), _alt(view))


def _beast(ground: Half, view: HuntView) -> None:
    image = _wounded(view)
    if view.ending is Ending.ESCAPED:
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
    image = image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
    spots = _drawn_spots().get(view.sprite) or _scattered_spots(image)

    def mark(name: str, spot: Sequence[int]) -> None:
        sprite = sprite_image(name)
        corner = (spot[0] + 1 - sprite.width // 2, spot[1] + 1 - sprite.height // 2)
        image.alpha_composite(sprite, (max(0, corner[0]), max(0, corner[1])))

    for spot in spots["scars"][: view.scars]:
        mark("hunt.scar", spot)
    for need, bar in zip(NEEDS, view.bars, strict=True):
        shown = len(_WOUNDS) if not bar else math.ceil(2 * (BAR_WIDTH - bar) / BAR_WIDTH)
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
    return tomllib.loads((ART / "beasts.toml").read_text("utf-8"))


def _scattered_spots(image: Image.Image) -> Spots:
    solid = [at for at, alpha in enumerate(image.getchannel("A").tobytes()) if alpha]
    dice = Random(0)
    return {
        name: [divmod(at, image.width)[::-1] for at in dice.sample(solid, len(_WOUNDS))]
        for name in ("light", "heavy", "food", "scars")
    }


def _hunter(ground: Half, figure: Figure, x: int, foot: int, *, is_cheering: bool) -> None:
    pose = "explorer_cheering" if is_cheering else "explorer"
    colour = COLOURS[figure.seat % len(COLOURS)]
    left, top = ground.stand(sprite_image(pose, colour), x + 4, foot)
    if figure.holding and not is_cheering and foot > _KNIGHT_PLACE[1]:  # The front row only.
        thing, (hand_x, hand_y) = sprite_image(*figure.holding), HANDS[pose]
        ground.put(thing, left + hand_x - 3, min(top + hand_y - 4, foot - thing.height))


def _bars(image: Image.Image, bars: Sequence[int]) -> None:
    for need, bar, inks in zip(NEEDS, bars, _BAR_INKS, strict=True):
        x, y = 2 + 53 * need, HEIGHT + 4
        sign = sprite_image(f"hunt.{need.name.lower()}")
        image.paste(sign, (x, y - 2), sign)
        x += sign.width + 1
        image.paste(ink("d"), (x, y, x + BAR_WIDTH, y + 5))
        for letter, (top, bottom) in zip(inks, ((4, 5), (1, 4), (0, 1)), strict=True):
            image.paste(ink(letter), (x, y + top, x + bar, y + bottom))


def _alt(view: HuntView) -> str:
    hunters = len(view.party) + view.others
    party = [counted(hunters, "hunter")] * bool(hunters) + ["a knight"] * view.has_knight
    if view.ending is Ending.BEATEN:
        return f"{view.name}, flat out and covered in plasters, and {listed(party)} cheering."
    if view.ending:
        return f"{view.name} leaves in a cloud of dust."
    left = sum(view.bars) / (BAR_WIDTH * len(NEEDS))
    hurt = "unhurt" if left == 1 else "wounded" if left > 0.5 else "badly wounded"
    states = [hurt, *["scarred"] * bool(view.scars), *["upside down"] * view.is_upside_down]
    states += [OPENINGS[need].word for need in view.openings]
    return f"{view.name}, {listed(states)}, faces {listed(party) or 'nobody yet'}."
