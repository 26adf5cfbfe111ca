"""Exactly what a close-up shows, as a value to cache it by. Nothing here needs Pillow."""

from dataclasses import dataclass
from typing import Literal

from game.world.casting import sprite_for
from game.world.things import Monster, Person, Treasure


@dataclass(frozen=True, slots=True)
class PortraitView:
    kind: Literal["treasure", "person", "monster"]
    sprite: str
    colour: str | None
    name: str


def portrait_view(thing_id: str, thing: Treasure | Person | Monster) -> PortraitView:
    sprite, colour = sprite_for(thing_id, thing)
    if isinstance(thing, Monster):
        return PortraitView("monster", sprite, colour, thing.title)
    kind: Literal["treasure", "person"] = "person" if isinstance(thing, Person) else "treasure"
    return PortraitView(kind, sprite, colour, thing.name)
