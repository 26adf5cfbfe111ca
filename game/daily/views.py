"""What the daily puzzle's picture shows, and its alt text."""

from string import ascii_uppercase

from msgspec import Struct

from game.daily.dungeon import PRIZE, Dungeon, DungeonPosition, Gate, HeldBy, Lock, Passage
from game.daily.puzzle import Puzzle, compass
from game.daily.themes import Fiction, Thing
from game.language.speech import all_of, say, say_as


class Keeper(Struct, frozen=True):
    """Whoever or whatever stands in a gated passage."""

    rooms: tuple[int, int]
    gate: Gate
    fiction: Fiction
    rule: str


class DungeonBoard(Struct, frozen=True):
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


class DungeonView(Struct, frozen=True):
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
    prize, goal = board.things[PRIZE].short, names[dungeon.goal]
    sentences = [
        say("{prize!c:the} has reached {goal}.", prize=prize, goal=goal)
        if dungeon.is_solved(position)
        else say("Bring {prize:the} to {goal}.", prize=prize, goal=goal),
        # Translators: the things are a list such as "key 1 lb and lint", which has no forms.
        say(
            "You are in {room} with {things}.",
            room=names[position.room],
            things=_things(board, *position.backpack),
        ),
    ]
    for room, name in board.names:
        parts = [
            f"{compass(direction)} {names[passage.rooms[1]]}{_gate(view, passage)}"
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
    first, *rest = (
        say_as("lint", "lint") if each is None else _weighed(board.things[each])
        for each in treasures
    )
    return all_of([say("{thing} on the plate", thing=first) if on_plate else first, *rest])


def _weighed(thing: Thing) -> str:
    # Translators: in a picture's alt text, which has little room.
    return say("{thing} {weight} lb", thing=thing.short, weight=thing.weight)


def _gate(view: DungeonView, passage: Passage) -> str:
    keeper = next((each for each in view.board.keepers if each.rooms == passage.rooms), None)
    if keeper is None:
        return ""
    if isinstance(keeper.gate, Lock) and view.position.unlocked:
        return f" ({say_as('way', 'unlocked')})"
    if view.board.dungeon.lets_through(keeper.gate, view.position):
        return f" ({say_as('way', 'open: {rule}', rule=keeper.rule)})"
    return f" ({say_as('way', 'shut: {rule}', rule=keeper.rule)})"
