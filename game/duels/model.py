"""A duel as it is saved. Times are seconds since the epoch."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from game.downtime import Downtime
from game.errors import Refusal
from game.fights.armoury import Armoury
from game.fights.combat import Creature
from game.fights.grand_joust import Build
from game.fights.joust import Lance
from game.fights.odds import Odds
from game.fights.story import Fight
from game.fights.tactics import Stance
from game.fights.tilt.knights import Match
from game.fights.tilt.plans import Plan
from game.fights.tilt.rules import Pace, Tilt, new_tilt
from game.fights.views import Side
from game.words import look_alike

if TYPE_CHECKING:
    from game.duels.modes.protocol import DuelMode

_T = TypeVar("_T")

SECONDS_TO_ANSWER = 2 * 86_400
SECONDS_TO_PICK = 86_400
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
    """Accepted, and then both were silent for a day."""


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
    moved: float = 0
    """When they last challenged, accepted or picked."""
    title: str = ""
    """The one that they wore when they entered."""
    is_debutant: bool = False
    """Whether this was their first duel of its kind, so that the next kind is offered."""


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
    ratings: tuple[tuple[int, int], ...] = ()
    """Each side's rating before and after, if the duel was rated."""
    conceded_by: int | None = None
    """That side lost. The fight is unfinished, or None if it had not begun."""
    deserted: bool = False
    """Whether a player was forgotten while it was under way."""
    match: Match | None = None
    """The score before this duel, if it is one of a best of three against a knight."""
    timed_out: bool = False
    """Whether it was conceded by silence."""

    @property
    def rules(self) -> "DuelMode":
        return self.mode.rules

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
    def awaited(self) -> tuple[int, ...]:
        """The sides whose move it is."""
        if self.stage is not Stage.PICKING:
            return (1,) if self.stage is Stage.CHALLENGED else ()
        return tuple(n for n in (0, 1) if not self.sides[n].picks.complete_for(self.mode))

    @property
    def exchanges(self) -> int:
        return self.rules.exchanges(self)

    @property
    def due(self) -> float | None:
        """When the present wait ends, unless the host has lost time. Practice has no clock."""
        if self.is_over or self.is_practice:
            return None
        if self.deserted:
            return self.since
        return self.since + (SECONDS_TO_PICK if self.stage is Stage.PICKING else SECONDS_TO_ANSWER)

    def deadline(self, downtime: Downtime) -> float | None:
        due = self.due
        return due if due is None or self.deserted else downtime.extended(self.since, due)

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
