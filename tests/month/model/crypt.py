"""Ways through crypt.toml, with the points for each tap worked out from the manual."""

from typing import NamedTuple

ROOM, TREASURE, MONSTER, PUZZLE, SECRET, ENDING = 5, 1, 10, 10, 25, 100
ON_ARRIVAL = ROOM + 4 * TREASURE
BEST_SCORE = 7 * ROOM + 6 * TREASURE + 3 * MONSTER + 3 * PUZZLE + SECRET + ENDING
"""The seventh room is the cupboard that Alice built before the upgrade."""


class Stretch(NamedTuple):
    """One sitting, from `/look`. A pair is a button and the choice in the menu that it opens."""

    taps: tuple
    points: int = 0
    rooms: tuple = ()
    is_the_end: bool = False


def _fight(monster):
    return f"Fight {monster}", "Fight it out", "Continue"


FROM_THE_PORCH = (
    Stretch(
        ("Grab slab", "Nave", ("Put something on the plate", "slab")), ROOM + PUZZLE, ("nave",)
    ),
    Stretch(
        ("Porch", "Grab pouch", "Grab candle", "dark steps", "Grab rope"),
        ROOM + PUZZLE + TREASURE,
    ),
    Stretch(("crack", *_fight("Nib"), "Grab bell"), ROOM + MONSTER + TREASURE),
    Stretch(
        ("Cellar", "Porch", "Nave", "gap", *_fight("Pip")), ROOM + SECRET + MONSTER, ("stair",)
    ),
    Stretch(("shaft",), ROOM + PUZZLE + ENDING, ("belfry",), is_the_end=True),
)

# format-1.db has Alice in the den, with the rat beaten, and Bob in the cupboard.
_SCORES = {"Alice": 3 * ROOM + 6 * TREASURE + MONSTER + PUZZLE, "Bob": ON_ARRIVAL + ROOM}
_WAYS = {
    "Alice": (Stretch(("Cellar", "Porch")), Stretch(("Nave",), ROOM, ("nave",))),
    "Bob": (Stretch(("Porch",)), *FROM_THE_PORCH),
}


class Crypt:
    def __init__(self):
        self.scores = {**_SCORES, "Carol": ON_ARRIVAL}
        self._ahead = {}
        self._found = set()

    def arrive(self, name):
        self.scores.setdefault(name, ON_ARRIVAL)

    def ahead_of(self, name):
        return self._ahead.setdefault(name, list(_WAYS.get(name, FROM_THE_PORCH)))

    def walk(self, name):
        """Their next stretch. Returns the rooms that nobody had found before."""
        stretch = self.ahead_of(name).pop(0)
        self.scores[name] += stretch.points
        fresh = set(stretch.rooms) - self._found
        self._found |= fresh
        return fresh
