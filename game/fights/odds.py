"""Exact chances of winning, computed and not sampled."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, islice

from game.fights.combat import MOST_ROUNDS, Creature, Weapon

_NEGLIGIBLE = 1e-13


@dataclass(frozen=True)
class Odds:
    first: float
    second: float
    draw: float

    def of(self, side: int) -> float:
        return self.second if side else self.first


def combat_odds(creatures: tuple[Creature, Creature], opener: int | None = 0) -> Odds:
    """`opener` is the position of whoever strikes first, or None for a coin toss."""
    # Without their names, creatures with the same figures share one cached answer.
    first, second = (
        replace(c, name="", type="", pronoun="", weapon=Weapon("", c.weapon.damage_modifier))
        for c in creatures
    )
    first_sooner, second_sooner, same_round, draw = _race(first, second)
    first_share = 0.5 if opener is None else 1 - opener
    return Odds(
        first_sooner + same_round * first_share,
        second_sooner + same_round * (1 - first_share),
        draw,
    )


@lru_cache(maxsize=1024)
def _race(first: Creature, second: Creature) -> tuple[float, float, float, float]:
    """Whose killing blow would come in an earlier round, in the same one, or never.

    Neither creature's attacks depend on the other's, so each can be followed alone.
    """
    first_sooner = second_sooner = same_round = 0.0
    both_alive = 1.0
    rounds = zip(_attacks(first, second), _attacks(second, first), strict=True)
    for (first_kills, second_lives), (second_kills, first_lives) in islice(rounds, MOST_ROUNDS):
        first_sooner += first_kills * first_lives
        second_sooner += second_kills * second_lives
        same_round += first_kills * second_kills
        both_alive = first_lives * second_lives
        if both_alive < _NEGLIGIBLE:
            return first_sooner, second_sooner, same_round, 0.0
    return first_sooner, second_sooner, same_round, both_alive


def _attacks(attacker: Creature, target: Creature) -> Iterator[tuple[float, float]]:
    """For each attack in turn: the chance that it kills, and that the target lives on."""
    while not attacker.can_hurt(target):
        yield 0.0, 1.0
    hit_points, modifier = target.hit_points, attacker.weapon.damage_modifier
    least, most = max(1, modifier), attacker.strength + modifier
    hits = (attacker.skill + 1 - target.armor_class) / (attacker.skill + 1)
    each_damage = hits / (attacker.strength + 1)
    unhurt = max(0.0, 1 - each_damage * (most - least + 1))
    # Position n is the chance of having taken n damage so far, and being alive.
    taken = [1.0] + [0.0] * (hit_points - 1)
    alive = 1.0
    while True:
        # With these sums, the chance of any range of earlier totals is one subtraction.
        below = [0.0] * most + list(accumulate(taken, initial=0.0))
        taken = [
            chance * unhurt + (high - low) * each_damage
            for chance, low, high in zip(taken, below, below[most - least + 1 :], strict=False)
        ]
        before, alive = alive, min(alive, sum(taken))
        yield before - alive, alive


def percent(chance: float) -> str:
    """Never rounds a doubt away: only the impossible is 0%, and only the certain 100%."""
    if 0 < chance < 0.005:
        return "under 1%"
    if 0.995 <= chance < 1 - 1e-12:
        return "over 99%"
    return f"{chance:.0%}"
