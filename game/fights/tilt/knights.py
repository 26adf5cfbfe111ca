"""The six knights' habits, and the best of three against one. Only the people are real."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from game.dice import Dice
from game.fights.tilt.perfect import Mix, draw_pace, perfect_mix
from game.fights.tilt.rules import PACES, Pace, Position, Tilt, at_most
from game.language.speech import say_as, to_say

_Habit = Callable[[Position, Pace | None], Pace]


class LadderKnight(Struct, frozen=True):
    name: str
    """As in the roster."""
    hint: str
    title: str
    """For whoever beats him."""
    deed: str
    """How that is earned. It, the title and the hint are still to be said."""
    habit: _Habit | None = None
    """His favourite pace, given his position and the rival's last pace."""
    true_to_habit: int = 0
    """The percentage of picks that follow the habit. The rest are perfect."""

    @property
    def label(self) -> str:
        return knight_label(self.name)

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
        # Translators: a knight's habit at the tilt, as a fair clue. At most 100 letters.
        to_say("He gallops until he is ahead, then dawdles to write a poem about it."),
        # Translators: the title of whoever beats him, of any gender.
        to_say("Critic of Poets"),
        to_say("Beat Ulrich von Liechtenstein at the tilt"),
        lambda position, _: Pace.WALK if position.lead > 0 else Pace.GALLOP,
        100,
    ),
    LadderKnight(
        "Suero de Quiñones",
        # Translators: a knight's habit at the tilt, as a fair clue. At most 100 letters.
        to_say("He holds his bridge at a walk, and stirs to a canter only when behind."),
        # Translators: the title of whoever beats him, of any gender.
        to_say("Crosser of Bridges"),
        to_say("Beat Suero de Quiñones at the tilt"),
        lambda position, _: Pace.CANTER if position.lead < 0 else Pace.WALK,
        90,
    ),
    LadderKnight(
        "Geoffroi de Charny",
        # Translators: a knight's habit at the tilt, as a fair clue. At most 100 letters.
        to_say("He rides by the book: each pace in order, then back to page one."),
        # Translators: the title of whoever beats him, of any gender.
        to_say("Spoiler of Endings"),
        to_say("Beat Geoffroi de Charny at the tilt"),
        lambda position, _: PACES[position.ridden % len(PACES)],
        80,
    ),
    LadderKnight(
        "Jacques de Lalaing",
        # Translators: a knight's habit at the tilt, as a fair clue. At most 100 letters.
        to_say("He opens at a canter, then courteously returns your last pace."),
        # Translators: the title of whoever beats him, of any gender.
        to_say("Haver of the Last Word"),
        to_say("Beat Jacques de Lalaing at the tilt"),
        lambda _, rivals_last: rivals_last or Pace.CANTER,
        70,
    ),
    LadderKnight(
        "Boucicaut",
        # Translators: a knight's habit at the tilt, as a fair clue. At most 100 letters.
        to_say("All muscle. He gallops while he can, and only falling behind slows him."),
        # Translators: the title of whoever beats him, of any gender.
        to_say("Stopper of Somersaults"),
        to_say("Beat Boucicaut at the tilt"),
        lambda position, _: Pace.CANTER if position.lead < 0 else Pace.GALLOP,
        60,
    ),
    LadderKnight(
        "William Marshal",
        # Translators: a knight's habit at the tilt, as a fair clue. At most 100 letters.
        to_say("He has no habit and makes no mistake. Make none yourself, and be lucky."),
        # Translators: the title of whoever beats him, of any gender.
        to_say("The One That Got Away"),
        to_say("Beat William Marshal at the tilt"),
    ),
)
"""Weakest first, in the roster's order."""


def knight_label(name: str) -> str:
    """In the reader's language. A tournament's second of that name has a numeral after it."""
    for rider in LADDER:
        if name.startswith(rider.name):
            numeral = name.removeprefix(rider.name)
            known = say_as("knight.name", rider.name)
            return known + numeral if numeral else known
    return name


def rung_of(name: str) -> int | None:
    """From 1, as in the roster."""
    return next((rung for rung, rider in enumerate(LADDER, 1) if rider.name == name), None)


def rider_named(name: str) -> LadderKnight | None:
    return next((rider for rider in LADDER if rider.name == name), None)


WINS_NEEDED = 2


class Match(Struct, frozen=True):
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


class Climb(Struct, frozen=True):
    """One player's way up the ladder. A knight is known by his rung, from 1."""

    beaten: frozenset[int]
    under_way: Mapping[int, Match]

    @property
    def next_rung(self) -> int | None:
        """The lowest that is still to win. They may be taken in any order."""
        return min(set(range(1, len(LADDER) + 1)) - self.beaten, default=None)
