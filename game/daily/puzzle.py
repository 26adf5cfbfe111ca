"""A day's puzzle: a dungeon in the dress of a theme."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from game.daily.dungeon import (
    PRIZE,
    STEPS,
    Dungeon,
    DungeonPosition,
    Forbids,
    Gate,
    Go,
    HeldBy,
    Lock,
    MaxLoad,
    Move,
    Needs,
)
from game.daily.search import Distances
from game.daily.themes import Destination, Fiction, Theme, Thing
from game.words import counted
from game.world.things import LINT_ID


@dataclass(frozen=True, eq=False)
class Puzzle:
    number: int
    title: str
    par: int
    dungeon: Dungeon
    theme: Theme
    rooms: Mapping[int, str]
    """Names, by cell."""
    things: tuple[Thing, ...]
    """By treasure."""
    fictions: Mapping[Gate, Fiction]

    @cached_property
    def distances(self) -> Distances:
        return Distances(self.dungeon)

    @property
    def errand(self) -> Destination:
        errand = self.things[PRIZE].goal
        assert errand
        return errand

    def description(self, room: int) -> str:
        is_goal = room == self.dungeon.goal
        return self.errand.description if is_goal else self.theme.rooms[self.rooms[room]]

    def short_name(self, treasure: int | None) -> str:
        return LINT_ID if treasure is None else self.things[treasure].id

    def rule(self, gate: Gate) -> str:
        """A few words to follow its label."""
        match gate:
            case Lock(key):
                return f"the {self.short_name(key)} opens it for good"
            case Needs(treasure):
                return f"only with the {self.short_name(treasure)}"
            case Forbids(treasure):
                return f"not with the {self.short_name(treasure)}"
            case MaxLoad(pounds):
                return f"at most {counted(pounds, 'lb')}"
            case HeldBy(pounds, room):
                return f"needs {counted(pounds, 'lb')} or more on the plate in {self.rooms[room]}"

    def in_words(self, position: DungeonPosition, move: Move) -> str:
        """As an order, such as "Go north to Barn"."""
        if isinstance(move, Go):
            return f"Go {move.direction} to {self.rooms[position.room + STEPS[move.direction]]}"
        dropped, taken = self.dungeon.traded(position, move)
        if dropped is None:
            return f"Take the {self.short_name(taken)}"
        if taken is None and self.dungeon.has_plate(position.room):
            where = "on" if move.place == 1 else "beside"
            return f"Put the {self.short_name(dropped)} {where} the plate"
        if taken is None:
            return f"Put down the {self.short_name(dropped)}"
        return f"Swap the {self.short_name(dropped)} for the {self.short_name(taken)}"
