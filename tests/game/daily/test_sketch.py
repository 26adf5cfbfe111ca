from game.daily.calendar import puzzle_numbered
from game.daily.sketch import sketch


def test_every_map_shows_each_room_treasure_and_gate_within_its_walls():
    for number in range(1, 736):
        check(puzzle_numbered(number))


def check(puzzle):
    dungeon = puzzle.dungeon
    lines = sketch(puzzle, dungeon.start)
    drawn = "\n".join(lines)
    assert (max(map(len, lines)) <= 78, drawn.count("@")) == (True, 1)
    assert all(f"| {name}" in drawn for name in puzzle.rooms.values())
    assert all(fiction.label in drawn for fiction in puzzle.fictions.values())
    for thing in (puzzle.things[each] for each in dungeon.start.ground if each is not None):
        assert f" {thing.id} {thing.weight}lb" in drawn
    assert drawn.count("| _ ") + drawn.count("| = ") == len(dungeon.places)
    shut = [gate for gate in dungeon.gates if not dungeon.lets_through(gate, dungeon.start)]
    assert drawn.count("[SHUT]") == len(shut)
    assert {at % 30 for line in lines for at, c in enumerate(line) if c == "|"} <= {0, 5, 17}
