from game.dice import SeededDice
from game.fights.tilt.rules import PACES, new_tilt, ride
from tests.support.dice import ScriptedDice

BY_LETTER = {pace[0]: pace for pace in PACES}


def ridden(passes, *coins):
    """From each pass's two initials, such as "gw ct"."""
    tilt, dice = new_tilt("Ann", "Bob"), ScriptedDice(*coins)
    for first, second in passes.split():
        tilt = ride(tilt, (BY_LETTER[first], BY_LETTER[second]), dice)
    return tilt


def played(first, second, seed):
    """Each rider is a function of the tilt, a side and dice."""
    tilt, dice = new_tilt("Ann", "Bob"), SeededDice(seed)
    while not tilt.over:
        tilt = ride(tilt, (first(tilt, 0, dice), second(tilt, 1, dice)), dice)
    return tilt


def any_pace(tilt, side, dice):
    paces = tilt.position(side).paces
    return paces[dice.roll(0, len(paces) - 1)]


def random_tilts(count):
    return [played(any_pace, any_pace, seed) for seed in range(count)]
