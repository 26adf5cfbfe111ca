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


def exact_grand_joust(knights):
    """Written from the formulas in docs/rules.md, and not from the knights' own methods."""
    results, going, rounds, number = Counter(), {(0, 0): Fraction(1)}, 0, 0
    while going:
        rounds, number = rounds + sum(going.values()), number + 1
        before, going = going, Counter()
        for hits, chance in before.items():
            passes = (_passes(knights[s], knights[1 - s], number, hits[s]) for s in (0, 1))
            for (a, a_share), (b, b_share) in product(*passes):
                if a[0] or b[0]:
                    results[None if a == b else int(b < a)] += chance * a_share * b_share
                else:
                    going[a[1], b[1]] += chance * a_share * b_share
    return results[0], results[1], results[None], rounds


def _passes(knight, rival, number, hits):
    """Each way a round can go for a knight: (whether out, hits taken), and its chance."""
    build = knight.build
    effort = -(-2 * (knight.weapon.stamina_cost + build.armour_weight) // build.strength)
    left = max(0, knight.stamina - number * effort)
    aim = 20 + rival.weapon.hit_chance + 2 * rival.build.skill
    seat = 9 + 3 * build.skill + build.armour_weight // 2 + left // 2
    seat -= 3 * hits + rival.build.strength
    aim, seat = (Fraction(sorted((5, figure, 95))[1], 100) for figure in (aim, seat))
    return [
        ((not left, hits), 1 - aim),
        ((not left, hits + 1), aim * seat),
        ((True, hits + 1), aim * (1 - seat)),
    ]
