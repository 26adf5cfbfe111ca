"""Exact chances of winning, computed and not sampled."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, islice

from msgspec import Struct

from game.fights.combat import MOST_ROUNDS, Creature, Weapon
from game.fights.joust import Knight
from game.language.speech import say

NEGLIGIBLE = 1e-13
"""A fight is followed until it is this unlikely to be still going."""


class Odds(Struct, frozen=True):
    first: float
    second: float
    draw: float

    def of(self, side: int) -> float:
        return self.second if side else self.first

    @property
    def score(self) -> float:
        """The first fighter's share of the points, when a draw counts half."""
        return self.first + self.draw / 2


class Forecast(Struct, frozen=True):
    odds: Odds
    mean_rounds: float


def combat_odds(creatures: tuple[Creature, Creature], opener: int | None = 0) -> Odds:
    """`opener` is the position of whoever strikes first, or None for a coin toss."""
    return combat_forecast(creatures, opener).odds


def joust_odds(knights: tuple[Knight, Knight]) -> Odds:
    return joust_forecast(knights).odds


def joust_forecast(knights: tuple[Knight, Knight]) -> Forecast:
    first_hits, second_hits = (knight.weapon.hit_chance / 100 for knight in knights)
    first_lasts, second_lasts = (knight.weapon.rounds_from(knight.stamina) for knight in knights)
    # Until somebody collapses every round is the same gamble, so the sums are geometric.
    both_miss = (1 - first_hits) * (1 - second_hits)
    fresh_rounds = min(first_lasts, second_lasts) - 1
    reach_last = both_miss**fresh_rounds
    ridden_fresh = fresh_rounds if both_miss == 1 else (1 - reach_last) / (1 - both_miss)
    first_survives = 1 - second_hits if first_lasts > second_lasts else 0
    second_survives = 1 - first_hits if second_lasts > first_lasts else 0
    odds = Odds(
        ridden_fresh * first_hits * (1 - second_hits) + reach_last * first_survives,
        ridden_fresh * second_hits * (1 - first_hits) + reach_last * second_survives,
        ridden_fresh * first_hits * second_hits
        + reach_last * (1 - first_survives - second_survives),
    )
    return Forecast(odds, ridden_fresh + reach_last)


def combat_forecast(creatures: tuple[Creature, Creature], opener: int | None = 0) -> Forecast:
    # Without their names, creatures with the same figures share one cached answer.
    first, second = (
        replace(c, name="", type="", pronoun="", weapon=Weapon("", c.weapon.damage_modifier))
        for c in creatures
    )
    first_sooner, second_sooner, same_round, draw, mean_rounds = _race(first, second)
    first_share = 0.5 if opener is None else 1 - opener
    odds = Odds(
        first_sooner + same_round * first_share,
        second_sooner + same_round * (1 - first_share),
        draw,
    )
    return Forecast(odds, mean_rounds)


@lru_cache(maxsize=1024)
def _race(first: Creature, second: Creature) -> tuple[float, float, float, float, float]:
    """Whose killing blow would come in an earlier round, in the same one, or never; and how
    many rounds the fight lasts on average.

    Neither creature's attacks depend on the other's, so each can be followed alone.
    """
    if not first.can_hurt(second) and not second.can_hurt(first):
        return 0.0, 0.0, 0.0, 1.0, 0.0
    first_sooner = second_sooner = same_round = mean_rounds = 0.0
    both_alive = 1.0
    rounds = zip(_attacks(first, second), _attacks(second, first), strict=True)
    for (first_kills, second_lives), (second_kills, first_lives) in islice(rounds, MOST_ROUNDS):
        mean_rounds += both_alive
        first_sooner += first_kills * first_lives
        second_sooner += second_kills * second_lives
        same_round += first_kills * second_kills
        both_alive = first_lives * second_lives
        if both_alive < NEGLIGIBLE:
            return first_sooner, second_sooner, same_round, 0.0, mean_rounds
    return first_sooner, second_sooner, same_round, both_alive, mean_rounds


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
        return say("under 1%")
    if 0.995 <= chance < 1 - 1e-12:
        return say("over 99%")
    return say("{percentage}%", percentage=round(100 * chance))
