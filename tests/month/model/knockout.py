"""A knock-out's bracket."""

from itertools import pairwise

from tests.month.model.checks import agree, insist

BRACKET_OF_EIGHT = 1, 8, 4, 5, 2, 7, 3, 6


class Knockout:
    def __init__(self, seeds, ratings):
        """Takes the seed that each rider was told, and their ratings."""
        order = sorted(seeds, key=seeds.get)
        agree("The seeds", sorted(seeds.values()), list(range(1, len(seeds) + 1)))
        is_by_rating = all(ratings[one] >= ratings[other] for one, other in pairwise(order))
        insist(is_by_rating, "The seeds are not by rating", f"{seeds} {ratings}")
        self._seeds = seeds
        self.left = [order[n - 1] if n <= len(order) else None for n in BRACKET_OF_EIGHT]

    @property
    def pairs(self):
        return [pair for pair in self._neighbours() if None not in pair]

    def fight(self, results):
        """Takes the round's results, each as a pair and the winner or None."""
        winners = {frozenset(pair): winner for pair, winner in results}
        agree("The knock-out's bouts", set(winners), set(map(frozenset, self.pairs)))
        self.left = [
            winners.get(frozenset(pair)) or min(filter(None, pair), key=self._seeds.get)
            for pair in self._neighbours()
        ]

    def _neighbours(self):
        return list(zip(self.left[::2], self.left[1::2], strict=True))
