"""Odds in exact fractions, by following both fighters together through every roll.

It shares no method with game/fights/odds.py. Each function returns the chances that the first
wins, that the second wins and of a draw, and then the mean number of rounds.
"""

from collections import Counter
from fractions import Fraction
from itertools import product


def exact_combat(creatures, opener=0):
    blows = [_blows(creatures[side], creatures[1 - side]) for side in (0, 1)]
    if set(blows[0]) == set(blows[1]) == {0}:
        return 0, 0, 1, 0
    going = {tuple(creature.hit_points for creature in creatures): Fraction(1)}
    wins, rounds = [0, 0], 0
    for _ in range(200):
        rounds += sum(going.values())
        for side in (opener, 1 - opener):
            after = Counter()
            for (left, chance), (damage, share) in product(going.items(), blows[side].items()):
                hurt = (left[0], left[1] - damage) if side == 0 else (left[0] - damage, left[1])
                if min(hurt) <= 0:
                    wins[side] += chance * share
                else:
                    after[hurt] += chance * share
            going = after
    return *wins, sum(going.values()), rounds


def _blows(attacker, target):
    rolls = list(product(range(attacker.skill + 1), range(attacker.strength + 1)))
    blows = Counter()
    for attack, damage in rolls:
        dealt = damage + attacker.weapon.damage_modifier if attack >= target.armor_class else 0
        blows[max(0, dealt)] += Fraction(1, len(rolls))
    return blows


def exact_joust(knights):
    results, going, rounds = Counter(), Fraction(1), 0
    stamina = [knight.stamina for knight in knights]
    while going:
        rounds += going
        stamina = [left - k.weapon.stamina_cost for left, k in zip(stamina, knights, strict=True)]
        reached, going = going, 0
        for hits in product((True, False), repeat=2):
            chance = reached
            for hit, knight in zip(hits, knights, strict=True):
                aim = Fraction(knight.weapon.hit_chance, 100)
                chance *= aim if hit else 1 - aim
            out = (hits[1] or stamina[0] <= 0, hits[0] or stamina[1] <= 0)
            if any(out):
                results[out] += chance
            else:
                going += chance
    return results[False, True], results[True, False], results[True, True], rounds


def figures(forecast):
    """A forecast in the same shape."""
    return forecast.odds.first, forecast.odds.second, forecast.odds.draw, forecast.mean_rounds
