"""The beasts that a world has, and the things that can be brought against them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from game.exploring.explorer import Explorer
from game.files import BUNDLED
from game.files.bundled import read_bundled
from game.hunts.model import Hunt, Hunter, Kit, Need
from game.hunts.telling import WANTS
from game.language.grammar import Language
from game.language.retelling import source_of
from game.language.speech import language, say_as, spoken
from game.language.templates import Text
from game.words import short_names
from game.world.beasts import Beast
from game.world.briefing import texts_of
from game.world.casting import Casting, sprite_for
from game.world.model import World
from game.world.things import Treasure
from game.world.translating import bundled_in_language

HEAVY_POUNDS = 8
_ON_A_BUTTON = " Its three parts share a row of buttons, with about 30 letters in all."


class Gear(NamedTuple):
    name: str
    sprite: Casting


def usual_beasts() -> dict[str, Beast]:
    return _usual_beasts_in(language(spoken()))


def texts() -> Iterator[Text]:
    for name, beast in _beasts_as_written().items():
        for text in texts_of(beast, f"beasts.{name}"):
            is_a_button = re.search(r"\.parts\.\w+\.name$", text.context or "")
            yield text._replace(note=text.note + _ON_A_BUTTON) if is_a_button else text
    for loan in _file()["loans"].values():
        yield Text("loan", loan["name"], "Lent to a hunter by lost property. Sentences bend it.")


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
    name = WANTS[kit.need].thing if kit.treasure else say_as("loan", loan["name"])
    return Gear(name, (loan["sprite"], None))


def is_no_secret(world: World, treasure: str) -> bool:
    """It lies in plain view somewhere: not in a secret room, in the dark, or with a monster."""
    return any(
        treasure in room.treasures and not (room.secret or room.dark)
        for room in world.rooms.values()
    )


def _serves(treasure: Treasure, need: Need) -> bool:
    if need is Need.FOOD:
        (noun,) = short_names([source_of(treasure.name).casefold()])
        # A sprite has the same name in a world of any language.
        return any(map(_edible().search, (noun, (treasure.sprite or "").replace("_", " "))))
    return treasure.light if need is Need.LIGHT else treasure.weight >= HEAVY_POUNDS


def _is_only_a_soft_spot(name: str, treasure: Treasure, soft_spot: str | None) -> bool:
    is_it = sprite_for(name, treasure)[0] == soft_spot
    return is_it and not any(_serves(treasure, need) for need in Need)


@lru_cache(maxsize=8)
def _usual_beasts_in(_: Language) -> dict[str, Beast]:
    written = _beasts_as_written().items()
    return {name: bundled_in_language(beast, f"beasts.{name}") for name, beast in written}


@cache
def _beasts_as_written() -> dict[str, Beast]:
    return {name: Beast.read(entry) for name, entry in _file()["beasts"].items()}


@cache
def _edible() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(_file()['edible'].split())})(?:e?s)?$")


@cache
def _file() -> dict[str, Any]:
    return read_bundled(BUNDLED / "beasts.toml")
