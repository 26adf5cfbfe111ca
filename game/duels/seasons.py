"""What the end of a season does to a ladder, and what on it is news."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.duels.ladder import STARTING_RATING
from game.duels.model import Duel

PLACES_WITH_A_TITLE = 3
LEAST_GAP_FOR_AN_UPSET = 50
"""More than one duel between equals can open."""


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
