"""What can happen to an explorer."""

from typing import NamedTuple

from msgspec import Struct

from game.exploring.exchanges import Beat, Fray
from game.exploring.scene import Scene
from game.fights.combat import Combat, Creature
from game.world.manners import WayPast
from game.world.model import Link, Sequel
from game.world.puzzles import Solvable, Trade
from game.world.rooms import Exit, Lurker, Plate
from game.world.things import Monster, Person, Treasure


class Swapped(Struct, frozen=True):
    dropped: Treasure
    grabbed: Treasure
    is_first: bool
    """Whether it had never been grabbed before."""


class LikeForLike(Struct, frozen=True):
    """A swap of two of the same treasure, which changes nothing."""

    treasure: Treasure


class SlotsAdded(Struct, frozen=True):
    count: int


class Unlocked(Struct, frozen=True):
    exit: Exit


class Lit(Struct, frozen=True):
    pass


class PlatePressed(Struct, frozen=True):
    plate: Plate


class PlateReleased(Struct, frozen=True):
    """A plate that holds a gate has lost its weight."""

    plate: Plate


class PlateUnmoved(Struct, frozen=True):
    plate: Plate
    weight: float


class SecretFound(Struct, frozen=True):
    pass


class Said(Struct, frozen=True):
    person: Person
    phrase: str
    clue: str | None
    offers: tuple[str, ...]


class Fought(Struct, frozen=True):
    """The monster is the combat's second creature, and its opener."""

    monster: Monster
    combat: Combat


class Exchanged(Struct, frozen=True):
    monster: Monster
    creatures: tuple[Creature, Creature]
    beat: Beat
    used: Treasure | None


class FrayEnded(Struct, frozen=True):
    monster: Monster
    fray: Fray
    winner: int
    was_practice: bool


class Fled(Struct, frozen=True):
    monster: Monster
    was_practice: bool


class Outwitted(Struct, frozen=True):
    monster: Monster
    way: WayPast


class Taken(Struct, frozen=True):
    lurker: Lurker


class Solved(Struct, frozen=True):
    puzzle: Solvable


class Traded(Struct, frozen=True):
    person: Person
    trade: Trade
    offered: Treasure
    is_handed: bool
    """Whether what they give is in the backpack, and not on the ground."""
    is_left: bool
    """Whether what was offered is now on the ground."""


class Opened(Struct, frozen=True):
    """What an exit awaited has happened. It may still be locked, guarded or gated."""

    link: Link


class Finished(Struct, frozen=True):
    sequel: bool = False


class Continued(Struct, frozen=True):
    """A sequel is waiting: after the first ending, or for a save that had reached it already."""

    sequel: Sequel


class WorldShifted(Struct, frozen=True):
    pass


class Returned(Struct, frozen=True):
    """Part of the world is back, and so a treasure is again where the explorer had it."""

    treasure: Treasure
    room: str | None
    """None for the backpack."""


class Restarted(Struct, frozen=True):
    pass


class Became(Struct, frozen=True):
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


class Outcome(Struct, frozen=True):
    scene: Scene
    events: tuple[Event, ...] = ()


class Remark(NamedTuple):
    """The shape in which an event is told."""

    icon: str
    headline: str
    detail: str = ""
