"""The dungeon as text, at most 78 columns wide."""

from game.daily.dungeon import SIDE, Direction, DungeonPosition, Lock
from game.daily.puzzle import Puzzle
from game.language.speech import say, to_say
from game.words import clip

_ROOM, _GAP, _DOOR = 16, 12, 5
"""In columns: inside a room's walls, between two rooms, and up to a way south."""
_ROOM_LINES, _GAP_LINES = 6, 3
# Translators: the key to a map made of letters. At most 78 letters.
KEY = to_say("@ you   * goal   _ a place to put something   = a plate")


def sketch(puzzle: Puzzle, position: DungeonPosition) -> list[str]:
    rooms, paper = puzzle.dungeon.rooms, _Sketchpad()
    top_row, left_column = min(room // SIDE for room in rooms), min(room % SIDE for room in rooms)
    for room in rooms:
        x = (room % SIDE - left_column) * (_ROOM + 2 + _GAP)
        y = (room // SIDE - top_row) * (_ROOM_LINES + _GAP_LINES)
        paper.write(x, y, *_room(puzzle, position, room))
        if "east" in puzzle.dungeon.ways(room):
            label, state = _gate(puzzle, position, room, "east")
            paper.write(x + _ROOM + 2, y + 2, label.center(_GAP), state.center(_GAP, "-"))
        if "south" in puzzle.dungeon.ways(room):
            label, state = _gate(puzzle, position, room, "south")
            paper.write(x + _DOOR, y + _ROOM_LINES, "|", f"| {label}", f"| {state}")
    return [line.rstrip() for line in paper.lines]


def _room(puzzle: Puzzle, position: DungeonPosition, room: int) -> list[str]:
    dungeon = puzzle.dungeon
    inside = [puzzle.rooms[room] + " *" * (room == dungeon.goal), "@" * (room == position.room)]
    for place, treasure in enumerate(dungeon.lying_in(room, position)):
        sign = "=" if place == 0 and dungeon.has_plate(room) else "_"
        name = puzzle.short_name(treasure)
        if treasure is not None:
            # Translators: on a map made of letters, with room for two letters after the weight.
            name = say("{thing} {weight}lb", thing=name, weight=dungeon.weight(treasure))
        inside.append(f"{sign} {name}")
    inside += [""] * (_ROOM_LINES - 2 - len(inside))
    wall = f"+{'-' * _ROOM}+"
    return [wall, *(f"| {clip(line, _ROOM - 1):{_ROOM - 1}}|" for line in inside), wall]


def _gate(puzzle: Puzzle, position: DungeonPosition, room: int, way: Direction) -> tuple[str, str]:
    gate = puzzle.dungeon.ways(room)[way].gate
    if gate is None or (isinstance(gate, Lock) and position.unlocked):
        return "", ""
    is_open = puzzle.dungeon.lets_through(gate, position)
    # Translators: a gate on a map made of letters. At most 10 letters, with the brackets.
    state = say("(open)") if is_open else say("[SHUT]")
    return clip(puzzle.fictions[gate].label, _GAP), clip(state, _GAP)


class _Sketchpad:
    """Is written on from left to right."""

    def __init__(self) -> None:
        self.lines: list[str] = []

    def write(self, x: int, y: int, *lines: str) -> None:
        self.lines += [""] * (y + len(lines) - len(self.lines))
        for row, line in enumerate(lines, y):
            self.lines[row] = self.lines[row].ljust(x) + line
