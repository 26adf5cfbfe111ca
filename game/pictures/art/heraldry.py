"""How somebody in a tournament is shown: a coat of arms for their seat, and a name that fits."""

from collections.abc import Sequence
from functools import cache

from PIL import Image

from game.language.speech import say
from game.pictures.art.lettering import lettered, spelt, text_width, wrapped
from game.pictures.art.sprites import enlarged, painted
from game.tournaments.views import Bearer
from game.words import look_alike
from game.world.catalogue import palette

SHIELD_WIDTH = 7

_COLOURS = ("blue", "red", "green", "purple", "orange", "teal", "pink", "brown")
# A # is the seat's colour, and an o the metal on it. With the colours, they make 32 coats.
_CHARGES = (
    "###o### ###o### ooooooo ###o### ###o### .##o##. ..#o#.. ...o...",
    "oo##### ooo#### #ooo### ##ooo## ###ooo# .###oo. ..###.. ...#...",
    "####### ###o### ##ooo## #oo#oo# oo###oo .#####. ..###.. ...#...",
    "ooooooo ooooooo ####### ####### ooooooo .ooooo. ..###.. ...#...",
)
_HELMET = "..ooo.. .ooooo. ooooooo o#####o ooo#ooo ooo#ooo ooooooo .ooooo."


def colour_of(seat: int) -> str:
    return _COLOURS[seat % len(_COLOURS)]


def put_arms(image: Image.Image, x: int, y: int, bearer: Bearer, scale: int = 1) -> None:
    arms = enlarged(_arms(None if bearer.is_knight else bearer.seat), scale)
    image.paste(arms, (x, y), arms)


def labels(field: Sequence[Bearer], width: int) -> dict[int, str]:
    """By seat, and no two alike. A username stands in for a name that cannot do that."""
    first = {each.seat: wrapped(spelt(each.name), width, 1)[0] for each in field}
    chosen = {}
    for each in field:
        label = first[each.seat]
        is_shared = sum(look_alike(label, other) for other in first.values()) > 1
        if (is_shared or not label) and (username := spelt(each.username)):
            label = _both_ends(f"@{username}", width)
        # Translators: in a picture, for a player whose name cannot be drawn. At most 12 letters.
        chosen[each.seat] = label or lettered(lambda: say("Rider"), width)
    taken = list(chosen.values())
    return {
        seat: wrapped(label, width, 1, f" {taken[:at].count(label) + 1}")[0]
        if taken.count(label) > 1
        else label
        for at, (seat, label) in enumerate(chosen.items())
    }


def _both_ends(text: str, width: int) -> str:
    """Usernames that begin alike mostly differ at the end."""
    return text if text_width(text) <= width else wrapped(text[:-3], width, 1, text[-3:])[0]


@cache
def _arms(seat: int | None) -> Image.Image:
    if seat is None:
        grid, inks = _HELMET, {"#": "k", "o": "s"}
    else:
        turn = (seat + seat // len(_COLOURS)) % len(_CHARGES)
        metal = "w" if turn % 2 or colour_of(seat) == "orange" else "y"
        grid, inks = _CHARGES[turn], {"#": palette().colours[colour_of(seat)][1], "o": metal}
    return painted(grid.split(), inks)
