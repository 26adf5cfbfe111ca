"""One week's hunt: who went out, what they dealt, and the openings that they left."""

import math
from collections import Counter
from itertools import takewhile

from tests.month.model.checks import agree, counted, insist
from tests.month.model.clock import day_of, monday_of

SATURDAY = 5


def size_after(hunts, recent_players):
    turnouts = [each.turnout for each in hunts[-3:]] or [recent_players * 2 / 3]
    return max(1, int(sum(turnouts) / len(turnouts) + 0.5))


class Hunt:
    def __init__(self, title, full_health, size, called, earlier):
        self.title, self.full_health, self.size, self.called = title, full_health, size, called
        self.monday = monday_of(day_of(called))
        its_own = [each for each in reversed(earlier) if each.title == title]
        scars = len(list(takewhile(lambda each: each.health_left, its_own)))
        self.health = 3 * (full_health // 3 * (10 - min(scars, 3)) // 10)
        self.sorties, self.dealt, self.last_out = Counter(), Counter(), {}
        self.openings = []
        """Each as its kind and the player who left it, oldest first."""
        self.companions_damage = 0
        self.stand_ins_damage = self.last_charge = 0
        self.is_over = False

    @property
    def health_left(self):
        knights = self.companions_damage + self.stand_ins_damage
        return max(0, self.health - self.dealt.total() - knights)

    @property
    def turnout(self):
        was_felled = not (self.health_left or self.stand_ins_damage)
        most = math.inf if was_felled else math.ceil(self.sorties.total() / 5)
        return min(len(self.sorties), most)

    @property
    def shortfalls(self):
        dealt = [*sorted(self.dealt.values(), reverse=True), *[0] * self.size][: self.size]
        return [short for each in dealt if (short := dealt[0] * 3 // 4 - each) > 0]

    @property
    def missing(self):
        came = min(len(self.sorties), math.ceil(self.sorties.total() / 4))
        return max(0, self.size - came) if came else 0

    def expect_charge(self, shown):
        """The health of a smaller beast is tuned, so the books know only roughly what it is."""
        least = max(0, sum(self.shortfalls) - self.companions_damage)
        share = self.missing * self.health / self.size
        most = least + 1.5 * share
        least = max(least, 0.7 * share - self.companions_damage)
        insist(least <= shown <= most, f"Knights will deal {shown}, not {least} to {most}")
        self.last_charge = shown

    def end_the_week(self):
        """Returns what is said of the knights, if any rode."""
        self.stand_ins_damage = dealt = min(self.health_left, self.last_charge)
        knights = counted(max(len(self.shortfalls), self.missing), "knight")
        return f"🐴 {knights} rode in at the week's end, and dealt {dealt}." if dealt else None

    def in_hand(self, name, today):
        return today.weekday() + 1 - self.sorties[name]

    def set_out(self, name, offered, knights, today):
        """Takes who left each kind on offer, and the knight's. Returns the players to credit."""
        is_alone = self.size == 1 or all(
            made < 2 or (today - self.last_out[other]).days >= 3
            for other, made in self.sorties.items()
            if other != name
        )
        own = [each for each in self.openings if each[1] == name]
        if own and is_alone:
            self.openings.remove(own[0])
        oldest = {kind: giver for kind, giver in reversed(self.openings) if giver != name}
        oldest = {kind: giver for kind, giver in oldest.items() if kind not in knights}
        agree(f"The openings for {name}", offered, oldest)
        for opening in oldest.items():
            self.openings.remove(opening)
        self.sorties[name] += 1
        self.last_out[name] = today
        return set(oldest.values())
