"""The sign that stands in a gated doorway: what the gate wants, and whether it has it."""

from functools import lru_cache

from PIL import Image, ImageDraw

from game.exploring.views import GateSign
from game.pictures.art.colours import ink
from game.pictures.art.sprites import sprite_image
from game.pictures.drawing.canvas import TAG_HEIGHT, draw_tag
from game.world.casting import Casting

_WIDTH, _HEIGHT = 24, 20
_MOST_DIGITS = 3


@lru_cache(maxsize=64)  # 2 KiB each.
def gate_sign(gate: GateSign) -> Image.Image:
    sign = Image.new("RGBA", (_WIDTH, _HEIGHT))
    if gate.sprite:
        _roundel(sign, gate.sprite, is_struck_out=gate.kind == "forbids")
    elif gate.kind == "needs":
        _roundel(sign, ("marks.gate_unknown", None), is_struck_out=False)
    else:
        _stand(sign, sprite_image(f"marks.gate_{gate.kind}"), _HEIGHT)
        weight = f"{gate.weight:g}".removeprefix("0") or "0"
        foot = _HEIGHT - (2 if gate.kind == "max_load" else 5)
        shown = weight if len(weight) <= _MOST_DIGITS else "?"
        draw_tag(
            sign, _WIDTH // 2, foot - TAG_HEIGHT, shown, "k" if gate.kind == "max_load" else "y"
        )
    mark = sprite_image("marks.gate_open" if gate.is_open else "marks.gate_shut")
    sign.alpha_composite(mark, (_WIDTH - mark.width, 0))
    return sign


def _roundel(sign: Image.Image, sprite: Casting, *, is_struck_out: bool) -> None:
    """As on a road: blue for what one must have, and a red ring for what one must not."""
    pen, picture = ImageDraw.Draw(sign), sprite_image(*sprite)
    face, ring = ("w", "r") if is_struck_out else ("U", "u")
    pen.ellipse((2, 0, _WIDTH - 3, _HEIGHT - 1), ink(face), ink(ring), 2)
    _stand(sign, picture, (_HEIGHT + picture.height) // 2)
    if is_struck_out:
        pen.line((6, 3, _WIDTH - 7, _HEIGHT - 5), ink("r"), 2)


def _stand(sign: Image.Image, picture: Image.Image, foot: int) -> None:
    sign.paste(picture, ((_WIDTH + 1 - picture.width) // 2, foot - picture.height), picture)
