"""The beasts that a world has, and the things that can be brought against them."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from game.exploring.explorer import Explorer
from game.files import BUNDLED
from game.hunts.model import Hunt, Hunter, Kit, Need
from game.hunts.telling import WANTS
from game.words import short_names
from game.world.beasts import Beast
from game.world.casting import Casting, sprite_for
from game.world.model import World
from game.world.things import Treasure

HEAVY_POUNDS = 8


class Gear(NamedTuple):
    name: str
    sprite: Casting


@cache
def usual_beasts() -> dict[str, Beast]:
    return {name: Beast.model_validate(entry) for name, entry in _file()["beasts"].items()}


def beasts_of(world: World) -> Mapping[str, Beast]:
    return world.beasts or usual_beasts()


def beast_named(world: World, beast_id: str) -> Beast | None:
    return world.beasts.get(beast_id) or usual_beasts().get(beast_id)


def beast_in(world: World, hunt: Hunt) -> Beast:
    """If an edit has taken it or its trick away, one with that trick sees the week out."""
    beast = beast_named(world, hunt.beast)
    if beast and beast.trick == hunt.trick:
        return beast
    return next(each for each in usual_beasts().values() if each.trick == hunt.trick)


def kits(world: World, explorer: Explorer | None, beast: Beast, need: Need) -> list[Kit]:
    """All that they have found and could lift, wherever it now lies, and then the loan."""
    found = explorer.seen | explorer.grabbed if explorer else frozenset()
    soft_spot = beast.soft_spot.sprite if beast.soft_spot else None
    own = (
        Kit(need, name, sprite_for(name, treasure)[0] == soft_spot)
        for name, treasure in world.treasures.items()
        if name in found
        and world.can_lift(treasure.weight)
        # Whatever its soft spot is for, there must be a way to bring it.
        and (_serves(treasure, need) or _is_only_a_soft_spot(name, treasure, soft_spot))
    )
    return [*own, Kit(need)]


def usual_kit(kits: Sequence[Kit], hunt: Hunt, hunter: Hunter) -> Kit:
    """Whatever they would most likely choose."""
    known = (each for each in kits if each.treasure and each.treasure == hunt.soft_spot)
    last = hunter.sortie.kit if hunter.sortie else None
    return next(known, last if last and last.treasure and last in kits else kits[0])


def thing_of(world: World, kit: Kit, *, in_public: bool = False) -> Gear:
    """What is gone from the world, or would give a secret away, passes for the loan."""
    treasure = world.treasures.get(kit.treasure or "")
    if kit.treasure and treasure and (not in_public or is_no_secret(world, kit.treasure)):
        return Gear(treasure.name, sprite_for(kit.treasure, treasure))
    loan = _file()["loans"][kit.need.name.lower()]
    return Gear(WANTS[kit.need].thing if kit.treasure else loan["name"], (loan["sprite"], None))


def is_no_secret(world: World, treasure: str) -> bool:
    """It lies in plain view somewhere: not in a secret room, in the dark, or with a monster."""
    return any(
        treasure in room.treasures and not (room.secret or room.dark)
        for room in world.rooms.values()
    )


def _serves(treasure: Treasure, need: Need) -> bool:
    if need is Need.FOOD:
        (noun,) = short_names([treasure.name.casefold()])
        return bool(_edible().search(noun))
    return treasure.light if need is Need.LIGHT else treasure.weight >= HEAVY_POUNDS


def _is_only_a_soft_spot(name: str, treasure: Treasure, soft_spot: str | None) -> bool:
    is_it = sprite_for(name, treasure)[0] == soft_spot
    return is_it and not any(_serves(treasure, need) for need in Need)


@cache
def _edible() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(_file()['edible'].split())})(?:e?s)?$")


@cache
def _file() -> dict[str, Any]:
    return tomllib.loads((BUNDLED / "beasts.toml").read_text("utf-8"))
