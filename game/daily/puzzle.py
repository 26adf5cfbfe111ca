"""A day's puzzle: a dungeon in the dress of a theme."""

from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct

from game.daily.dungeon import (
    PRIZE,
    STEPS,
    Direction,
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
from game.language.retelling import source_of
from game.language.speech import say, say_as, say_count, to_say_as
from game.world.things import LINT_ID

_DIRECTIONS: dict[Direction, tuple[str, str]] = {
    # Translators: these four are the bare points of the compass, as in "Go {direction} to Barn".
    "north": to_say_as("compass", "north"),
    "west": to_say_as("compass", "west"),
    "east": to_say_as("compass", "east"),
    "south": to_say_as("compass", "south"),
}


def compass(direction: Direction) -> str:
    return say_as(*_DIRECTIONS[direction])


def in_pounds(weight: int) -> str:
    return say_count("{count} lb", "{count} lbs", weight)


class Puzzle(Struct, frozen=True, eq=False, dict=True):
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
    source: "Puzzle | None" = None
    """What it is a translation of."""

    @property
    def written(self) -> "Puzzle":
        return self.source or self

    @cached_property
    def distances(self) -> Distances:
        return self.source.distances if self.source else Distances(self.dungeon)

    @property
    def errand(self) -> Destination:
        errand = self.things[PRIZE].goal
        assert errand
        return errand

    def description(self, room: int) -> str:
        if room == self.dungeon.goal:
            return self.errand.description
        return self.theme.rooms[source_of(self.rooms[room])]

    def id_of(self, treasure: int | None) -> str:
        return LINT_ID if treasure is None else self.things[treasure].id

    def short_name(self, treasure: int | None) -> str:
        return say_as("lint", "lint") if treasure is None else self.things[treasure].short

    def rule(self, gate: Gate) -> str:
        """A few words to follow its label."""
        match gate:
            case Lock(key):
                # Translators: this and the next four are a gate's rule, as in "Goose: ...".
                return say("{key:the} opens it for good", key=self.short_name(key))
            case Needs(treasure):
                return say("only with {thing:the}", thing=self.short_name(treasure))
            case Forbids(treasure):
                return say("not with {thing:the}", thing=self.short_name(treasure))
            case MaxLoad(pounds):
                return say("at most {weight}", weight=in_pounds(pounds))
            case HeldBy(pounds, room):
                return say(
                    "needs {weight} or more on the plate in {room}",
                    weight=in_pounds(pounds),
                    room=self.rooms[room],
                )

    def in_words(self, position: DungeonPosition, move: Move) -> str:
        """As an order, such as "Go north to Barn"."""
        if isinstance(move, Go):
            room = self.rooms[position.room + STEPS[move.direction]]
            return say("Go {direction} to {room}", direction=compass(move.direction), room=room)
        dropped, taken = self.dungeon.traded(position, move)
        thing, other = self.short_name(dropped), self.short_name(taken)
        if dropped is None:
            return say("Take {thing:the}", thing=other)
        if taken is not None:
            return say("Swap {thing:the} for {other:the}", thing=thing, other=other)
        if not self.dungeon.has_plate(position.room):
            return say("Put down {thing:the}", thing=thing)
        if move.place == 1:
            return say("Put {thing:the} on the plate", thing=thing)
        return say("Put {thing:the} beside the plate", thing=thing)
