"""What can happen to an explorer."""

from dataclasses import dataclass
from typing import NamedTuple

from game.exploring.exchanges import Beat, Fray
from game.exploring.scene import Scene
from game.fights.combat import Combat, Creature
from game.world.manners import WayPast
from game.world.model import Link, Sequel
from game.world.puzzles import Solvable, Trade
from game.world.rooms import Exit, Lurker, Plate
from game.world.things import Monster, Person, Treasure


@dataclass(frozen=True)
class Swapped:
    dropped: Treasure
    grabbed: Treasure
    is_first: bool
    """Whether it had never been grabbed before."""


@dataclass(frozen=True)
class LikeForLike:
    """A swap of two of the same treasure, which changes nothing."""

    treasure: Treasure


@dataclass(frozen=True)
class SlotsAdded:
    count: int


@dataclass(frozen=True)
class Unlocked:
    exit: Exit


@dataclass(frozen=True)
class Lit:
    pass


@dataclass(frozen=True)
class PlatePressed:
    plate: Plate


@dataclass(frozen=True)
class PlateReleased:
    """A plate that holds a gate has lost its weight."""

    plate: Plate


@dataclass(frozen=True)
class PlateUnmoved:
    plate: Plate
    weight: float


@dataclass(frozen=True)
class SecretFound:
    pass


@dataclass(frozen=True)
class Said:
    person: Person
    phrase: str
    clue: str | None
    offers: tuple[str, ...]


@dataclass(frozen=True)
class Fought:
    """The monster is the combat's second creature, and its opener."""

    monster: Monster
    combat: Combat


@dataclass(frozen=True)
class Exchanged:
    monster: Monster
    creatures: tuple[Creature, Creature]
    beat: Beat
    used: Treasure | None


@dataclass(frozen=True)
class FrayEnded:
    monster: Monster
    fray: Fray
    winner: int
    was_practice: bool


@dataclass(frozen=True)
class Fled:
    monster: Monster
    was_practice: bool


@dataclass(frozen=True)
class Outwitted:
    monster: Monster
    way: WayPast


@dataclass(frozen=True)
class Taken:
    lurker: Lurker


@dataclass(frozen=True)
class Solved:
    puzzle: Solvable


@dataclass(frozen=True)
class Traded:
    person: Person
    trade: Trade
    offered: Treasure
    is_handed: bool
    """Whether what they give is in the backpack, and not on the ground."""
    is_left: bool
    """Whether what was offered is now on the ground."""


@dataclass(frozen=True)
class Opened:
    """What an exit awaited has happened. It may still be locked, guarded or gated."""

    link: Link


@dataclass(frozen=True)
class Finished:
    sequel: bool = False


@dataclass(frozen=True)
class Continued:
    """A sequel is waiting: after the first ending, or for a save that had reached it already."""

    sequel: Sequel


@dataclass(frozen=True)
class WorldShifted:
    pass


@dataclass(frozen=True)
class Returned:
    """Part of the world is back, and so a treasure is again where the explorer had it."""

    treasure: Treasure
    room: str | None
    """None for the backpack."""


@dataclass(frozen=True)
class Restarted:
    pass


@dataclass(frozen=True)
class Became:
    title: str


Event = (
    Swapped
    | LikeForLike
    | SlotsAdded
    | Unlocked
    | Lit
    | PlatePressed
    | PlateReleased
    | PlateUnmoved
    | SecretFound
    | Said
    | Fought
    | Exchanged
    | FrayEnded
    | Fled
    | Outwitted
    | Taken
    | Solved
    | Traded
    | Opened
    | Finished
    | Continued
    | WorldShifted
    | Returned
    | Restarted
    | Became
)


@dataclass(frozen=True)
class Outcome:
    scene: Scene
    events: tuple[Event, ...] = ()


class Remark(NamedTuple):
    """The shape in which an event is told."""

    icon: str
    headline: str
    detail: str = ""
