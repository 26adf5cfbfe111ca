"""All the books together, and what spans them: titles, the hall of fame and who is about."""

from collections import defaultdict

from tests.month.model.clock import DAY, day_of
from tests.month.model.crypt import Crypt
from tests.month.model.ladder import SEASON_TITLES, Ladder
from tests.month.model.paper import ALWAYS, GREAT, Paper, listed, story
from tests.month.model.puzzles import Puzzles
from tests.month.model.titles import Climb

DAYS_LISTED = 30


class Books:
    def __init__(self, now):
        self.ladder, self.puzzles, self.crypt = Ladder(), Puzzles(), Crypt()
        self.paper = Paper(now)
        self.leagues, self.hunts = [], []
        self.played = dict.fromkeys(self.crypt.scores, now)
        """When each last did. For those in format-1.db, the upgrade counts."""
        self.titles, self.worn, self.climbs = defaultdict(set), {}, defaultdict(Climb)
        self.fame = {}
        """The hall's entries, and when each was earned."""
        self.cups = 0
        self.season_began = day_of(now)

    @property
    def league(self):
        """The one that is open or running."""
        return next((each for each in self.leagues if not each.is_over), None)

    @property
    def hunt(self):
        return next((each for each in self.hunts if not each.is_over), None)

    def on_the_boards(self, scores, now):
        since = now - DAYS_LISTED * DAY
        return {name: score for name, score in scores.items() if self.played[name] >= since}

    def duel(self, pair, winner, moment):
        """Returns what the first of the pair gained, or None if it was not rated."""
        loser = winner and pair[pair[0] == winner]
        gap = self.ladder.rating(loser) - self.ladder.rating(winner) if winner else 0
        gain = self.ladder.enter(pair, winner, moment)
        self.paper.note_duel(moment, winner, loser, 0 if gain is None else gap)
        return gain

    def end_the_season_if_due(self, now):
        if day_of(now).month == self.season_began.month:
            return
        self.season_began, season = day_of(now), self.ladder.season
        table = self.ladder.end_season()
        for name, place in table.items():
            self.titles[name] |= {SEASON_TITLES[place]} if place in SEASON_TITLES else set()
        best = listed([name for name, place in table.items() if place == 1])
        self.honour(f"👑 {best} topped the ladder", f"Season {season}", now)
        told = f"👑 Season {season} is over, and {best} ended it on top. Ratings have been let …"
        self.paper.waiting.append(story(GREAT, told))

    def crown(self, champion, kind, mode, now):
        self.cups += 1
        self.titles[champion].add("Top of the Table" if kind == "league" else "Last in the Saddle")
        self.honour(f"🏆 {champion} won the {kind}", f"Cup {self.cups} · {mode}", now)

    def honour(self, told, occasion, now):
        self.fame[story(ALWAYS, told, f"{occasion} · {day_of(now):%-d %b %Y}")] = now
