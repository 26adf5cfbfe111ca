"""Draws a combat or a joust, before the end and after it."""

from PIL import Image, ImageOps

from game.fights.views import DuelView, Side
from game.language.speech import say, say_as, to_say
from game.pictures.art.sprites import sprite_image
from game.pictures.drawing.canvas import Picture, encode
from game.pictures.drawing.surface import HEIGHT, UNLIT
from game.pictures.fights.grounds import MIDDLE, arena, put_up_tilt, tiltyard
from game.pictures.fights.pieces import (
    BUTT,
    FAR_LANE,
    HANDS,
    NEAR_LANE,
    Half,
    put_up_badges,
    raise_lance,
    throw_confetti,
)
from game.world.catalogue import sprites

_NIGHT = (70, 66, 112)
_FIGHTERS_FEET = 63

_KNIGHTS = (
    # Translators: alt text. Sentences use it only as a subject.
    to_say("the blue knight ({lance})"),
    to_say("the red knight ({lance})"),
)
_EXPLORERS = (
    # Translators: alt text. Sentences use it only as a subject.
    to_say("the blue explorer"),
    to_say("the red explorer"),
)
_SCENES = {
    # Translators: alt text. Each is such as "the blue explorer", and cannot be bent.
    ("combat", "ready"): to_say("{first!c} and {second} face each other in a torchlit arena."),
    ("combat", "won"): to_say(
        "{first!c} celebrates in a torchlit arena, and {second} is on the ground."
    ),
    ("combat", "drawn"): to_say(
        "A draw in a torchlit arena: {first} and {second} are both still standing."
    ),
    # Translators: alt text. Each is such as "the blue knight (barge pole)", and cannot be bent.
    ("joust", "ready"): to_say("{first!c} and {second} charge each other at the tilt."),
    ("joust", "won"): to_say("{first!c} celebrates at the tilt, and {second} is on the ground."),
    ("joust", "drawn"): to_say("A draw at the tilt: {first} and {second} are both on the ground."),
}


def draw_duel(view: DuelView) -> Picture:
    image = _combat(view) if view.kind == "combat" else _joust(view)
    if view.winner is not None:
        throw_confetti(image, view.winner)
    put_up_badges(image)
    return Picture(encode(image), _alt(view))


def _combat(view: DuelView) -> Image.Image:
    surface = arena(view.winner).copy()
    for at, side in enumerate(view.sides):
        half, pose = Half(surface, at), view.pose(at)
        if side.monster:
            _monster(half, sprite_image(*side.monster), pose)
        else:
            _explorer(half, side, pose, at_ease=view.outcome == "draw")
    if view.outcome is None:
        surface.stand("arena.clash", MIDDLE, 46, UNLIT)
    return surface.lit(_NIGHT)


def _explorer(half: Half, side: Side, pose: str, *, at_ease: bool) -> None:
    weapon = sprite_image(side.weapon, side.weapon_colour) if side.weapon else None
    name = {"ready": "explorer", "cheering": "explorer_cheering", "down": "explorer_fallen"}[pose]
    figure = sprite_image(name, half.colour)
    dropped = pose == "down" or at_ease
    if weapon and dropped:
        half.stand(weapon, 28, _FIGHTERS_FEET + 1)
    x, y = half.stand(figure, 53, _FIGHTERS_FEET, hop=3 * (pose == "cheering"))
    if weapon and not dropped:
        (hand_x, hand_y), (grip_x, grip_y) = HANDS[name], _grip(weapon)
        # However it is held, it must not cover the face.
        half.put(weapon, x + hand_x - min(grip_x, 2), y + hand_y - grip_y)
        fist = figure.crop((hand_x - 1, hand_y - 1, hand_x + 2, hand_y + 2))
        half.put(fist, x + hand_x - 1, y + hand_y - 1)


def _grip(weapon: Image.Image) -> tuple[int, int]:
    """Just inside the corner nearest the bottom left, which is where handles are drawn."""
    solid = weapon.getchannel("A").tobytes()
    pixels = (divmod(at, weapon.width) for at, alpha in enumerate(solid) if alpha)
    y, x = min(pixels, key=lambda pixel: 2 * pixel[1] - pixel[0])
    return x + 2, y - 1


def _monster(half: Half, image: Image.Image, pose: str) -> None:
    # Monsters are drawn facing left, the other way from players.
    image = ImageOps.mirror(image)
    if pose == "down":
        _, top = half.stand(ImageOps.flip(image), 51, _FIGHTERS_FEET + 1)
        half.put(sprite_image("arena.stars"), 44, top - 6)
    else:
        half.stand(image, 51, _FIGHTERS_FEET, hop=5 * (pose == "cheering"))


def _joust(view: DuelView) -> Image.Image:
    surface = tiltyard(view.winner).copy()
    halves = [Half(surface, at) for at in (0, 1)]
    for at, half in enumerate(halves):
        if view.pose(at) == "down":
            half.stand(sprite_image("horse", half.colour), 20, FAR_LANE - 8)
        elif at == 1 and view.outcome is None:
            _rider(half, view.sides[at], "ready", FAR_LANE)
    put_up_tilt(surface)
    for at, half in enumerate(halves):
        if view.pose(at) == "down":
            lance = _lance(view.sides[at].weapon, half.colour)
            half.put(lance, 0, HEIGHT - 7 - lance.height // 2)
            half.stand(sprite_image("knight_fallen", half.colour), 66, NEAR_LANE - 1)
        elif at == 0 or view.outcome is not None:
            _rider(half, view.sides[at], view.pose(at), NEAR_LANE)
    return surface.paint


def _rider(half: Half, side: Side, pose: str, foot: int) -> None:
    name, x, run = ("rider_cheering", 38, 4) if pose == "cheering" else ("rider", 27, 5)
    figure = sprite_image(name, half.colour)
    hand_x, hand_y = HANDS[name]
    lance = _lance(side.weapon, half.colour)
    raised = raise_lance(lance, run)
    left = x - figure.width // 2 + hand_x - BUTT
    top = foot - figure.height + hand_y - (raised.height - lance.height // 2) + BUTT // run
    half.put(raised, left, top)
    if foot == NEAR_LANE:
        half.put(sprite_image("arena.dust"), x - 27, foot - 7)
    half.stand(figure, x, foot)
    if side.weapon is None:
        half.put(sprite_image("arena.query", half.colour), left + 43, top - 1, mirror=False)


def _lance(name: str | None, colour: str) -> Image.Image:
    if name is None:
        return sprite_image("arena.wrapped_lance")
    known = (s.name for s in sprites().values() if s.kind == "arena" and name.casefold() in s.words)
    return sprite_image(next(known, "arena.lance"), colour)


def _alt(view: DuelView) -> str:
    """The winner is named first, if there is one."""
    first, second = (_described(view, at) for at in ((1, 0) if view.winner else (0, 1)))
    stage = "ready" if view.outcome is None else "drawn" if view.winner is None else "won"
    return say(_SCENES[view.kind, stage], first=first, second=second)


def _described(view: DuelView, at: int) -> str:
    side = view.sides[at]
    if view.kind == "joust":
        # Translators: alt text, in place of a lance's name while it is a secret.
        lance = say_as("lance", side.weapon) if side.weapon else say("lance under wraps")
        return say(_KNIGHTS[at], lance=lance)
    # Translators: alt text. Sentences use it only as a subject.
    return say_as("fighter", "the monster") if side.monster else say(_EXPLORERS[at])
