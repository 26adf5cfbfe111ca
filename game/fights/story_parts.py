"""The shape in which every fight is told."""

from enum import Enum, auto

from msgspec import Struct

from game.language.speech import say, say_as, say_count


class Moment(Enum):
    STANCES = auto()
    HIT = auto()
    MISS = auto()
    UNHORSED = auto()
    COLLAPSED = auto()


class Reserve(Enum):
    """What a fighter can run out of."""

    HIT_POINTS = auto()
    STAMINA = auto()

    @property
    def label(self) -> str:
        return say("Stamina") if self is Reserve.STAMINA else say("Hit points")

    def amount(self, count: int) -> str:
        if self is Reserve.STAMINA:
            return say_count("{count} stamina", "{count} stamina", count)
        return say_count("{count} hit point", "{count} hit points", count)


class Line(Struct, frozen=True):
    moment: Moment
    text: str
    side: int | None = None
    """Whose doing it was, if anybody's."""
    damage: int | None = None
    short: str = ""
    """Fewer words for it, if there are any, for a reader who has met the fighters."""


class Round(Struct, frozen=True):
    number: int
    lines: tuple[Line, ...]
    reserves: tuple[int, int]
    """Each fighter's hit points or stamina afterwards, never below 0."""


class Fighter(Struct, frozen=True):
    name: str
    reserve: int
    weapon: str
    figures: str
    player: str = ""
    """Whose character this is, if the name does not say."""


class Story(Struct, frozen=True):
    fighters: tuple[Fighter, Fighter]
    reserve: Reserve
    opening: str
    rounds: tuple[Round, ...]
    ending: str
    winner: int | None
    is_in_turns: bool = False
    standings: tuple[str, ...] = ()
    """Who leads, at the start and after each round, in a fight where the reserves do not say."""

    def heading(self, number: int) -> str:
        """Of that round."""
        if self.is_in_turns:
            return say_as("fight", "Turn {number}", number=number)
        return say_as("fight", "Round {number}", number=number)

    def reserves_after(self, rounds: int) -> tuple[int, int]:
        if rounds:
            return self.rounds[rounds - 1].reserves
        return self.fighters[0].reserve, self.fighters[1].reserve
