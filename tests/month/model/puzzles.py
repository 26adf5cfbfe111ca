"""The daily puzzle's results, points and streak."""

from collections import Counter, defaultdict
from datetime import date

from tests.month.model.checks import agree
from tests.month.model.clock import ONE_DAY, monday_of

FIRST_PUZZLE = date(2026, 12, 21)
POINTS_AT_PAR, DAYS_COUNTED = 10, 5


def number_of(day):
    return (day - FIRST_PUZZLE).days + 1


class Puzzles:
    def __init__(self):
        self.seen = {}
        """Each day's title and par, as they were first shown."""
        self.over_par = defaultdict(dict)
        """By the day, and then by the finisher."""
        self.solved, self.stars = Counter(), Counter()

    def note(self, day, title, par):
        agree(f"The puzzle of {day}", (title, par), self.seen.setdefault(day, (title, par)))

    def par(self, day):
        return self.seen[day][1]

    def finish(self, name, day, score):
        """Returns the titles that it earns."""
        over = self.over_par[day][name] = score - self.par(day)
        self.solved[name] += 1
        self.stars[name] += not over
        return set() if over else {"Meant to Do That", *["Sunday Best"] * (day.weekday() == 6)}

    def streak(self, today):
        day, days = today if self.over_par[today] else today - ONE_DAY, 0
        while self.over_par[day]:
            day, days = day - ONE_DAY, days + 1
        return days

    def week(self, today):
        """The points of each player's days that count."""
        earned = defaultdict(list)
        for day, results in self.over_par.items():
            for name, over in results.items() if monday_of(day) == monday_of(today) else ():
                earned[name].append(max(1, POINTS_AT_PAR - over))
        return {name: sorted(points)[-DAYS_COUNTED:] for name, points in earned.items()}
