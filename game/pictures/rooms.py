"""Draws a room as one explorer finds it."""

from functools import lru_cache

from PIL import Image, ImageDraw

from game.exploring.views import (
    FLOOR_ROOM,
    MONSTER_WIDTH,
    NEAREST,
    PERSON_WIDTH,
    TREASURE_WIDTH,
    Door,
    Figure,
    GateSign,
    RoomView,
)
from game.language.speech import shown, spoken
from game.pictures.art.colours import ink
from game.pictures.art.sprites import enlarged, shutter, sprite_image
from game.pictures.drawing.canvas import TAG_HEIGHT, Picture, draw_tag, encode, tag_width
from game.pictures.drawing.staging import stage
from game.pictures.drawing.surface import HEIGHT, HORIZON, UNLIT, WIDTH, Lamp, Surface
from game.pictures.room_alt import room_alt
from game.world.casting import Casting

_EXPLORER_X = 12
_FEET = HEIGHT - 4
_GROUND = HEIGHT - TAG_HEIGHT - 1
_THRESHOLD = HORIZON + 2
_TORCH = (235, 170, 100)

# For each lighting, how far the doors and the figures escape it.
_SHINES = {"lit": (110, 225), "torchlit": (70, 170), "dim": (70, 150), "dark": (84, 100)}
_AMBIENTS = {"torchlit": (34, 34, 72), "dim": (56, 60, 104), "dark": (0, 0, 0)}
_BADGES = {
    "locked": "marks.padlock",
    "unlockable": "marks.padlock_ready",
    "opened": "marks.padlock_open",
    "guarded": "marks.swords",
    "revealed": "marks.sparkles",
}

_NOTE_PINS = ((6, 12), (15, 10), (24, 11))
"""In the top corner, clear of the signs that are clues."""

Tag = tuple[int, int, int | str, str]

_SIGN_WIDTH, _SIGN_HEIGHT = 24, 20
_MOST_DIGITS = 3


def draw_room(view: RoomView) -> Picture:
    built = stage(view.decor)
    dark = view.lighting == "dark"
    surface = _darkness() if dark else built.surface
    if view.lighting != "lit":
        surface.lamps.clear()
    tags = [_door(surface, view, door, built.door_columns[door.slot]) for door in view.doors]
    for x, foot in _NOTE_PINS[: view.notes]:
        surface.stand("marks.note", x, foot, _SHINES[view.lighting][1])
    if view.more_doors:
        more = f"+{view.more_doors}"
        tags.append((WIDTH - 2 - tag_width(more) // 2, 0, more, "U"))
    if dark:
        _eyes(surface, view)
    else:
        tags += _company(surface, view) + _ground(surface, view)
    _explorer(surface, view)
    if view.lighting == "torchlit" and not surface.lamps:
        # The light is somewhere in the heap that there was no room to lay out.
        surface.lamps.append(Lamp(WIDTH - 30, _GROUND - 10, 68, _TORCH, 1.75))
    image = surface.lit(_AMBIENTS.get(view.lighting, built.ambient))
    for door in view.doors:
        _hang_sign(image, door, built.door_columns[door.slot])
    if view.dread:
        _lurker(image, view.dread)
    for tag in tags:
        draw_tag(image, *tag)
    return Picture(encode(image), room_alt(view))


def _darkness() -> Surface:
    size = (WIDTH, HEIGHT)
    surface = Surface(Image.new("RGB", size, (9, 7, 18)), Image.new("L", size, UNLIT))
    pen, x, y = ImageDraw.Draw(surface.paint), _EXPLORER_X, _FEET - 11
    for reach, colour in ((34, (12, 10, 25)), (25, (16, 14, 33)), (17, (21, 19, 43))):
        pen.ellipse((x - reach, y - reach, x + reach, y + reach), colour)
    return surface


def _door(surface: Surface, view: RoomView, door: Door, x: int) -> Tag:
    shine, look = _SHINES[view.lighting][0], f"exits.{door.look}"
    surface.stand(look, x, _THRESHOLD, shine)
    is_barred = any(gate.kind == "held_by" and not gate.is_open for gate in door.gates)
    if is_barred or door.state in ("locked", "unlockable"):
        surface.stand(shutter(door.look), x, _THRESHOLD, shine)
    top = _THRESHOLD - sprite_image(look).height
    if badge := _BADGES.get(door.state):
        # An open lock hangs on the doorpost, out of the way.
        aside = 8 if door.state == "opened" else 0
        foot = top + 16 if door.state == "guarded" else min(top + 21, _THRESHOLD - 3)
        surface.stand(badge, x + aside, foot, 130 if view.lighting == "dark" else UNLIT)
    return x, top - TAG_HEIGHT + 2, door.number, "u"


def _hang_sign(image: Image.Image, door: Door, x: int) -> None:
    """Of the first gate that is shut. A lock or a guard is shown instead, while it lasts."""
    if door.gates and door.state not in ("locked", "guarded"):
        gate = min(door.gates, key=lambda gate: gate.is_open)
        sign = _gate_sign(gate, _figures(gate.weight), spoken())
        image.paste(sign, (x - sign.width // 2, _THRESHOLD - sign.height), sign)


def _explorer(surface: Surface, view: RoomView) -> None:
    shine = _SHINES[view.lighting][1]
    _figure(surface, Figure("explorer", None, ""), _EXPLORER_X, _FEET, shine)
    if view.holds_light:
        x = _EXPLORER_X + 6
        surface.stand("marks.torch", x, _FEET - 6, shine)
        if view.lighting == "lit":
            surface.lamps.append(Lamp(x, _FEET - 18, 22, (130, 80, 30)))
        else:
            surface.lamps.append(Lamp(x + 8, _FEET - 20, 68, _TORCH, 1.75))


def _company(surface: Surface, view: RoomView) -> list[Tag]:
    """Monsters from the right edge inwards, and then people."""
    right, tags = WIDTH - 1, list[Tag]()
    for row, width in ((view.monsters, MONSTER_WIDTH), (view.people, PERSON_WIDTH)):
        if row.more:
            tags.append((right - width // 2, HEIGHT - TAG_HEIGHT, f"+{row.more}", "s"))
        right -= width * len(row.shown)
        for at, figure in enumerate(row.shown):
            x = right + at * width + width // 2
            _figure(surface, figure, x, _FEET, _SHINES[view.lighting][1])
    return tags


def _ground(surface: Surface, view: RoomView) -> list[Tag]:
    ground, shine = view.ground, _SHINES[view.lighting][1]
    # Centred if the company allows, and never moved by a swap.
    taken = MONSTER_WIDTH * len(view.monsters.shown) + PERSON_WIDTH * len(view.people.shown)
    places = len(ground.shown) + bool(ground.more)
    step = min(TREASURE_WIDTH + 5, (FLOOR_ROOM - taken) // max(1, places))
    left = min((WIDTH - step * places) // 2, WIDTH - taken - step * places - 4)
    x = max(left, WIDTH - FLOOR_ROOM - 1) + step // 2
    tags: list[Tag] = []
    for place, figure in enumerate(ground.shown, 1):
        if place == view.plate_place:
            plate, lift = ("marks.plate_pressed", 2) if view.plate_pressed else ("marks.plate", 5)
            surface.stand(plate, x, _GROUND + 2, shine)
            surface.stand(figure.sprite, x, _GROUND - lift, shine, figure.colour)
        else:
            _figure(surface, figure, x, _GROUND, shine)
        if place == view.light_place:
            surface.lamps.append(Lamp(x, _GROUND - 10, 52, _TORCH, 1.5))
        tags.append((x, _GROUND + 1, place, "t"))
        x += step
    if ground.more:
        _figure(surface, Figure("marks.heap", None, ""), x, _GROUND, shine)
        tags.append((x, _GROUND + 1, f"+{ground.more}", "s"))
    return tags


def _eyes(surface: Surface, view: RoomView) -> None:
    for at in range(len(view.monsters.shown)):
        x = WIDTH - MONSTER_WIDTH * at - MONSTER_WIDTH // 2 - 4
        surface.stand("marks.big_eyes", x, _FEET - 9, UNLIT)
    if not (view.monsters.shown or view.dread):
        seed = view.decor.seed
        surface.stand("marks.eyes", 70 + seed % 76, _FEET - seed % 11, UNLIT)


def _lurker(image: Image.Image, dread: int) -> None:
    """It is drawn over the lighting, and at each step it is nearer and the room is fainter."""
    image.paste(Image.blend(image, Image.new(image.mode, image.size), dread / (NEAREST + 2)))
    eyes = enlarged(sprite_image("marks.big_eyes"), dread)
    x, top = WIDTH - 28 - 24 * dread, _FEET - 16 - 10 * dread
    image.paste(eyes, (x - eyes.width // 2, top), eyes)
    if dread == NEAREST:
        pen, gum = ImageDraw.Draw(image), top + eyes.height + 7
        for tooth in range(-5, 5):
            left, sag = x + 7 * tooth, 6 - round((tooth + 0.5) ** 2 / 3)
            points = (left, gum + sag), (left + 5, gum + sag), (left + 2, gum + sag + 9)
            pen.polygon(points, ink("w"))


def _figure(surface: Surface, figure: Figure, x: int, foot: int, shine: int) -> None:
    surface.shadow(x, foot, sprite_image(figure.sprite, figure.colour).width)
    surface.stand(figure.sprite, x, foot, shine, figure.colour)


def _figures(weight: float | None) -> str:
    text = shown(weight or 0, "g").removeprefix("0") or "0"
    return text if len(text) <= _MOST_DIGITS else "?"


@lru_cache(maxsize=64)  # 2 KiB each.
def _gate_sign(gate: GateSign, weight: str, _language: str) -> Image.Image:
    """What the gate wants, and whether it has it."""
    sign = Image.new("RGBA", (_SIGN_WIDTH, _SIGN_HEIGHT))
    if gate.sprite:
        _roundel(sign, gate.sprite, is_struck_out=gate.kind == "forbids")
    elif gate.kind == "needs":
        _roundel(sign, ("marks.gate_unknown", None), is_struck_out=False)
    else:
        _stand(sign, sprite_image(f"marks.gate_{gate.kind}"), _SIGN_HEIGHT)
        foot, edge = (_SIGN_HEIGHT - 2, "k") if gate.kind == "max_load" else (_SIGN_HEIGHT - 5, "y")
        draw_tag(sign, _SIGN_WIDTH // 2, foot - TAG_HEIGHT, weight, edge)
    mark = sprite_image("marks.gate_open" if gate.is_open else "marks.gate_shut")
    sign.alpha_composite(mark, (_SIGN_WIDTH - mark.width, 0))
    return sign


def _roundel(sign: Image.Image, sprite: Casting, *, is_struck_out: bool) -> None:
    """As on a road: blue for what one must have, and a red ring for what one must not."""
    pen, picture = ImageDraw.Draw(sign), sprite_image(*sprite)
    face, ring = ("w", "r") if is_struck_out else ("U", "u")
    pen.ellipse((2, 0, _SIGN_WIDTH - 3, _SIGN_HEIGHT - 1), ink(face), ink(ring), 2)
    _stand(sign, picture, (_SIGN_HEIGHT + picture.height) // 2)
    if is_struck_out:
        pen.line((6, 3, _SIGN_WIDTH - 7, _SIGN_HEIGHT - 5), ink("r"), 2)


def _stand(sign: Image.Image, picture: Image.Image, foot: int) -> None:
    sign.paste(picture, ((_SIGN_WIDTH + 1 - picture.width) // 2, foot - picture.height), picture)
