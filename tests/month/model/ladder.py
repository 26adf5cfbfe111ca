"""Elo ratings, records and seasons."""

from collections import Counter, defaultdict

from tests.month.model.checks import places
from tests.month.model.clock import DAY

START, K, RATED_A_DAY = 1000, 32, 3
SEASON_TITLES = {1: "Top of the Heap", 2: "So Very Nearly", 3: "Also Present"}


class Ladder:
    def __init__(self):
        # As format-1.db has them.
        self.ratings = {"Alice": 985, "Bob": 1015}
        self.records = defaultdict(
            Counter, Alice=Counter(won=1, lost=3), Bob=Counter(won=3, lost=1)
        )
        self.in_season = {"Alice", "Bob"}
        self.past_seasons = []
        self._meetings = Counter()

    @property
    def season(self):
        return len(self.past_seasons) + 1

    def rating(self, name):
        return self.ratings.get(name, START)

    def tally(self, name):
        return ", ".join(f"{self.records[name][how]} {how}" for how in ("won", "lost", "drawn"))

    def enter(self, pair, winner, moment):
        """Returns what the first of the pair gained, or None if the duel was not rated."""
        one, other = pair
        for name in pair:
            self.ratings.setdefault(name, START)
            self.records[name]["won" if name == winner else "lost" if winner else "drawn"] += 1
        self.in_season |= {one, other}
        meeting = frozenset(pair), moment // DAY
        self._meetings[meeting] += 1
        if self._meetings[meeting] > RATED_A_DAY:
            return None
        own, rivals = (10 ** (self.ratings[name] / 400) for name in pair)
        gain = round(K * ({one: 1, other: 0, None: 0.5}[winner] - own / (own + rivals)))
        self.ratings[one] += gain
        self.ratings[other] -= gain
        return gain

    def end_season(self):
        """Returns each player's place in it."""
        table = {name: self.ratings[name] for name in self.in_season}
        self.past_seasons.append(table)
        self.in_season = set()
        for name, rating in self.ratings.items():
            half = abs(rating - START) // 2
            self.ratings[name] = START + (half if rating > START else -half)
        return places(table)
