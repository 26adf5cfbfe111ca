"""The six knights' habits, and the best of three against one. Only the people are real."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from game.dice import Dice
from game.fights.tilt.perfect import Mix, draw_pace, perfect_mix
from game.fights.tilt.rules import PACES, Pace, Position, Tilt, at_most

_Habit = Callable[[Position, Pace | None], Pace]


@dataclass(frozen=True)
class LadderKnight:
    name: str
    """As in the roster."""
    hint: str
    title: str
    """For whoever beats him."""
    habit: _Habit | None = None
    """His favourite pace, given his position and the rival's last pace."""
    true_to_habit: int = 0
    """The percentage of picks that follow the habit. The rest are perfect."""

    def style(self, position: Position, rivals_last: Pace | None) -> Mix:
        return self.blend(perfect_mix(position), position, rivals_last)

    def pick(self, tilt: Tilt, side: int, dice: Dice) -> Pace:
        return draw_pace(self.style(tilt.position(side), tilt.last_pace(1 - side)), dice)

    def blend(self, perfect: Mix, position: Position, rivals_last: Pace | None) -> Mix:
        """His style, for a caller who has the perfect mix already."""
        if self.habit is None or position.ending:
            return perfect
        habitual = self.true_to_habit / 100
        mix = {pace: share * (1 - habitual) for pace, share in perfect.items()}
        favourite = at_most(self.habit(position, rivals_last), position.stamina)
        mix[favourite] = mix.get(favourite, 0) + habitual
        return {pace: mix[pace] for pace in PACES if mix.get(pace)}


LADDER = (
    LadderKnight(
        "Ulrich von Liechtenstein",
        "He gallops until he is ahead, then dawdles to write a poem about it.",
        "Critic of Poets",
        lambda position, _: Pace.WALK if position.lead > 0 else Pace.GALLOP,
        100,
    ),
    LadderKnight(
        "Suero de Quiñones",
        "He holds his bridge at a walk, and stirs to a canter only when behind.",
        "Crosser of Bridges",
        lambda position, _: Pace.CANTER if position.lead < 0 else Pace.WALK,
        90,
    ),
    LadderKnight(
        "Geoffroi de Charny",
        "He rides by the book: each pace in order, then back to page one.",
        "Spoiler of Endings",
        lambda position, _: PACES[position.ridden % len(PACES)],
        80,
    ),
    LadderKnight(
        "Jacques de Lalaing",
        "He opens at a canter, then courteously returns your last pace.",
        "Haver of the Last Word",
        lambda _, rivals_last: rivals_last or Pace.CANTER,
        70,
    ),
    LadderKnight(
        "Boucicaut",
        "All muscle. He gallops while he can, and only falling behind slows him.",
        "Stopper of Somersaults",
        lambda position, _: Pace.CANTER if position.lead < 0 else Pace.GALLOP,
        60,
    ),
    LadderKnight(
        "William Marshal",
        "He has no habit and makes no mistake. Make none yourself, and be lucky.",
        "The One That Got Away",
    ),
)
"""Weakest first, in the roster's order."""


def rung_of(name: str) -> int | None:
    """From 1, as in the roster."""
    return next((rung for rung, rider in enumerate(LADDER, 1) if rider.name == name), None)


def rider_named(name: str) -> LadderKnight | None:
    return next((rider for rider in LADDER if rider.name == name), None)


WINS_NEEDED = 2


@dataclass(frozen=True)
class Match:
    """The score, as the knight's challenger sees it. A drawn tilt is ridden again."""

    wins: int = 0
    losses: int = 0

    @property
    def is_won(self) -> bool:
        return self.wins >= WINS_NEEDED

    @property
    def is_over(self) -> bool:
        return self.is_won or self.losses >= WINS_NEEDED

    def after(self, winner: int | None) -> "Match":
        """`winner` is 0 for the challenger, 1 for the knight and None for a draw."""
        return Match(self.wins + (winner == 0), self.losses + (winner == 1))


@dataclass(frozen=True)
class Climb:
    """One player's way up the ladder. A knight is known by his rung, from 1."""

    beaten: frozenset[int]
    under_way: Mapping[int, Match]

    @property
    def next_rung(self) -> int | None:
        """The lowest that is still to win. They may be taken in any order."""
        return min(set(range(1, len(LADDER) + 1)) - self.beaten, default=None)
