"""The tilt: a joust in which stamina is a budget, spent on a secret pace before each pass."""

from enum import StrEnum
from functools import cache
from itertools import accumulate
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.dice import Dice
from game.errors import Refusal
from game.language.speech import say, say_as, to_say_as

STAMINA = 12
PASSES = 7
LEAD_TO_UNHORSE = 3


class Pace(StrEnum):
    WALK = "walk"
    TROT = "trot"
    CANTER = "canter"
    GALLOP = "gallop"

    @property
    def cost(self) -> int:
        return _COSTS[self]

    @property
    def label(self) -> str:
        return say_as(*_LABELS[self])


PACES = tuple(Pace)
"""Slowest first."""
_COSTS = {Pace.WALK: 0, Pace.TROT: 1, Pace.CANTER: 2, Pace.GALLOP: 4}
_LABELS = {
    # Translators: a horse's gait, as a noun that sentences can bend. It is also a button, and five
    # share a phone's width. The four are walk, trot, canter and gallop, slowest first.
    # A chart has room for 7 letters of each.
    Pace.WALK: to_say_as("pace", "walk"),
    Pace.TROT: to_say_as("pace", "trot"),
    # Translators: between a trot and a gallop. Its name must be easy to tell from both.
    Pace.CANTER: to_say_as("pace", "canter"),
    Pace.GALLOP: to_say_as("pace", "gallop"),
}

Ending = Literal["unhorsed", "blows", "stamina", "draw"]


@cache
def affordable(stamina: int) -> tuple[Pace, ...]:
    return tuple(pace for pace in PACES if pace.cost <= stamina)


def at_most(pace: Pace, stamina: int) -> Pace:
    """That pace, or the fastest that can be paid for."""
    return affordable(min(pace.cost, stamina))[-1]


class Pass(Struct, frozen=True):
    paces: tuple[Pace, Pace]
    striker: int | None
    """The side that landed the blow."""

    @property
    def by_coin(self) -> bool:
        return self.striker is not None and self.paces[0] == self.paces[1]


@cache
def outcomes(first: Pace, second: Pace) -> tuple[Pass, ...]:
    """The ways that a pass can go, which are equally likely."""
    paces = first, second
    if first != second:
        return (Pass(paces, int(second.cost > first.cost)),)
    return (Pass(paces, None),) if first == Pace.WALK else (Pass(paces, 0), Pass(paces, 1))


class Position(NamedTuple):
    """All that matters between passes, as one knight sees it."""

    stamina: int = STAMINA
    rival: int = STAMINA
    """The other's stamina."""
    lead: int = 0
    ridden: int = 0

    @property
    def flipped(self) -> "Position":
        return Position(self.rival, self.stamina, -self.lead, self.ridden)

    @property
    def paces(self) -> tuple[Pace, ...]:
        """Those that this knight can pick: none, once it is over."""
        return () if self.ending else affordable(self.stamina)

    @property
    def passes_left(self) -> int:
        return PASSES - self.ridden

    @property
    def ending(self) -> Ending | None:
        if abs(self.lead) >= LEAD_TO_UNHORSE:
            return "unhorsed"
        if self.passes_left:
            return None
        return "blows" if self.lead else "stamina" if self.stamina != self.rival else "draw"

    @property
    def winner(self) -> int | None:
        """0 for this knight, and 1 for the rival."""
        if self.ending in (None, "draw"):
            return None
        return int((self.lead, self.stamina) < (0, self.rival))

    @property
    def score(self) -> float:
        """At the end. A draw counts half."""
        return 0.5 if self.winner is None else 1.0 - self.winner

    def after(self, ridden: Pass) -> "Position":
        own, other = ridden.paces
        gain = 0 if ridden.striker is None else 1 - 2 * ridden.striker
        return Position(
            self.stamina - own.cost, self.rival - other.cost, self.lead + gain, self.ridden + 1
        )


class TiltKnight(Struct, frozen=True):
    name: str


class Tilt(Struct, frozen=True, tag_field="kind", tag="tilt"):
    knights: tuple[TiltKnight, TiltKnight]
    passes: tuple[Pass, ...] = ()
    winner: int | None = None

    @property
    def rounds(self) -> tuple[Pass, ...]:
        """As the other fights call them."""
        return self.passes

    @property
    def positions(self) -> tuple[Position, ...]:
        """The first knight's: at the start, and after each pass."""
        return tuple(accumulate(self.passes, Position.after, initial=Position()))

    @property
    def over(self) -> bool:
        return self.position().ending is not None

    def position(self, side: int = 0) -> Position:
        now = self.positions[-1]
        return now.flipped if side else now

    def blows(self, side: int) -> int:
        return sum(each.striker == side for each in self.passes)

    def last_pace(self, side: int) -> Pace | None:
        return self.passes[-1].paces[side] if self.passes else None


def new_tilt(first: str, second: str) -> Tilt:
    return Tilt((TiltKnight(first), TiltKnight(second)))


def ride(tilt: Tilt, paces: tuple[Pace, Pace], dice: Dice) -> Tilt:
    """One pass. The dice are rolled only if a coin decides it."""
    if tilt.over:
        raise Refusal(say("This tilt is over."))
    for side, pace in enumerate(paces):
        if pace.cost > (left := tilt.position(side).stamina):
            raise Refusal(
                say(
                    "A {pace} costs {cost} stamina, and {name} has {left}.",
                    pace=pace.label,
                    cost=pace.cost,
                    name=tilt.knights[side].name,
                    left=left,
                )
            )
    possible = outcomes(*paces)
    ridden = possible[dice.roll(0, 1) if len(possible) > 1 else 0]
    winner = tilt.position().after(ridden).winner
    return replace(tilt, passes=(*tilt.passes, ridden), winner=winner)
