"""A duel as it is saved. Times are seconds since the epoch."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from game.art.duel_view import Side
from game.errors import Refusal
from game.fights.armoury import Armoury
from game.fights.combat import Creature
from game.fights.grand_joust import Build
from game.fights.joust import Lance
from game.fights.odds import Odds
from game.fights.story import Fight
from game.fights.tactics import Stance
from game.fights.tilt import Pace, Tilt, new_tilt
from game.tilt.matches import Match
from game.tilt.plans import Plan
from game.words import look_alike

if TYPE_CHECKING:
    from game.duels.modes.protocol import DuelMode

_T = TypeVar("_T")

SECONDS_TO_ANSWER = 300
SECONDS_TO_ARM = 45
SECONDS_TO_TAKE_A_STANCE = 30
SECONDS_TO_PICK_A_PACE = 45
SECONDS_OF_FAILED_DELIVERY = 120
_PICKS_MISSED_WHEN_AWAY = 2
UPSET = 0.4
"""A win is an upset if it had less than this share of the chances that somebody wins."""

# Ids that no player has.
ANYBODY = 0
PRACTICE_KNIGHT = -1
FORGOTTEN = -2

_EMPTY_HANDED = Side(None)


class Mode(StrEnum):
    COMBAT = "combat"
    JOUST = "joust"
    TACTICS = "tactics"
    GRAND_JOUST = "grand-joust"
    TILT = "tilt"

    @property
    def is_mounted(self) -> bool:
        return self.rules.uses_armoury

    @property
    def rules(self) -> "DuelMode":
        return _rules_of(self)


@cache
def _rules_of(mode: Mode) -> "DuelMode":
    from game.duels.modes import MODES  # The modes are written in terms of this module.

    return MODES[mode]


class Stage(StrEnum):
    CHALLENGED = "challenged"
    PICKING = "picking"
    FOUGHT = "fought"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"
    VOID = "void"
    """Accepted, but nobody ever picked."""


@dataclass(frozen=True)
class Clocks:
    """How long a duel waits for its players, in seconds."""

    to_answer: float = SECONDS_TO_ANSWER
    to_pick: float = 0
    from_delivery: bool = False
    """Whether the time to pick starts only once the players can see the question."""
    to_deliver: float = SECONDS_OF_FAILED_DELIVERY
    to_pick_when_away: float | None = None
    """In place of `to_pick`, while everybody who is awaited is away."""
    void_if_silent: bool = False
    """Whether a duel in which nobody ever picks is called off, and not fought with defaults."""
    to_answer_live: float | None = None
    """A challenge that is accepted any later is slow."""
    to_pick_later: float | None = None
    """In place of `to_pick`, once the duel is slow. With None, it never is."""
    is_slow: bool = False
    """Whether the players come and go. Silence then concedes, and takes no default."""

    def slowed(self) -> "Clocks":
        if self.to_pick_later is None:
            return self
        return Clocks(self.to_answer, self.to_pick_later, is_slow=True)


@dataclass(frozen=True)
class Picks:
    """Secret until the fight, or the exchange, that uses them."""

    weapon: Lance | None = None
    build: Build | None = None
    stance: Stance | None = None
    pace: Pace | None = None
    plan: Plan | None = None
    """Once it is sealed, it gives the pace for every pass."""

    def complete_for(self, mode: Mode) -> bool:
        return all(getattr(self, subject) is not None for subject in mode.rules.subjects)


@dataclass(frozen=True)
class Duellist:
    id: int
    name: str
    """The player's own, which a character's name cannot stand in for."""
    creature: Creature
    """As it stood at the challenge, so that the fight uses the figures that were shown."""
    look: Side = _EMPTY_HANDED
    picks: Picks = Picks()
    username: str = ""
    """Unlike the name, it is nobody else's."""
    has_picked: bool = False
    """At any time in this duel."""
    missed: int = 0
    """How many picks in a row."""
    title: str = ""
    """The one that they wore when they entered."""
    is_debutant: bool = False
    """Whether this was their first duel of its kind, so that the next kind is offered."""

    @property
    def is_away(self) -> bool:
        return self.missed >= _PICKS_MISSED_WHEN_AWAY


@dataclass(frozen=True)
class Duel:
    mode: Mode
    challenger: Duellist
    opponent: Duellist
    stage: Stage
    since: float
    """When this stage, or the latest exchange, began."""
    even: bool = False
    armoury: Armoury = ()
    fight: Fight | None = None
    odds: Odds | None = None
    rounds_told: int = 0
    """The rounds that were fought before `since`."""
    prompted: float | None = None
    """When the players could first see that they are to pick."""
    undelivered: float | None = None
    """Since when they could not."""
    ratings: tuple[tuple[int, int], ...] = ()
    """Each side's rating before and after, if the duel was rated."""
    clocks: Clocks | None = None
    """None follows the mode's own."""
    conceded_by: int | None = None
    """That side lost. The fight is unfinished, or None if it had not begun."""
    deserted: bool = False
    """Whether a player was forgotten while it was under way."""
    match: Match | None = None
    """The score before this duel, if it is one of a best of three against a knight."""
    grace: float = 0
    """Seconds added to the present wait, if it is a long one."""
    later_asked_by: int | None = None
    """That side would like to finish it later."""
    timed_out: bool = False
    """Whether it was conceded by silence."""

    @property
    def rules(self) -> "DuelMode":
        return self.mode.rules

    @property
    def timing(self) -> Clocks:
        return self.clocks or self.rules.clocks

    @property
    def creatures(self) -> tuple[Creature, Creature]:
        return self.challenger.creature, self.opponent.creature

    @property
    def sides(self) -> tuple[Duellist, Duellist]:
        return self.challenger, self.opponent

    @property
    def tags(self) -> tuple[str, str]:
        """What tells the players apart if their names do not, and otherwise nothing."""
        if not look_alike(self.challenger.name, self.opponent.name):
            return "", ""
        first, second = (side.username and f"@{side.username}" for side in self.sides)
        return ("blue", "red") if first == second else (first, second)

    @property
    def names(self) -> tuple[str, str]:
        """The players' own, and never the same."""
        first, second = (
            f"{side.name} ({tag})" if tag else side.name
            for side, tag in zip(self.sides, self.tags, strict=True)
        )
        return first, second

    @property
    def tilt(self) -> Tilt:
        """The passes ridden so far, which may be none."""
        if isinstance(self.fight, Tilt):
            return self.fight
        return new_tilt(self.challenger.name, self.opponent.name)

    @property
    def closing_beats(self) -> int:
        """How long the last round stays on show before the result, counted in rounds."""
        return int(self.rules.lingers and self.stage is Stage.FOUGHT and self.conceded_by is None)

    @property
    def is_open(self) -> bool:
        return self.opponent.id == ANYBODY

    @property
    def is_over(self) -> bool:
        return self.stage not in (Stage.CHALLENGED, Stage.PICKING)

    @property
    def is_practice(self) -> bool:
        return self.opponent.id == PRACTICE_KNIGHT

    @property
    def is_waiting(self) -> bool:
        """Whether it is waiting for somebody who may be hours away."""
        if self.stage is Stage.CHALLENGED:
            return self.timing.to_pick_later is not None
        return self.stage is Stage.PICKING and self.timing.is_slow

    @property
    def awaited(self) -> tuple[int, ...]:
        """The sides whose move it is."""
        if self.stage is not Stage.PICKING:
            return (1,) if self.stage is Stage.CHALLENGED else ()
        return tuple(n for n in (0, 1) if not self.sides[n].picks.complete_for(self.mode))

    @property
    def exchanges(self) -> int:
        return self.rules.exchanges(self)

    @property
    def deadline(self) -> float | None:
        """When the duel moves on by itself, if a clock is running."""
        clocks = self.timing
        if self.stage is Stage.CHALLENGED:
            return self.since + self.grace + clocks.to_answer
        if self.stage is not Stage.PICKING:
            return None
        if clocks.is_slow:
            return self.since if self.deserted else self.since + self.grace + clocks.to_pick
        if not clocks.from_delivery:
            return self.since + self.seconds_to_pick
        if self.prompted is not None:
            return self.prompted + self.seconds_to_pick
        return None if self.undelivered is None else self.undelivered + clocks.to_deliver

    @property
    def seconds_to_pick(self) -> float:
        clocks = self.timing
        awaited = (side for side in self.sides if not side.picks.complete_for(self.mode))
        if clocks.to_pick_when_away is not None and all(side.is_away for side in awaited):
            return clocks.to_pick_when_away
        return clocks.to_pick

    @property
    def winning_side(self) -> int | None:
        if self.conceded_by is not None:
            return 1 - self.conceded_by
        return self.fight.winner if self.fight else None

    @property
    def winner(self) -> Duellist | None:
        return None if self.winning_side is None else self.sides[self.winning_side]

    @property
    def upset(self) -> float | None:
        """The chance that the winner had, if it was a slim one."""
        if self.odds is None or self.fight is None or self.fight.winner is None:
            return None
        chance = self.odds.of(self.fight.winner)
        return chance if chance < UPSET * (1 - self.odds.draw) else None

    def side_of(self, player: int) -> int:
        for side, duellist in enumerate(self.sides):
            if duellist.id == player:
                return side
        whose = " and ".join(self.names)
        about = f"is {self.challenger.name}'s" if self.is_open else f"is between {whose}"
        raise Refusal(f"This duel {about}. Start your own with /duel.")

    def with_picks(self, side: int, picks: Picks) -> "Duel":
        return self.with_duellist(side, replace(self.sides[side], picks=picks))

    def with_duellist(self, side: int, duellist: Duellist) -> "Duel":
        return replace(self, opponent=duellist) if side else replace(self, challenger=duellist)


def with_side(pair: tuple[_T, _T], side: int, value: _T) -> tuple[_T, _T]:
    return (pair[0], value) if side else (value, pair[1])
