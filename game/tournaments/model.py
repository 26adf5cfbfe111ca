"""A tournament as it is saved. Times are seconds since the epoch."""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum, StrEnum, auto

from msgspec import Struct, structs

from game.dice import Dice, SeededDice
from game.downtime import Downtime
from game.duels.contest import Duellist, Picks
from game.duels.model import Duel, Stage
from game.duels.modes import Mode
from game.duels.roster import PracticeKnight, roster
from game.fights.armoury import Armoury

FEWEST_ENTRANTS, MOST_ENTRANTS = 2, 32
STAND_IN = -3
"""A knight's id in a bout, which no player has."""
NO_ORGANISER = 0
WEEK = 7

_NUMERALS = ("", " II", " III", " IV", " V", " VI")

Orders = tuple[Picks, ...]
"""A sealed plan. Only one for tactics may have several picks, which its exchanges take in turn."""


class Format(StrEnum):
    LEAGUE = "league"
    KNOCKOUT = "knockout"


class Phase(StrEnum):
    JOINING = "joining"
    RUNNING = "running"
    WON = "won"
    CANCELLED = "cancelled"
    LAPSED = "lapsed"
    """Too few joined, everybody left, or nobody sealed anything."""


class Source(StrEnum):
    """What a side of a bout was ridden by."""

    SEALED = "sealed"
    RECENT = "recent"
    READY = "ready"
    HABIT = "habit"


class Lot(IntEnum):
    """What dice are rolled for."""

    SEATS = auto()
    KNIGHTS = auto()
    PLANS = auto()
    FIGHT = auto()


class Entrant(Struct, frozen=True):
    """A place in the field. Its number is its seat, which is fixed at the start."""

    player: Duellist | None
    """None if the place was made for a knight."""
    rating: int = 0
    knight: int | None = None
    """Who has it now, counted through the roster and round again."""
    first_round: int = 1
    """A latecomer has no part in the bouts before it."""

    @property
    def is_knight(self) -> bool:
        return self.knight is not None

    @property
    def habits(self) -> PracticeKnight | None:
        return None if self.knight is None else roster()[self.knight % len(roster())]

    @property
    def rider(self) -> Duellist:
        """As it is stored. Its `label` is for the reader."""
        if self.knight is None or self.habits is None:
            assert self.player is not None
            return self.player
        knight = self.habits.duellist
        name = knight.name + _NUMERALS[self.knight // len(roster())]
        creature = replace(knight.creature, name=name)
        return replace(knight, id=STAND_IN, name=name, creature=creature)


class Prediction(Struct, frozen=True):
    player: int
    name: str
    username: str
    side: int


class Bout(Struct, frozen=True):
    round: int
    """From 1."""
    seats: tuple[int, int]
    """Where somebody must win, the first has the benefit of a draw."""
    orders: tuple[Orders | None, Orders | None] = (None, None)
    """Secret, and dropped once the bout is fought."""
    duel: Duel | None = None
    """None until it is ridden. One that format 2 left half ridden goes on from there."""
    predictions: tuple[Prediction, ...] = ()
    sources: tuple[Source, Source] = (Source.SEALED, Source.SEALED)
    """Once it is fought."""

    @property
    def is_fought(self) -> bool:
        return self.duel is not None and self.duel.stage is Stage.FOUGHT

    @property
    def winning_side(self) -> int | None:
        return self.duel.winning_side if self.duel and self.is_fought else None

    @property
    def advancing_side(self) -> int:
        """Of a fought bout that somebody must win. A knight never puts a player out."""
        players = [at for at in (0, 1) if self.duel and self.duel.sides[at].id != STAND_IN]
        return players[0] if len(players) == 1 else self.winning_side or 0


class Tournament(Struct, frozen=True):
    format: Format
    mode: Mode
    organiser: int
    seed: int
    since: float
    """When the present wait began or, once it is over, when it ended."""
    due: float
    """When the joining or the round ends, unless time is lost. With 0 it is yet to be set."""
    armoury: Armoury = ()
    phase: Phase = Phase.JOINING
    entrants: tuple[Entrant, ...] = ()
    """In a knock-out by seed, and in a league by lot."""
    bouts: tuple[Bout, ...] = ()
    """Of the rounds so far. A bout's place here is its number, which never changes."""
    closed: int = 0
    """How many rounds are over."""
    champion: int | None = None
    """The seat."""
    length: int = WEEK
    """A league's rounds, with the final."""
    ends: float | None = None
    """When a weekly league's week is over."""
    waiting: tuple[Duellist, ...] = ()
    """Latecomers, who are in next week's."""

    @property
    def is_league(self) -> bool:
        return self.format is Format.LEAGUE

    @property
    def is_over(self) -> bool:
        return self.phase not in (Phase.JOINING, Phase.RUNNING)

    @property
    def round(self) -> int:
        return self.closed + 1

    @property
    def rounds(self) -> int:
        """With the final."""
        return self.length if self.is_league else (len(self.entrants) - 1).bit_length()

    @property
    def is_ridden_out(self) -> bool:
        return 0 < self.closed == self.rounds

    @property
    def players(self) -> dict[int, int]:
        """The seat of each who has not left, by their id."""
        return {each.rider.id: at for at, each in enumerate(self.entrants) if not each.is_knight}

    @property
    def present_bouts(self) -> dict[int, Bout]:
        return self.bouts_of(self.round) if self.phase is Phase.RUNNING else {}

    def deadline(self, downtime: Downtime) -> float:
        return downtime.extended(self.since, self.due)

    def awaited(self, bout: Bout) -> list[int]:
        """The sides whose players have yet to seal."""
        return [
            side
            for side, seat in enumerate(bout.seats)
            if not (bout.is_fought or bout.orders[side] or self.entrants[seat].is_knight)
        ]

    def is_decider(self, bout: Bout) -> bool:
        """Whether somebody must win it."""
        return not self.is_league or bout.round == self.rounds

    def bouts_of(self, round_number: int) -> dict[int, Bout]:
        return {at: bout for at, bout in enumerate(self.bouts) if bout.round == round_number}

    def is_public(self, bout: Bout) -> bool:
        """A bout that was fought early is its riders' secret until the round is over."""
        return bout.is_fought and (bout.round <= self.closed or self.is_over)

    def may_watch(self, bout: Bout, player: int) -> bool:
        riders = (side.id for side in bout.duel.sides) if bout.duel else ()
        return self.is_public(bout) or (bout.is_fought and player in riders)

    def record_of(self, seat: int) -> Iterator[tuple[int, Bout, int]]:
        """The public bouts that count for that seat: each one's number, the bout, and the side."""
        first = self.entrants[seat].first_round
        for number, bout in enumerate(self.bouts):
            if seat in bout.seats and bout.round >= first and self.is_public(bout):
                yield number, bout, bout.seats.index(seat)

    def bout_for(self, player: int) -> tuple[int, int] | None:
        """The number of their bout in this round, and their side in it."""
        seat = self.players.get(player)
        if seat is None or self.entrants[seat].first_round > self.round:
            return None
        for number, bout in self.present_bouts.items():
            if seat in bout.seats:
                return number, bout.seats.index(seat)
        return None

    def dice(self, lot: Lot, *which: int) -> Dice:
        """All follow from the seed, so a step that is taken again after a kill ends the same."""
        seed = self.seed
        for part in (*which, lot):
            seed = seed << 10 | part
        return SeededDice(seed)

    def with_bout(self, number: int, bout: Bout) -> "Tournament":
        return structs.replace(self, bouts=(*self.bouts[:number], bout, *self.bouts[number + 1 :]))

    def with_entrant(self, seat: int, entrant: Entrant) -> "Tournament":
        return structs.replace(
            self, entrants=(*self.entrants[:seat], entrant, *self.entrants[seat + 1 :])
        )
