"""All that a hunt's picture depends on."""

import math
from typing import NamedTuple

from game.hunts.model import NEEDS, Ending, Hunt, Need
from game.hunts.stock import beast_in, thing_of
from game.world.casting import Casting
from game.world.model import World

BAR_WIDTH = 148
MOST_WOUNDS = 3
MOST_DRAWN = 8


class HunterFigure(NamedTuple):
    seat: int
    holding: Casting | None


class HuntView(NamedTuple):
    name: str
    sprite: str
    backdrop: str
    dealt: int
    marks: tuple[int, ...]
    """Both in pixels along the bar."""
    mark: int
    wounds: tuple[int, ...]
    """On each part."""
    scars: int
    openings: tuple[Need, ...]
    party: tuple[HunterFigure, ...]
    others: int
    """Those for whom there is no room."""
    ending: Ending | None
    is_upside_down: bool = False


def party_view(world: World, hunt: Hunt) -> HuntView:
    """For everybody, so nobody is seen holding a secret."""
    beast = beast_in(world, hunt)
    party = tuple(
        HunterFigure(
            seat, hunter.sortie and thing_of(world, hunter.sortie.kit, in_public=True).sprite
        )
        for seat, hunter in enumerate(hunt.hunters[:MOST_DRAWN])
    )
    return HuntView(
        beast.name,
        beast.sprite,
        beast.backdrop,
        BAR_WIDTH * hunt.damage // hunt.full_health,
        tuple(BAR_WIDTH * mark // hunt.full_health for mark in hunt.marks),
        hunt.mark,
        tuple(
            math.ceil((MOST_WOUNDS - 1) * (1 - left / hunt.part_health)) + (not left)
            for left in hunt.health
        ),
        hunt.scars,
        tuple(need for need in NEEDS if any(each.need is need for each in hunt.openings)),
        party,
        len(hunt.hunters) - len(party),
        hunt.ending,
    )


def sortie_view(world: World, hunt: Hunt, seat: int) -> HuntView:
    """One hunter, close up."""
    view, sortie = party_view(world, hunt), hunt.hunters[seat].sortie
    if sortie is None:
        return view
    return view._replace(
        openings=view.openings if sortie.is_over else tuple(each.need for each in sortie.openings),
        party=(HunterFigure(seat, thing_of(world, sortie.kit).sprite),),
        others=0,
        is_upside_down=hunt.trick == "flips" and bool(sortie.move and sortie.move.is_tricky),
    )
