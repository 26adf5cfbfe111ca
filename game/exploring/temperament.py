"""A monster's tells and habit, with the game's own where its author gave none."""

import zlib

from game.fights.tactics import Stance
from game.words import capitalised
from game.world.manners import HabitStep
from game.world.things import Monster

BLANK = "blank"

_TELLS = {
    "reckless": (
        "{name} loses {its} temper, and comes at you in a rush.",
        "{name} roars, and winds up for something enormous.",
    ),
    "guarded": (
        "{name} backs into a corner and covers up.",
        "{name} hunkers down, and waits for you to do something silly.",
    ),
    "precise": (
        "{name} goes very still, and picks a spot.",
        "{name} measures the distance to your nose.",
    ),
    BLANK: ("{name} gives nothing away.", "{name} appears to be thinking about lunch."),
}
_HABITS: tuple[list[HabitStep], ...] = (
    ["reckless", "guarded"],
    ["precise", "reckless"],
    ["guarded", "precise"],
    ["reckless", "reckless", "precise"],
    ["guarded", "precise", "reckless"],
    ["copy"],
)
_STEPS = {"copy": "copies your last stance", "counter": "takes what beats your last stance"}


def tells_of(monster: Monster, kind: Stance | str) -> list[str]:
    """Those for a stance, or the `BLANK` ones."""
    own: list[str] = getattr(monster.tells, kind) if monster.tells else []
    name = capitalised(monster.name)
    return own or [tell.format(name=name, its=monster.pronoun) for tell in _TELLS[kind]]


def habit_of(monster_id: str, monster: Monster) -> list[HabitStep]:
    if monster.habit:
        return monster.habit.order
    return _HABITS[zlib.crc32(monster_id.encode()) % len(_HABITS)]


def habit_in_words(monster_id: str, monster: Monster) -> str:
    if monster.habit and monster.habit.text:
        return monster.habit.text
    steps = [_STEPS.get(step, step) for step in habit_of(monster_id, monster)]
    return capitalised(", then ".join(steps)) + (", and round again." if steps[1:] else ", always.")
