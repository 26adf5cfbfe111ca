"""All that a hunt's picture depends on. Nothing here needs Pillow."""

import math
from typing import NamedTuple

from game.hunts.model import NEEDS, Ending, Hunt, Need
from game.hunts.sorties import has_companion
from game.hunts.stock import beast_in, thing_of
from game.world.casting import Casting
from game.world.model import World

BAR_WIDTH = 38
MOST_DRAWN = 8


class Figure(NamedTuple):
    seat: int
    holding: Casting | None


class HuntView(NamedTuple):
    name: str
    sprite: str
    backdrop: str
    bars: tuple[int, ...]
    """The health of each part, in pixels."""
    scars: int
    openings: tuple[Need, ...]
    party: tuple[Figure, ...]
    others: int
    """Those for whom there is no room."""
    has_knight: bool
    ending: Ending | None
    is_upside_down: bool = False


def party_view(world: World, hunt: Hunt) -> HuntView:
    """For everybody, so nobody is seen holding a secret."""
    beast = beast_in(world, hunt)
    party = tuple(
        Figure(seat, hunter.sortie and thing_of(world, hunter.sortie.kit, in_public=True).sprite)
        for seat, hunter in enumerate(hunt.hunters[:MOST_DRAWN])
    )
    is_escorted = any(has_companion(hunt, each.seat) for each in party) and (
        len(party) == 1 or hunt.size == 1
    )
    return HuntView(
        beast.name,
        beast.sprite,
        beast.backdrop,
        tuple(math.ceil(BAR_WIDTH * left / hunt.part_health) for left in hunt.health),
        hunt.scars,
        tuple(need for need in NEEDS if any(each.need is need for each in hunt.openings)),
        party,
        len(hunt.hunters) - len(party),
        is_escorted or bool(hunt.stand_ins),
        hunt.ending,
    )


def sortie_view(world: World, hunt: Hunt, seat: int) -> HuntView:
    """One hunter, close up."""
    view, sortie = party_view(world, hunt), hunt.hunters[seat].sortie
    if sortie is None:
        return view
    return view._replace(
        openings=view.openings if sortie.is_over else tuple(each.need for each in sortie.openings),
        party=(Figure(seat, thing_of(world, sortie.kit).sprite),),
        others=0,
        has_knight=has_companion(hunt, seat),
        is_upside_down=hunt.trick == "flips" and bool(sortie.move and sortie.move.is_tricky),
    )
