"""A weekly league: when each thing is due, its table, and who may meet whom."""

from collections import Counter

from tests.month.model.checks import agree, insist
from tests.month.model.clock import A_DAY_AT_LEAST, DAY, HOUR, SERVERS_HOUR, next_time

MOST_ROUNDS = 7


def _hour_after(moment, wait):
    return next_time(SERVERS_HOUR, moment + wait - 1)


class League:
    def __init__(self, now):
        self.due = _hour_after(now, A_DAY_AT_LEAST)
        self.players, self.seats, self.bouts = [], [], []
        self.is_running = self.is_over = False
        self.rounds_fought, self.champion = 0, None
        self.order = []
        """The table as last shown. Only the bot knows the lot, which breaks the last ties."""
        self.rivals, self.watched, self.sealed = {}, {}, set()
        """What the riders were told in private, and did, in this round."""

    @property
    def rounds(self):
        """Before the final."""
        return min(len(self.players) + len(self.players) % 2 - 1, MOST_ROUNDS)

    @property
    def is_at_the_final(self):
        return self.rounds_fought == self.rounds

    def start(self, now):
        self.is_running = len(self.players) >= 2
        self.is_over = not self.is_running
        self.due = _hour_after(now, 12 * HOUR)

    def seat(self, names):
        knights = set(names) - set(self.players)
        agree("The league's players", sorted(set(names) - knights), sorted(self.players))
        agree("The league's knights", len(knights), len(self.players) % 2)
        self.seats = names

    def fight(self, results, now, *, is_late):
        """Takes the round's results, each as a pair and the winner or None."""
        for pair, winner in results:
            for name, rival in (pair, pair[::-1]):
                agree(f"{name}'s rival", rival, self.rivals.get(name, rival))
                agree(f"The winner that {name} watched", winner, self.watched.get(name, winner))
        self.rivals, self.watched, self.sealed = {}, {}, set()
        riders = sorted(name for pair, _ in results for name in pair)
        if self.is_at_the_final:
            finalists = [name for name in self.order if name in self.players][:2]
            agree("The finalists", riders, sorted(finalists))
            self.champion = results[0][1] or finalists[0]
            self.is_running, self.is_over = False, True
            return
        agree("The round's riders", riders, sorted(self.seats))
        met = [set(pair) for pair, _ in self.bouts]
        insist(not any(set(pair) in met for pair, _ in results), "A pair met twice", results)
        self.bouts += results
        self.rounds_fought += 1
        self.due = _hour_after(now, DAY if is_late else A_DAY_AT_LEAST)

    def check_table(self, rows):
        """Takes each name and its points, from the top."""
        met = {name: {} for name in self.seats}
        for pair, winner in self.bouts:
            for name, rival in (pair, pair[::-1]):
                met[name][rival] = {name: 2, None: 1, rival: 0}[winner]
        points = Counter({name: sum(won.values()) for name, won in met.items()})
        agree("The league's points", dict(rows), dict(points))
        merits = [
            (
                points[name],
                sum(won for rival, won in met[name].items() if points[rival] == points[name]),
                sum(points[rival] for rival in met[name]),
                sum(points[rival] for rival, won in met[name].items() if won == 2),
            )
            for name, _ in rows
        ]
        agree("The league's order, by merit", merits, sorted(merits, reverse=True))
        self.order = [name for name, _ in rows]
