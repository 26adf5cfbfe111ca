"""Elo ratings."""

from dataclasses import replace

from game.duels.model import Duel
from game.duels.modes import CHOOSABLE

SECONDS_A_DAY = 86_400
STARTING_RATING = 1000
MOST_POINTS_A_DUEL = 32
RATED_DUELS_A_DAY = 3
"""For one pair in one server. Days are counted in UTC."""


def day_of(moment: float) -> int:
    return int(moment // SECONDS_A_DAY)


def rated(ratings: tuple[int, int], winner: int | None) -> tuple[int, int]:
    """The ratings after a duel. What one side gains, the other loses."""
    first, second = ratings
    expected = 1 / (1 + 10 ** ((second - first) / 400))
    scored = 0.5 if winner is None else 1 - winner
    change = round(MOST_POINTS_A_DUEL * (scored - expected))
    return first + change, second - change


def with_ratings(duel: Duel, before: tuple[int, int], duels_today: int) -> Duel:
    """A fought duel, rated unless its mode is retired or its pair have had their day's share."""
    if duel.mode not in CHOOSABLE or duels_today >= RATED_DUELS_A_DAY:
        return duel
    return replace(duel, ratings=tuple(zip(before, rated(before, duel.winning_side), strict=True)))
