"""What the daily puzzle's picture shows, and its alt text."""

from dataclasses import dataclass
from string import ascii_uppercase

from game.daily.dungeon import PRIZE, Dungeon, DungeonPosition, Gate, HeldBy, Lock, Passage
from game.daily.puzzle import Puzzle
from game.daily.themes import Fiction, Thing
from game.words import listed


@dataclass(frozen=True)
class Keeper:
    """Whoever or whatever stands in a gated passage."""

    rooms: tuple[int, int]
    gate: Gate
    fiction: Fiction
    rule: str


@dataclass(frozen=True)
class DungeonBoard:
    """All that no move can change."""

    theme: str
    backdrop: str
    dungeon: Dungeon
    names: tuple[tuple[int, str], ...]
    """Each room's cell and name."""
    things: tuple[Thing, ...]
    keepers: tuple[Keeper, ...]

    @property
    def plates(self) -> dict[HeldBy, str]:
        """Each one's letter, in reading order of their rooms."""
        held = {gate for gate in self.dungeon.gates if isinstance(gate, HeldBy)}
        return dict(zip(sorted(held, key=lambda gate: gate.room), ascii_uppercase, strict=False))


@dataclass(frozen=True)
class DungeonView:
    board: DungeonBoard
    position: DungeonPosition


def dungeon_view(puzzle: Puzzle, position: DungeonPosition) -> DungeonView:
    """Equal views make equal pictures. It does not keep the puzzle or its search alive."""
    keepers = tuple(
        Keeper(passage.rooms, gate, puzzle.fictions[gate], puzzle.rule(gate))
        for passage in puzzle.dungeon.passages
        if (gate := passage.gate)
    )
    theme, names = puzzle.theme, tuple(sorted(puzzle.rooms.items()))
    board = DungeonBoard(theme.id, theme.backdrop, puzzle.dungeon, names, puzzle.things, keepers)
    return DungeonView(board, position)


def dungeon_alt(view: DungeonView) -> str:
    """Enough to solve it by. Each passage is told once, from its north or west end."""
    board, position = view.board, view.position
    dungeon, names = board.dungeon, dict(board.names)
    prize, goal = board.things[PRIZE].id, names[dungeon.goal]
    sentences = [
        f"The {prize} has reached {goal}."
        if dungeon.is_solved(position)
        else f"Bring the {prize} to {goal}.",
        f"You are in {names[position.room]} with {_things(board, *position.backpack)}.",
    ]
    for room, name in board.names:
        parts = [
            f"{direction} {names[passage.rooms[1]]}{_gate(view, passage)}"
            for direction, passage in dungeon.ways(room).items()
            if passage.rooms[0] == room
        ]
        if lying := dungeon.lying_in(room, position):
            has_plate = any(plate.room == room for plate in board.plates)
            parts.insert(0, _things(board, *lying, on_plate=has_plate))
        if parts:
            sentences.append(f"{name}: {'; '.join(parts)}.")
    return " ".join(sentences)


def _things(board: DungeonBoard, *treasures: int | None, on_plate: bool = False) -> str:
    things = (None if treasure is None else board.things[treasure] for treasure in treasures)
    first, *rest = (f"{thing.id} {thing.weight} lb" if thing else "lint" for thing in things)
    return listed([first + " on the plate" * on_plate, *rest])


def _gate(view: DungeonView, passage: Passage) -> str:
    keeper = next((each for each in view.board.keepers if each.rooms == passage.rooms), None)
    if keeper is None:
        return ""
    if isinstance(keeper.gate, Lock) and view.position.unlocked:
        return " (unlocked)"
    is_open = view.board.dungeon.lets_through(keeper.gate, view.position)
    return f" ({'open' if is_open else 'shut'}: {keeper.rule})"
