"""The joust: two knights ride at once until one or both are out."""

import math

from msgspec import Struct

from game.dice import Dice
from game.language.speech import say_as

DUEL_STAMINA = 100


class Lance(Struct, frozen=True):
    """A knight's weapon, whatever its shape."""

    name: str
    hit_chance: int
    stamina_cost: int

    @property
    def label(self) -> str:
        """Its name is what is stored."""
        return say_as("lance", self.name)

    def rounds_from(self, stamina: int) -> int:
        """The round in which a knight with that much stamina collapses."""
        return max(1, math.ceil(stamina / self.stamina_cost))


class Knight(Struct, frozen=True):
    name: str
    stamina: int
    weapon: Lance


class Ride(Struct, frozen=True):
    """How one knight came out of a round."""

    stamina: int
    unhorsed: bool

    @property
    def collapsed(self) -> bool:
        return self.stamina <= 0

    @property
    def out(self) -> bool:
        return self.unhorsed or self.collapsed


class Joust(Struct, frozen=True, tag_field="kind", tag="joust"):
    knights: tuple[Knight, Knight]
    rounds: tuple[tuple[Ride, Ride], ...]
    winner: int | None


def joust(knights: tuple[Knight, Knight], dice: Dice) -> Joust:
    first, second = knights
    rounds: list[tuple[Ride, Ride]] = []
    while True:
        number = len(rounds) + 1
        first_hits = dice.roll(1, 100) <= first.weapon.hit_chance
        second_hits = dice.roll(1, 100) <= second.weapon.hit_chance
        rides = (
            Ride(first.stamina - number * first.weapon.stamina_cost, unhorsed=second_hits),
            Ride(second.stamina - number * second.weapon.stamina_cost, unhorsed=first_hits),
        )
        rounds.append(rides)
        mounted = [side for side, ride in enumerate(rides) if not ride.out]
        if len(mounted) < 2:
            return Joust(knights, tuple(rounds), mounted[0] if mounted else None)
