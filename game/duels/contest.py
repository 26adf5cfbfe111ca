"""What a mode works on: two sides, their secret picks, and the fight so far."""

from dataclasses import KW_ONLY, dataclass, replace
from typing import Self, TypeVar

from game.fights.armoury import Armoury
from game.fights.combat import Combat, Creature
from game.fights.grand_joust import Build, GrandJoust
from game.fights.joust import Joust, Lance
from game.fights.odds import Odds
from game.fights.tactics import Stance, Tactics
from game.fights.tilt.knights import knight_label
from game.fights.tilt.plans import Plan
from game.fights.tilt.rules import Pace, Tilt, new_tilt
from game.fights.views import Side
from game.language.speech import say, to_say

# Ids that no player has.
ANYBODY = 0
PRACTICE_KNIGHT = -1
FORGOTTEN = -2

NO_NAME = to_say("Somebody")
NAME_UNKNOWN = to_say("Your rival")
"""Stored for a player whose name and username could not be looked up."""

Fight = Combat | Joust | GrandJoust | Tactics | Tilt
"""Each kind that a duel can store. They are structs, since msgspec tells those apart by a tag."""

_T = TypeVar("_T")
_EMPTY_HANDED = Side(None)


@dataclass(frozen=True)
class Picks:
    """Secret until the fight, or the exchange, that uses them."""

    weapon: Lance | None = None
    build: Build | None = None
    stance: Stance | None = None
    pace: Pace | None = None
    plan: Plan | None = None
    """Once it is sealed, it gives the pace for every pass."""


@dataclass(frozen=True)
class Duellist:
    id: int
    name: str
    """The player's own, which a character's name cannot stand in for."""
    creature: Creature
    """As it stood at the challenge, so that the fight uses the figures that were shown.

    Its words are untranslated: see `telling.creature_of`.
    """
    look: Side = _EMPTY_HANDED
    picks: Picks = Picks()
    username: str = ""
    """Unlike the name, it is nobody else's."""
    moved: float = 0
    """When they last challenged, accepted or picked."""
    title: str = ""
    """The one that they wore when they entered, still to be said."""
    is_debutant: bool = False
    """Whether this was their first duel of its kind, so that the next kind is offered."""
    is_stranger: bool = False
    """Challenged where they do not play, so that only their name is known until they accept."""

    @property
    def is_knight(self) -> bool:
        """In practice, or standing in at a tournament."""
        return self.id < ANYBODY and self.id != FORGOTTEN

    @property
    def label(self) -> str:
        """Their name, in the reader's language unless it is a player's own."""
        if self.id == ANYBODY:
            # Translators: in place of a name, as the rival in an open challenge.
            return say("anybody")
        if self.id == FORGOTTEN:
            return say(NO_NAME)
        if self.is_knight:
            return knight_label(self.name)
        return say(NAME_UNKNOWN) if (self.name, self.username) == (NAME_UNKNOWN, "") else self.name


@dataclass(frozen=True)
class Contest:
    """A `Duel` adds its mode, its stage and its clock."""

    challenger: Duellist
    opponent: Duellist
    _: KW_ONLY
    armoury: Armoury = ()
    fight: Fight | None = None
    odds: Odds | None = None
    rounds_told: int = 0
    """The rounds that were fought before the latest exchange."""
    conceded_by: int | None = None
    """That side lost. The fight is unfinished, or None if it had not begun."""

    @property
    def creatures(self) -> tuple[Creature, Creature]:
        return self.challenger.creature, self.opponent.creature

    @property
    def sides(self) -> tuple[Duellist, Duellist]:
        return self.challenger, self.opponent

    @property
    def tilt(self) -> Tilt:
        """The passes ridden so far, which may be none."""
        if isinstance(self.fight, Tilt):
            return self.fight
        return new_tilt(self.challenger.name, self.opponent.name)

    @property
    def winning_side(self) -> int | None:
        if self.conceded_by is not None:
            return 1 - self.conceded_by
        return self.fight.winner if self.fight else None

    def with_picks(self, side: int, picks: Picks) -> Self:
        return self.with_duellist(side, replace(self.sides[side], picks=picks))

    def with_duellist(self, side: int, duellist: Duellist) -> Self:
        return replace(self, opponent=duellist) if side else replace(self, challenger=duellist)


AnyContest = TypeVar("AnyContest", bound=Contest)


def with_side(pair: tuple[_T, _T], side: int, value: _T) -> tuple[_T, _T]:
    return (pair[0], value) if side else (value, pair[1])
