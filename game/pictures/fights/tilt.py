"""Draws a tilt: the knights waiting, a pass at the moment of its blow, and each ending."""

from random import Random

from PIL import Image

from game.fights.tilt.rules import LEAD_TO_UNHORSE, PACES, Pace, Pass, Position
from game.fights.tilt.views import TiltView
from game.fights.views import COLOURS
from game.pictures.art.colours import ink
from game.pictures.art.sprites import sprite_image
from game.pictures.drawing.canvas import Picture, encode
from game.pictures.drawing.surface import HEIGHT, UNLIT, WIDTH, Surface
from game.pictures.fights.grounds import MIDDLE, put_up_tilt, tiltyard
from game.pictures.fights.pieces import (
    BUTT,
    HANDS,
    NEAR_LANE,
    Half,
    put_up_badges,
    raise_lance,
    throw_confetti,
)
from game.pictures.fights.tilt_alt import tilt_alt
from game.pictures.fights.tilt_board import BOARD_HEIGHT, draw_board

_APART = 21
"""From where the knights meet to the middle of each horse."""
_STEEP, _COUCHED = 2, 7
"""A lance climbs one pixel in this many."""
_RISE = {Pace.WALK: 0, Pace.TROT: 0, Pace.CANTER: 1, Pace.GALLOP: 3}
"""How far each pace lifts the horse."""
_HORSE_WIDTH, _BODY_HEIGHT, _LEGS_HEIGHT = 36, 19, 6
_HEAD_ROOM = 8
"""How much taller a horse is with its knight."""


def draw_tilt(view: TiltView) -> Picture:
    end = view.position
    cheered = end.winner if view.aftermath else view.passes[-1].striker if view.passes else None
    surface = tiltyard(cheered).copy()
    put_up_tilt(surface)
    if view.aftermath:
        _aftermath(surface, end)
    elif view.passes:
        _pass(surface, view.passes[-1], end)
    else:
        for side in (0, 1):
            _knight(Half(surface, side), 24, Pace.WALK, behind=0, run=_STEEP)
    image = Image.new("RGB", (WIDTH, HEIGHT + BOARD_HEIGHT))
    image.paste(surface.paint)
    image.paste(draw_board(view), (0, HEIGHT))
    put_up_badges(image)
    return Picture(encode(image), tilt_alt(view))


def _pass(surface: Surface, ridden: Pass, after: Position) -> None:
    halves = [Half(surface, side) for side in (0, 1)]
    if ridden.striker is None:
        for side, half in enumerate(halves):
            _knight(half, 36, Pace.WALK, _behind(after, side), run=_STEEP)
        surface.stand("arena.snail", MIDDLE, NEAR_LANE, UNLIT)
        return
    striker, struck = ridden.striker, 1 - ridden.striker
    # The faster knight has covered more of the yard. Both are measured from their own end.
    ahead = 5 * (PACES.index(ridden.paces[striker]) - PACES.index(ridden.paces[struck]))
    places = {striker: MIDDLE + ahead - _APART, struck: MIDDLE - ahead - _APART}
    for side, run in ((struck, None), (striker, _COUCHED)):
        _haste(halves[side], places[side], ridden.paces[side])
        _knight(halves[side], places[side], ridden.paces[side], _behind(after, side), run)
    reach = 39 if _behind(after, struck) else 34  # Short of the face of one who sits upright.
    height = 42 - _RISE[ridden.paces[striker]]
    _blow(halves[striker], places[striker] + reach, height, after.ridden)
    if ridden.by_coin:
        surface.stand("arena.coin", MIDDLE, 36, UNLIT, COLOURS[striker])


def _aftermath(surface: Surface, end: Position) -> None:
    for side in (0, 1):
        half = Half(surface, side)
        if end.winner in (side, None):
            _cheering(half, 40)
            throw_confetti(surface.paint, side)
        elif end.ending == "unhorsed":
            half.stand(sprite_image("horse", half.colour), 22, NEAR_LANE)
            half.stand(sprite_image("knight_fallen", half.colour), 58, NEAR_LANE - 1)
        elif end.ending == "blows":
            _knight(half, 36, Pace.WALK, _behind(end, side), run=None)
            half.put(sprite_image("arena.stars"), 19, 33)
        else:
            half.stand(sprite_image("horse", half.colour), 36, NEAR_LANE)
            half.put(sprite_image("arena.knight_asleep", half.colour), 28, 41)
            half.put(sprite_image("arena.snores"), 41, 33, mirror=False)


def _behind(position: Position, side: int) -> int:
    return max(0, position.lead if side else -position.lead)


def _knight(half: Half, x: int, pace: Pace, behind: int, run: int | None) -> None:
    """`run` is the lance's slope, or None if it has been knocked away."""
    left = x - _HORSE_WIDTH // 2
    top = NEAR_LANE - _LEGS_HEIGHT - _BODY_HEIGHT - _HEAD_ROOM - _RISE[pace] + 1
    if run is not None and behind < 2:
        hand_x, hand_y = HANDS["rider"]
        _lance(half, left + hand_x - behind, top + hand_y - 3 * behind, run)
    half.stand(_horse(half.colour, pace), x, NEAR_LANE, hop=_RISE[pace])
    if behind == 0:
        half.put(_seated(half.colour), left, top)
    elif behind == 1:
        half.put(sprite_image("arena.knight_rocked", half.colour), left + 1, top + 1)
    elif behind < LEAD_TO_UNHORSE:
        half.put(sprite_image("arena.knight_clinging", half.colour), left - 8, top + 6)
    else:
        thrown = sprite_image("knight_fallen", half.colour).rotate(90, expand=True)
        half.put(thrown, left - 14, top - 10)


def _cheering(half: Half, x: int) -> None:
    figure = sprite_image("rider_cheering", half.colour)
    hand_x, hand_y = HANDS["rider_cheering"]
    _lance(half, x - figure.width // 2 + hand_x, NEAR_LANE - figure.height + hand_y, run=_STEEP)
    half.stand(figure, x, NEAR_LANE)


def _lance(half: Half, hand_x: int, hand_y: int, run: int) -> None:
    lance = sprite_image("arena.lance")
    if run == _STEEP:  # Held this steeply at its full length, it would look stretched.
        lance = lance.resize((lance.width * 4 // 5, lance.height), Image.Resampling.NEAREST)
    raised = raise_lance(lance, run)
    half.put(raised, hand_x - BUTT, hand_y - raised.height + lance.height // 2 + BUTT // run)


def _horse(colour: str, pace: Pace) -> Image.Image:
    """With room on both sides for a gallop's stride."""
    legs = sprite_image(f"arena.legs_{pace}")
    horse = Image.new("RGBA", (_HORSE_WIDTH + 8, _BODY_HEIGHT + _LEGS_HEIGHT))
    horse.alpha_composite(legs, (0 if pace == Pace.GALLOP else 4, _BODY_HEIGHT - 1))
    horse.alpha_composite(sprite_image("horse", colour), (4, 0), (0, 0, _HORSE_WIDTH, _BODY_HEIGHT))
    return horse


def _seated(colour: str) -> Image.Image:
    """The joust's rider, cut off the horse."""
    rider = sprite_image("rider", colour)
    seated = Image.new("RGBA", rider.size)
    for box in ((8, 0, 23, 14), (11, 14, 21, 22)):
        seated.paste(rider.crop(box), box)
    return seated


def _haste(half: Half, x: int, pace: Pace) -> None:
    """A puff of dust, and a streak, for each point of stamina."""
    for puff in range(pace.cost):
        half.put(sprite_image("arena.dust"), x - 28 - 8 * puff, NEAR_LANE - 7 - 3 * (puff % 2))
    for y, gap in ((48, 23), (41, 15), (35, 19), (44, 28))[: pace.cost]:
        length = 5 * pace.cost
        half.put(Image.new("RGBA", (length, 1), ink("w")), x - gap - length, y)


def _blow(half: Half, x: int, y: int, seed: int) -> None:
    dice = Random(seed)
    for _ in range(9):
        splinter = Image.new("RGBA", dice.choice(((2, 1), (1, 2))), ink(dice.choice("TYw")))
        half.put(splinter, x + dice.randint(-11, 9), y - dice.randint(3, 11))
    clash = sprite_image("arena.blow")
    half.put(clash, x - clash.width // 2, y - clash.height // 2)
