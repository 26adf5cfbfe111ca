"""A hunt as it is saved. Hunters are known by their seat, so it holds no names and no ids.

Its tuples are stored by position: add a field only at the end, with a default.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from itertools import takewhile
from typing import NamedTuple

from game.fights.tactics import Stance
from game.world.beasts import Trick

DAYS = 7
EXCHANGES = 3
KNIGHT = -1
"""The companion's seat."""
_DAYS_UNTIL_MISSED = 3


class Need(IntEnum):
    """What a part calls for. It also stands for that part, and for the opening that it gives."""

    LIGHT = 0
    HEAVY = 1
    FOOD = 2


NEEDS = tuple(Need)
DAZZLED, PINNED, LURED = NEEDS


class Result(StrEnum):
    HIT = "hit"
    LEVEL = "level"
    MISS = "miss"


class Ending(StrEnum):
    BEATEN = "beaten"
    ESCAPED = "escaped"


class Tell(NamedTuple):
    stance: Stance
    number: int
    """Among the beast's tells of that stance."""


class Move(NamedTuple):
    """What the beast shows before an exchange."""

    tells: tuple[Tell, ...]
    is_tricky: bool = False
    """Bluffing, or upside down."""
    earlier: Tell | None = None
    """What a beast that lags showed last."""
    flourish: int = 0
    """Picks among its signs and its remarks."""


class Exchange(NamedTuple):
    move: Move
    stance: Stance
    result: Result
    damage: int


class Opening(NamedTuple):
    need: Need
    seat: int
    power: int


class Note(NamedTuple):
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
    move: Move | None
    """None once the exchanges are over."""
    openings: tuple[Opening, ...] = ()
    force: int = 100
    """The percentage of each hit that gets through to its part."""
    knights_blow: int = 0
    exchanges: tuple[Exchange, ...] = ()
    broke: tuple[Need, ...] = ()
    """By the latest step."""
    damage: int = 0
    last_blow: int = 0
    is_over: bool = False

    @property
    def length(self) -> int:
        return EXCHANGES + self.has(PINNED)

    @property
    def hits(self) -> int:
        return sum(exchange.result is Result.HIT for exchange in self.exchanges)

    @property
    def left_an_opening(self) -> bool:
        return self.is_over and not self.last_blow

    def run_of(self, result: Result) -> int:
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
    last_day: int = DAYS - 1
    """When they last set out."""

    def has_stayed_away(self, day: int) -> bool:
        return day - self.last_day >= _DAYS_UNTIL_MISSED

    @property
    def is_out(self) -> bool:
        return self.sortie is not None and not self.sortie.is_over

    @property
    def stamp(self) -> int:
        """Changes with every step that they take."""
        steps = len(self.sortie.exchanges) + self.sortie.is_over if self.sortie else 0
        return 10 * self.sorties + steps


@dataclass(frozen=True)
class Hunt:
    beast: str
    trick: Trick
    """Kept here, so that no edit of the beast changes the rules in mid-week."""
    week: int
    size: int
    """How many hunters it is a match for."""
    part_health: int
    health: tuple[int, ...]
    """What is left of each part."""
    day: int = 0
    scars: int = 0
    hunters: tuple[Hunter, ...] = ()
    openings: tuple[Opening, ...] = ()
    notes: tuple[Note, ...] = ()
    knows_trick: bool = False
    bluffs: tuple[int, ...] = ()
    """The signs that it has been caught bluffing with."""
    soft_spot: str | None = None
    """The treasure that it was found out with."""
    last_tell: Tell | None = None
    attacked: tuple[Need, ...] = ()
    """The parts that have been gone for, latest first."""
    knights_damage: int = 0
    stand_ins: int = 0
    """The knights who rode in for places that fell short."""
    ending: Ending | None = None
    finisher: int | None = None
    stand_ins_damage: int = 0

    def but(self, **changes: object) -> "Hunt":
        """As `dataclasses.replace`, which is too slow for simulating whole weeks."""
        changed = object.__new__(Hunt)
        vars(changed).update(vars(self), **changes)
        if len(vars(changed)) != len(vars(self)):
            raise TypeError(f"A hunt has no {changes.keys() - vars(self).keys()}")
        return changed

    @property
    def standing(self) -> list[Need]:
        return [need for need in NEEDS if self.health[need]]

    @property
    def full_health(self) -> int:
        return self.part_health * len(NEEDS)

    def sorties_left(self, hunter: Hunter) -> int:
        return 0 if self.ending else max(0, self.day + 1 - hunter.sorties - hunter.forfeited)

    def openings_for(self, seat: int) -> Iterator[Opening]:
        """The oldest of each kind that somebody else left."""
        for need in NEEDS:
            for opening in self.openings:
                if opening.need is need and opening.seat != seat:
                    yield opening
                    break
