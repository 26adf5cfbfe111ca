"""All chance in the game comes from dice that the caller passes in."""

import random
from collections.abc import Callable
from typing import Protocol


class Dice(Protocol):
    def roll(self, low: int, high: int) -> int:
        """A uniform whole number, both ends included."""
        ...


class SeededDice:
    """The same seed gives the same rolls; no seed gives fresh ones."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def roll(self, low: int, high: int) -> int:
        return self._random.randint(low, high)


def seed_stream(seed: int | None) -> Callable[[], int]:
    """A seed for each action in turn, so that any one fight can be stored and replayed alone."""
    dice = SeededDice(seed)
    return lambda: dice.roll(0, 2**63 - 1)
