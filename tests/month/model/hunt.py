"""One week's hunt: who went out, what they dealt, and the openings that they left."""

import math
from collections import Counter
from itertools import takewhile

from tests.month.model.checks import agree, counted
from tests.month.model.clock import day_of, monday_of

SATURDAY = 5
OPENINGS = "Dazzled", "Pinned", "Lured"
"""In the order of the parts that give them."""
KNIGHT = "a knight"


def size_after(hunts, recent_players):
    turnouts = [each.turnout for each in hunts[-3:]] or [recent_players * 2 / 3]
    return max(1, int(sum(turnouts) / len(turnouts) + 0.5))


class Hunt:
    def __init__(self, title, healths, called, earlier):
        """Takes the beast's tuned health for each size, up to its own."""
        self.title, self.healths, self.called = title, healths, called
        self.size = max(healths)
        self.full_health = healths[self.size] // 3 * 3
        self.monday = monday_of(day_of(called))
        its_own = [each for each in reversed(earlier) if each.title == title]
        scars = len(list(takewhile(lambda each: each.health_left, its_own)))
        self.tenths_unscarred = 10 - min(scars, 3)
        self.health = 3 * (self.full_health // 3 * self.tenths_unscarred // 10)
        self.sorties, self.dealt, self.last_out = Counter(), Counter(), {}
        self.openings = []
        """Each as its kind and whoever left it, oldest first."""
        self._last_sorties = {}
        """Each hunter's, as its kind and whether it left an opening."""
        self.companions_damage = 0
        self.stand_ins_damage = 0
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

    def shortfalls(self, places):
        dealt = [*sorted(self.dealt.values(), reverse=True), *[0] * places][:places]
        return [short for each in dealt if (short := dealt[0] * 3 // 4 - each) > 0]

    @property
    def missing(self):
        came = min(len(self.sorties), math.ceil(self.sorties.total() / 4))
        return max(0, self.size - came) if came else 0

    @property
    def last_charge(self):
        """Enough to make up each place, or to leave a beast the size of those who came."""
        came = self.size - self.missing
        excess = (self.healths[self.size] - self.healths[came]) * self.tenths_unscarred // 10
        blow = max(sum(self.shortfalls(self.size)), excess + sum(self.shortfalls(came)))
        return max(0, blow - self.companions_damage)

    def end_the_week(self):
        """Returns what is said of the knights, if any rode."""
        self.stand_ins_damage = dealt = min(self.health_left, self.last_charge)
        knights = counted(max(len(self.shortfalls(self.size)), self.missing), "knight")
        return f"🐴 {knights} rode in at the week's end, and dealt {dealt}." if dealt else None

    def in_hand(self, name, today):
        return today.weekday() + 1 - self.sorties[name]

    def set_out(self, name, offered, today, *, is_saving):
        """Takes who left each kind on offer. Returns the players to credit."""
        self._knights_turn(name, today)
        oldest = {kind: giver for kind, giver in reversed(self.openings) if giver != name}
        agree(f"The openings for {name}", offered, oldest)
        used = {} if is_saving else oldest
        for opening in used.items():
            self.openings.remove(opening)
        self.sorties[name] += 1
        self.last_out[name] = today
        return set(used.values()) - {KNIGHT}

    def come_home(self, name, kind, leaves_an_opening):
        self._last_sorties[name] = kind, leaves_an_opening
        self.openings += [(kind, name)] * leaves_an_opening

    def _knights_turn(self, name, today):
        is_alone = self.size == 1 or all(
            made < 2 or (today - self.last_out[other]).days >= 3
            for other, made in self.sorties.items()
            if other != name
        )
        own = [each for each in self.openings if each[1] == name]
        kind, is_owed = self._last_sorties.get(name, ("Pinned", True))
        if own and is_alone:
            self.openings.remove(own[0])
            kind = own[0][0]
        elif not is_owed or own != self.openings:
            return
        self.openings.append((OPENINGS[(OPENINGS.index(kind) + 1) % 3], KNIGHT))
