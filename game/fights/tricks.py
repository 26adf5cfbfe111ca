"""What a beast or a monster shows, what it then does, and how each trick bends that.

The tuples are stored by position: add a field only at the end, with a default.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

from game.dice import Dice
from game.fights.tactics import STANCES, Stance
from game.language.speech import all_of, say, to_say

Deceit = Literal["bluffs", "lags", "votes", "flips"]
"""The tricks that change what a tell means. The other two need a hunt."""
Trick = Literal["guards", Deceit, "dances"]

SIGNED = ("bluffs", "flips")
"""These are played only now and then, so a sign must show when."""
RULES: dict[Deceit, str] = {
    "bluffs": to_say(
        "Some signs mean that the tell is a bluff, aimed at the obvious answer. "
        "Then pick just what the tell shows."
    ),
    "lags": to_say("Each tell comes true one turn late."),
    "votes": to_say(
        "Its three tells are votes, and two outvote one. If all differ, the first decides."
    ),
    "flips": to_say("Upside down, everything runs backwards: pick what would usually lose."),
}
_TRICKY_PERCENT = 40
_FLOURISHES = 60


class Landing(StrEnum):
    HIT = "hit"
    LEVEL = "level"
    MISS = "miss"


class Tell(NamedTuple):
    stance: Stance
    number: int
    """Among its tells of that stance."""


class Cue(NamedTuple):
    """What is shown before an exchange."""

    tells: tuple[Tell, ...]
    is_tricky: bool = False
    """Bluffing, or upside down."""
    earlier: Tell | None = None
    """What one that lags showed last."""
    flourish: int = 0
    """Picks among its signs and its remarks."""


def next_cue(trick: Trick, counts: Sequence[int], earlier: Tell | None, dice: Dice) -> Cue:
    """`counts` has the number of its tells for each stance."""
    shown = [earlier]

    def tell() -> Tell:
        """Any stance may come twice running, but in other words if there are any."""
        stance = STANCES[dice.roll(0, len(STANCES) - 1)]
        every = range(counts[STANCES.index(stance)])
        fresh = [number for number in every if (stance, number) not in shown] or every
        shown.append(drawn := Tell(stance, fresh[dice.roll(0, len(fresh) - 1)]))
        return drawn

    return Cue(
        (tell(), tell(), tell()) if trick == "votes" else (tell(),),
        trick in SIGNED and dice.roll(1, 100) <= _TRICKY_PERCENT,
        (earlier or tell()) if trick == "lags" else None,
        dice.roll(0, _FLOURISHES - 1),
    )


def turned_to(stance: Stance, trick: Trick, cue: Cue) -> Cue:
    """The same trick, played by one that has already settled on that stance."""
    step = STANCES.index(stance) - STANCES.index(stance_taken(trick, cue._replace(earlier=None)))
    turned = (STANCES[(STANCES.index(each.stance) + step) % len(STANCES)] for each in cue.tells)
    return cue._replace(tells=tuple(map(Tell, turned, (each.number for each in cue.tells))))


def acted_on(cue: Cue) -> Sequence[Tell]:
    """The tells that this exchange turns on, and so teaches."""
    return (cue.earlier,) if cue.earlier else cue.tells


def stance_taken(trick: Trick | None, cue: Cue) -> Stance:
    shown = [tell.stance for tell in acted_on(cue)]
    stance = max(shown, key=shown.count)  # The first head has the casting vote.
    # A bluff is aimed at whoever believes it.
    return stance.loses_to.loses_to if trick == "bluffs" and cue.is_tricky else stance


def answer_to(trick: Trick | None, cue: Cue) -> Stance:
    taken = stance_taken(trick, cue)
    return taken.beats if trick == "flips" and cue.is_tricky else taken.loses_to


def result_of(trick: Trick | None, cue: Cue, stance: Stance) -> Landing:
    if stance is answer_to(trick, cue):
        return Landing.HIT
    return Landing.LEVEL if stance is stance_taken(trick, cue) else Landing.MISS


def one_of(lines: Sequence[str], number: int) -> str:
    """The list may have been edited since the number was drawn."""
    return lines[number % len(lines)] if lines else ""


def in_words(
    cue: Cue,
    tells: Sequence[str],
    heads: Sequence[str],
    signs: Sequence[str],
    decoys: Sequence[str],
) -> list[str]:
    """A line for each of the cue's tells, given the words of each."""
    if len(tells) > 1:
        return [f"{head}: {tell}" for head, tell in zip(heads, tells, strict=True)]
    return [f"{tells[0]} {one_of(signs if cue.is_tricky else decoys, cue.flourish)}".rstrip()]


def twist(trick: Trick | None, cue: Cue) -> str:
    """Said afterwards, and enough to work the trick out from. Nothing, if it made no odds."""
    if cue.earlier and cue.earlier.stance is not cue.tells[0].stance:
        return say("That was the tell before!")
    if len({shown.stance for shown in cue.tells}) > 1:
        votes = all_of([shown.stance.label for shown in cue.tells])
        return say("The votes were {stances}.", stances=votes)
    if not cue.is_tricky:
        return ""
    return say("A bluff!") if trick == "bluffs" else say("Upside down!")
