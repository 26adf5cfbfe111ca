"""Reference odds for the rules in docs/rules.md."""

from game.fights.combat import Creature, Weapon
from game.fights.joust import Knight, Lance


def knight(stamina, hit_chance, cost, name="Knight"):
    return Knight(name, stamina, Lance("lance", hit_chance, cost))


# A creature against the default one: its chance striking first, and after a coin toss.
COMBAT_ODDS = [
    (Creature(), 0.545677, 0.5),
    (Creature(weapon=Weapon(damage_modifier=3)), 0.806235, 0.764852),
    (Creature(armor_class=8), 0.773831, 0.743913),
    (Creature(weapon=Weapon(damage_modifier=-5)), 0.047792, 0.040696),
    (Creature(skill=4), 0, 0),
]

# Two knights: the first wins, the second wins, a draw.
JOUST_ODDS = [
    ((knight(50, 15, 5), knight(50, 15, 5)), (0.434811, 0.434811, 0.130378)),
    ((knight(50, 30, 10), knight(50, 15, 5)), (0.550716, 0.314499, 0.134785)),
    ((knight(10, 0, 5), knight(30, 0, 5)), (0, 1, 0)),
    ((knight(5, 100, 5), knight(50, 0, 5)), (0, 0, 1)),
]
