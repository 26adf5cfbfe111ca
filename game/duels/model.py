"""A duel as it is saved. Times are seconds since the epoch."""

from dataclasses import dataclass
from enum import StrEnum

from game.downtime import Downtime
from game.duels.contest import ANYBODY, PRACTICE_KNIGHT, Contest, Duellist
from game.duels.modes import Mode
from game.duels.modes.protocol import DuelMode
from game.errors import Refusal
from game.fights.tilt.knights import Match
from game.language.speech import say, say_as
from game.words import look_alike

SECONDS_TO_ANSWER = 2 * 86_400
SECONDS_TO_PICK = 86_400
UPSET = 0.4
"""A win is an upset if it had less than this share of the chances that somebody wins."""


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
class Duel(Contest):
    mode: Mode
    stage: Stage
    since: float
    """When this stage, or the latest exchange, began."""
    even: bool = False
    ratings: tuple[tuple[int, int], ...] = ()
    """Each side's rating before and after, if the duel was rated."""
    deserted: bool = False
    """Whether a player was forgotten while it was under way."""
    match: Match | None = None
    """The score before this duel, if it is one of a best of three against a knight."""
    timed_out: bool = False
    """Whether it was conceded by silence."""

    @property
    def rules(self) -> DuelMode:
        return self.mode.rules

    @property
    def tags(self) -> tuple[str, str]:
        """What tells the players apart if their names do not, and otherwise nothing."""
        if not look_alike(self.challenger.label, self.opponent.label):
            return "", ""
        first, second = (side.username and f"@{side.username}" for side in self.sides)
        if first == second:
            # Translators: "Sam (blue)" and "Sam (red)" are two duellists of the same name.
            return say_as("side", "blue"), say_as("side", "red")
        return first, second

    @property
    def names(self) -> tuple[str, str]:
        """The players' own, and never the same."""
        first, second = (
            f"{side.label} ({tag})" if tag else side.label
            for side, tag in zip(self.sides, self.tags, strict=True)
        )
        return first, second

    @property
    def closing_beats(self) -> int:
        """How long the last round stays on show before the result, counted in rounds."""
        return int(self.rules.lingers and self.stage is Stage.FOUGHT and self.conceded_by is None)

    @property
    def is_open(self) -> bool:
        return self.opponent.id == ANYBODY

    @property
    def opponent_is_unseen(self) -> bool:
        """What they bring is not known until they accept."""
        return self.is_open or self.opponent.is_stranger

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
        return tuple(n for n in (0, 1) if not self.has_picked(n))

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
    def winner(self) -> Duellist | None:
        return None if self.winning_side is None else self.sides[self.winning_side]

    @property
    def upset(self) -> float | None:
        """The chance that the winner had, if it was a slim one."""
        if self.odds is None or self.fight is None or self.fight.winner is None:
            return None
        chance = self.odds.of(self.fight.winner)
        return chance if chance < UPSET * (1 - self.odds.draw) else None

    def has_picked(self, side: int) -> bool:
        """Whether that side has answered every question, if there are any."""
        picks = self.sides[side].picks
        return all(getattr(picks, subject) is not None for subject in self.rules.subjects)

    def side_of(self, player: int) -> int:
        for side, duellist in enumerate(self.sides):
            if duellist.id == player:
                return side
        if self.is_open:
            name = self.challenger.label
            raise Refusal(say("This duel is {name}'s. Start your own with /duel.", name=name))
        first, second = self.names
        raise Refusal(
            say(
                "This duel is between {first} and {second}. Start your own with /duel.",
                first=first,
                second=second,
            )
        )
