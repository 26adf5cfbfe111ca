"""Where a world's puzzles are, and which treasures it could not do without."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from game.world.fields import KeyPath
from game.world.puzzles import Puzzle, Scenery, Trade

if TYPE_CHECKING:
    from game.world.model import World


class Placed(NamedTuple):
    id: str
    puzzle: Puzzle
    room: str
    path: KeyPath
    person: str | None = None
    """Who trades."""

    @property
    def source(self) -> str:
        """Stands for it in a room's stock, where no monster's id could be the same."""
        return f"puzzle {self.id}"


def placed_puzzles(world: "World") -> Iterator[Placed]:
    for room_id, room in world.rooms.items():
        for key, puzzles in (("scenery", room.scenery), ("riddles", room.riddles)):
            for at, puzzle in enumerate(puzzles):
                if puzzle.id:
                    yield Placed(puzzle.id, puzzle, room_id, ("rooms", room_id, key, at))
        for person in room.people:
            for at, trade in enumerate(
                world.people[person].trades if person in world.people else ()
            ):
                yield Placed(trade.id, trade, room_id, ("people", person, "trades", at), person)


def puzzle_mistakes(world: "World") -> Iterator[tuple[KeyPath, str]]:
    seen: dict[str, Placed] = {}
    for placed in placed_puzzles(world):
        first = seen.setdefault(placed.id, placed)
        if first.path != placed.path:
            yield (*placed.path, "id"), f'"{placed.id}" is already a puzzle in {first.room}.'
        elif first is not placed:
            yield placed.path, f"a trader stands in one room, not {first.room} and {placed.room}."
    if world.sequel and not world.goal:
        yield ("sequel",), "has nothing to follow: this world has no goal."


def expendable(world: "World") -> frozenset[str]:
    """Those that are good for one trade and for nothing else."""
    named: Counter[str] = Counter()
    for room in world.rooms.values():
        named.update(need for door in room.exits for need in door.needs)
    for goal in filter(None, (world.goal, world.sequel)):
        named.update(goal.needs)
    for monster in world.monsters.values():
        named.update(need for way in monster.ways_past for need in way.needs)
        named.update(monster.weakness.to if monster.weakness else ())
    wanted: Counter[str] = Counter()
    for placed in world.puzzles.values():
        named.update(placed.puzzle.needs if isinstance(placed.puzzle, Scenery) else ())
        wanted.update(set(placed.puzzle.wants) if isinstance(placed.puzzle, Trade) else ())
    plates = [room.plate.weight for room in world.rooms.values() if room.plate]
    return frozenset(
        name
        for name, trades in wanted.items()
        for t in [world.treasure(name)]
        if trades == 1
        and name not in named
        and not (t.weapon or t.armour or t.light or t.knack)
        and all(t.weight < plate for plate in plates)
    )
