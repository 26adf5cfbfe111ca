"""What an edition of the news must say, what it may leave out, and that it says nothing else."""

import re
from collections import Counter
from typing import NamedTuple

from tests.month.model.checks import counted, insist, places
from tests.month.model.clock import ONE_DAY, day_of

MOST_STORIES, MOST_CHARACTERS, LONGEST_ASIDE = 4, 400, 45
LEAST_UPSET, SECONDS_UNDER_WRAPS = 50, 60
ALWAYS, GREAT, LEADER, UPSET, SMALL = range(5)
"""The manual's order."""
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
ASIDE = "…"
"""Stands for a joke, or anything else that the books cannot know."""


class Story(NamedTuple):
    rank: int
    lines: tuple
    """`{A|B}` is either of two who are level."""

    def find_in(self, printed):
        """Its lines as they were printed, if they were."""
        pattern = re.escape("\n".join(self.lines)).replace(ASIDE, ".*").replace(r"\|", "|")
        pattern = pattern.replace(r"\{", "(?:").replace(r"\}", ")")
        found = re.search(f"^{pattern}$", printed, re.MULTILINE)
        return found and found[0]

    @property
    def length(self):
        text = re.sub(r"\|[^}]*", "", "\n".join(self.lines))
        return len(text) + LONGEST_ASIDE * text.count(ASIDE)


def story(rank, *lines):
    return Story(rank, tuple(filter(None, lines)))


def any_of(names):
    return "{" + "|".join(names) + "}"


def listed(names, most=4):
    """In any order. Of more than the most, three are named."""
    parts = [any_of(names)] * (len(names) if len(names) <= most else 3)
    parts += [counted(len(names) - len(parts), "other")] * (len(names) > most)
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))


class Paper:
    def __init__(self, now):
        self.number, self.covered, self.last_day = 0, now, None
        self.is_on, self.leader = True, None
        self.waiting = []
        """Stories that are complete as soon as they happen."""
        self.duels, self.endings, self.finds = [], {}, Counter()
        self.left_out = []

    def note_duel(self, moment, winner, loser, gap):
        self.duels.append((moment + SECONDS_UNDER_WRAPS, winner, loser, gap))

    def note_leader(self, ratings):
        best = [name for name, place in places(ratings).items() if place == 1]
        if len(best) == 1 and best != [self.leader]:
            feat = f"has taken the top of the ladder from {self.leader}"
            told = feat if self.leader else "is top of the ladder"
            self.waiting.append(story(LEADER, f"🪜 {best[0]} {told}, and …"))
            self.leader = best[0]

    def stories(self, puzzles, now):
        told = (self._results(puzzles, day_of(now)), self._duels(now), self._ends(), self._finds())
        return [*self.waiting, *filter(None, told)]

    def check(self, text, stories, puzzles, now):
        today = day_of(now)
        self.number += 1
        frame = [story(ALWAYS, f"📰 The Daily Lint · No. {self.number} · {today:%a %-d %b}")]
        if not stories:
            frame.append(story(ALWAYS, "🕯️ …"))
        title, par = puzzles.seen[today]
        days = puzzles.streak(today)
        streak = f"🔥 This server's streak is {counted(days, 'day')}." if days else None
        frame.append(story(ALWAYS, f"🧩 Today's puzzle is {title} (par {par}).", streak))
        rest, printed = text, {}
        for each in (*frame, *stories):
            if found := each.find_in(rest):
                rest, printed[each] = rest.replace(found, "", 1), found
            insist(found or each.rank != ALWAYS, f"The news lacks {each.lines}", text)
        rest = re.sub(r"^(###|`\d+`) .*", "", rest, flags=re.MULTILINE)  # For want of a picture.
        insist(not rest.strip(), f"The model has no {rest.strip()!r}, among {stories}", text)
        insist(len(printed) - len(frame) <= MOST_STORIES, "The news has too many stories", text)
        for each in (each for each in stories if each not in printed):
            ahead = [printed[s] for s in stories if s in printed and s.rank <= each.rank]
            has_room = sum(map(len, ahead)) + each.length <= MOST_CHARACTERS
            is_full = len(ahead) >= MOST_STORIES or (ahead and not has_room)
            insist(is_full, f"The news had room for {each.lines}", text)
            self.left_out.append((today, each))
        self.duels = [each for each in self.duels if each[0] > now]
        self.covered, self.waiting, self.endings, self.finds = now, [], {}, Counter()

    def _results(self, puzzles, today):
        day = today - ONE_DAY
        while not puzzles.over_par[day]:
            if (day := day - ONE_DAY) < day_of(self.covered):
                return None
        results, par = puzzles.over_par[day], puzzles.par(day)
        place = places({name: -over for name, over in results.items()})
        order = sorted(results, key=results.get)
        winners = [name for name in order if place[name] == 1]
        chasers = [
            f"{MEDALS[place[name]]} {any_of(n for n in order if place[n] == place[name])} "
            f"in {par + results[name]}"
            for name in order[len(winners) : 3]
        ]
        others = len(order) - len(winners) - len(chasers)
        best, whose = results[order[0]], "yesterday" if day == today - ONE_DAY else f"{day:%A}"
        verdict = f"{best} over par" if best else "which is par"
        return story(
            ALWAYS,
            f"🥇 {listed(winners)} did {whose}'s puzzle in {par + best}, {verdict}.",
            " · ".join(chasers + [f"{others} more finished"] * (others > 0)),
        )

    def _duels(self, now):
        if not (duels := [each[1:] for each in self.duels if each[0] <= now]):
            return None
        winner, loser, gap = max(duels, key=lambda each: each[-1])
        if gap >= LEAST_UPSET:
            return story(UPSET, f"💥 {winner} beat {loser}, who was rated {gap} points higher. …")
        if len(duels) == 1:
            return story(SMALL, f"⚔️ {winner} beat {loser}. …" if winner else "⚔️ … drew with …")
        told = f"⚔️ {counted(len(duels), 'duel')} disturbed the peace."
        wins = Counter(winner for winner, _, _ in duels if winner)
        best = [name for name, place in places(wins).items() if place == 1]
        if len(best) == 1 and wins[best[0]] > 1:
            told += f" {best[0]} won {wins[best[0]]}."
        return story(SMALL, told)

    def _ends(self):
        if len(self.endings) > 1:
            return story(GREAT, f"🏁 {listed(self.endings)} have reached the ending, and …")
        for name, score in self.endings.items():
            return story(GREAT, f"🏁 {name} has reached the ending, with {score} points, and …")
        return None

    def _finds(self):
        if not self.finds:
            return None
        (first, rooms), *rest = self.finds.most_common(2)
        second = "".join(f", and {name} into {count}" for name, count in rest)
        return story(SMALL, f"🚩 {first} was first into {counted(rooms, 'room')}{second}. …")
