"""Creature combat: two creatures attack in turn until one dies."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from game.dice import Dice

MOST_ROUNDS = 200
HIGHEST_SKILL = 25
HIGHEST_ARMOR_CLASS = 20


Pronoun = Literal["his", "her", "their", "its"]


@dataclass(frozen=True)
class Weapon:
    name: str = "bare hands"
    damage_modifier: int = 0
    hit_verb: str = "strikes"
    miss_verb: str = "misses"


@dataclass(frozen=True)
class Creature:
    name: str = "Somebody"
    type: str = "nondescript creature"
    pronoun: str = "its"
    hit_points: int = 50
    strength: int = 15
    skill: int = 15
    armor_class: int = 5
    weapon: Weapon = Weapon()

    def can_hurt(self, target: "Creature") -> bool:
        return self.skill >= target.armor_class and self.strength + self.weapon.damage_modifier > 0


@dataclass(frozen=True)
class Attack:
    side: int
    """The attacker: 0 or 1, a position in `Combat.creatures`."""
    damage: int | None
    """None for a miss. A hit can do 0."""


class Combat(Struct, frozen=True, tag_field="kind", tag="combat"):
    creatures: tuple[Creature, Creature]
    opener: int
    rounds: tuple[tuple[Attack, ...], ...]
    winner: int | None


def fight(
    creatures: tuple[Creature, Creature],
    dice: Dice,
    opener: int = 0,
    most_rounds: int = MOST_ROUNDS,
) -> Combat:
    """Fights to the end. The creature at position `opener` strikes first in every round."""
    first, second = creatures
    if not first.can_hurt(second) and not second.can_hurt(first):
        return Combat(creatures, opener, (), None)
    hit_points = [first.hit_points, second.hit_points]
    rounds: list[tuple[Attack, ...]] = []
    while len(rounds) < most_rounds:
        attacks = []
        for side in (opener, 1 - opener):
            damage = _attack(creatures[side], creatures[1 - side], dice)
            attacks.append(Attack(side, damage))
            hit_points[1 - side] -= damage or 0
            if hit_points[1 - side] <= 0:
                return Combat(creatures, opener, (*rounds, tuple(attacks)), side)
        rounds.append(tuple(attacks))
    return Combat(creatures, opener, tuple(rounds), None)


def fight_after_coin_toss(creatures: tuple[Creature, Creature], dice: Dice) -> Combat:
    return fight(creatures, dice, opener=dice.roll(0, 1))


def _attack(attacker: Creature, target: Creature, dice: Dice) -> int | None:
    if dice.roll(0, attacker.skill) < target.armor_class:
        return None
    return max(0, dice.roll(0, attacker.strength) + attacker.weapon.damage_modifier)
