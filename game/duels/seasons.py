"""What the end of a season does to a ladder, and what on it is news."""

from collections.abc import Mapping

from game.duels.ladder import STARTING_RATING
from game.duels.model import Duel

PLACES_WITH_A_TITLE = 3
LEAST_GAP_FOR_AN_UPSET = 50
"""More than one duel between equals can open."""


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
