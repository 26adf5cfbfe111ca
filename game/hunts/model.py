"""A hunt as it is saved. Hunters are known by their seat, so it holds no names and no ids.

Its tuples are stored by position: add a field only at the end, with a default.
"""

from bisect import bisect_right
from enum import IntEnum, StrEnum
from itertools import takewhile
from typing import NamedTuple

from msgspec import Struct

from game.fights.tactics import Stance
from game.fights.tricks import Cue, Landing, Tell, Trick

DAYS = 7
EXCHANGES = 3
MARKS = 3


class Need(IntEnum):
    """What a part calls for. It also stands for that part, and for the opening that it gives."""

    LIGHT = 0
    HEAVY = 1
    FOOD = 2


NEEDS = tuple(Need)
DAZZLED, PINNED, LURED = NEEDS


class Ending(StrEnum):
    ESCAPED = "escaped"
    DRIVEN_OFF = "driven off"
    ROUTED = "routed"
    FLATTENED = "flattened"
    BEATEN = "beaten"
    """A win in format 2, which had no marks."""


ENDINGS = (Ending.ESCAPED, Ending.DRIVEN_OFF, Ending.ROUTED, Ending.FLATTENED)
"""By the number of marks reached."""


class Blow(NamedTuple):
    move: Cue
    stance: Stance
    result: Landing
    damage: int


class Opening(NamedTuple):
    need: Need
    seat: int
    power: int
    day: int = 0


class NotedTell(NamedTuple):
    tell: Tell
    seat: int | None
    """Who made it, unless that was in an earlier hunt."""


class Kit(NamedTuple):
    need: Need
    treasure: str | None = None
    """None is borrowed."""
    is_soft_spot: bool = False


class Sortie(NamedTuple):
    kit: Kit
    move: Cue | None
    """None once the exchanges are over."""
    openings: tuple[Opening, ...] = ()
    force: int = 100
    """The percentage of each hit that gets through to its part."""
    exchanges: tuple[Blow, ...] = ()
    broke: tuple[Need, ...] = ()
    """By the latest step."""
    damage: int = 0
    last_blow: int = 0
    is_over: bool = False
    reached: int = 0
    """The mark that the latest step took the party to, if any."""

    @property
    def length(self) -> int:
        return EXCHANGES + self.has(PINNED)

    @property
    def hits(self) -> int:
        return sum(exchange.result is Landing.HIT for exchange in self.exchanges)

    @property
    def left_an_opening(self) -> bool:
        return self.is_over and not self.last_blow

    def run_of(self, result: Landing) -> int:
        """How many in a row, up to now."""
        return len(list(takewhile(lambda each: each.result is result, self.exchanges[::-1])))

    def has(self, opening: Need) -> bool:
        return any(each.need is opening for each in self.openings)


class Hunter(NamedTuple):
    sorties: int = 0
    damage: int = 0
    hits: int = 0
    exchanges: int = 0
    openings_left: int = 0
    openings_used: int = 0
    assists: int = 0
    """The damage of their openings, which also counts for whoever used them."""
    broke: tuple[Need, ...] = ()
    sortie: Sortie | None = None
    """The latest."""
    forfeited: int = 0
    """Sorties that they had made this week before deleting their data."""

    @property
    def is_out(self) -> bool:
        return self.sortie is not None and not self.sortie.is_over

    @property
    def stamp(self) -> int:
        """Changes with every step that they take."""
        steps = len(self.sortie.exchanges) + self.sortie.is_over if self.sortie else 0
        return 10 * self.sorties + steps


class Hunt(Struct, frozen=True):
    beast: str
    trick: Trick
    """Kept here, so that no edit of the beast changes the rules in mid-week."""
    week: int
    size: int
    """How many hunters the marks were set for."""
    part_health: int
    health: tuple[int, ...]
    """What is left of each part."""
    marks: tuple[int, ...] = ()
    """The damage that each takes. The last is all of its health. A format 2 ending has none."""
    zone: str = "UTC"
    """Kept here, so that no change of the server's moves its days."""
    not_before: float = 0
    """The earliest that time can end it."""
    day: int = 0
    """Since its Monday. It runs past Sunday when lost time is given back."""
    scars: int = 0
    hunters: tuple[Hunter, ...] = ()
    openings: tuple[Opening, ...] = ()
    notes: tuple[NotedTell, ...] = ()
    knows_trick: bool = False
    bluffs: tuple[int, ...] = ()
    """The signs that it has been caught bluffing with."""
    soft_spot: str | None = None
    """The treasure that it was found out with."""
    last_tell: Tell | None = None
    attacked: tuple[Need, ...] = ()
    """The parts that have been gone for, latest first."""
    knights_damage: int = 0
    """Dealt in format 2, and kept so that those hunts' tales add up."""
    ending: Ending | None = None
    finisher: int | None = None

    @property
    def standing(self) -> list[Need]:
        return [need for need in NEEDS if self.health[need]]

    @property
    def full_health(self) -> int:
        return self.part_health * len(NEEDS)

    @property
    def damage(self) -> int:
        return self.full_health - sum(self.health)

    @property
    def mark(self) -> int:
        """How many have been reached."""
        return bisect_right(self.marks, self.damage)

    @property
    def is_won(self) -> bool:
        return self.ending not in (None, Ending.ESCAPED)

    @property
    def sorties_given(self) -> int:
        return min(self.day + 1, DAYS)

    def sorties_left(self, hunter: Hunter) -> int:
        return 0 if self.ending else max(0, self.sorties_given - hunter.sorties - hunter.forfeited)

    def openings_for(self, seat: int) -> tuple[Opening, ...]:
        """One of each kind: a friend's, or else their own from an earlier day."""
        friends = [each for each in self.openings if each.seat != seat]
        own = [each for each in self.openings if each.seat == seat and each.day < self.day]
        first = {each.need: each for each in reversed(friends + own)}
        return tuple(sorted(first.values()))


def check_possible(hunt: Hunt) -> None:
    """Raises `ValueError` for a hunt that no week could have made."""
    seats = range(len(hunt.hunters))
    is_whole = len(hunt.health) == len(NEEDS) and min(hunt.health) >= 0 and hunt.part_health > 0
    has_marks = hunt.ending or hunt.marks[MARKS - 1 :] == (hunt.full_health,)
    if not (is_whole and has_marks) or any(each.seat not in seats for each in hunt.openings):
        raise ValueError
