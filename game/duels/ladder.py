"""Elo ratings, what the end of a season does to them, and what on a ladder is news."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from game.duels.model import Duel
from game.duels.modes import CHOOSABLE

SECONDS_A_DAY = 86_400
STARTING_RATING = 1000
MOST_POINTS_A_DUEL = 32
RATED_DUELS_A_DAY = 3
"""For one pair in one server. Days are counted in UTC."""
PLACES_WITH_A_TITLE = 3
LEAST_GAP_FOR_AN_UPSET = 50
"""More than one duel between equals can open."""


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


class Contender(NamedTuple):
    player: int
    rating: int
    has_duelled: bool
    """In this season."""
    played: float | None
    """When they last played anything in the server."""
    is_off_the_boards: bool


class Placing(NamedTuple):
    player: int
    place: int
    """Equal ratings share one."""
    rating: int

    @property
    def earns_a_title(self) -> bool:
        return self.place <= PLACES_WITH_A_TITLE


def placings(contenders: Iterable[Contender], since: float, ahead: int = 0) -> list[Placing]:
    """Best first. Whoever has not played since then has no place.

    A long ladder can be taken in parts, with `ahead` the number placed at higher ratings.
    """
    counted = (each for each in contenders if _counts(each, since))
    places: dict[int, int] = {}
    return [
        Placing(each.player, places.setdefault(each.rating, at), each.rating)
        for at, each in enumerate(sorted(counted, key=lambda each: -each.rating), ahead + 1)
    ]


def _counts(contender: Contender, since: float) -> bool:
    is_about = contender.played is not None and contender.played >= since
    return contender.has_duelled and is_about and not contender.is_off_the_boards


def carried_over(rating: int) -> int:
    """Halfway back to the start. An odd point is lost on either side, so that neither gains."""
    return STARTING_RATING + int((rating - STARTING_RATING) / 2)


def sole_leader(ratings: Mapping[int, int]) -> int | None:
    best = max(ratings.values(), default=0)
    leaders = [player for player, rating in ratings.items() if rating == best]
    return leaders[0] if len(leaders) == 1 else None


def odds_overcome(duel: Duel) -> int:
    """How far below the loser the winner was rated, or 0."""
    if duel.winning_side is None or not duel.ratings:
        return 0
    (winner, _), (loser, _) = duel.ratings[duel.winning_side], duel.ratings[1 - duel.winning_side]
    return max(0, loser - winner)
