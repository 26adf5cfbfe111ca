"""What can happen to an explorer."""

from dataclasses import dataclass

from game.exploring.scene import Scene
from game.fights.combat import Combat
from game.world.rooms import Exit, Plate
from game.world.things import Monster, Person, Treasure


@dataclass(frozen=True)
class Swapped:
    dropped: Treasure
    grabbed: Treasure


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


@dataclass(frozen=True)
class Fought:
    """The monster is the combat's second creature, and its opener."""

    monster: Monster
    combat: Combat


@dataclass(frozen=True)
class Finished:
    pass


@dataclass(frozen=True)
class WorldShifted:
    pass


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
    | Finished
    | WorldShifted
    | Restarted
    | Became
)


@dataclass(frozen=True)
class Outcome:
    scene: Scene
    events: tuple[Event, ...] = ()
