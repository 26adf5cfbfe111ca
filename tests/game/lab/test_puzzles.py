import pytest
from msgspec.structs import replace

from game.daily.calendar import puzzle_numbered, volumes
from game.daily.dungeon import Dungeon, DungeonPosition, Forbids, HeldBy, MaxLoad, Needs, Passage
from game.daily.lines import read_line, write_line
from game.daily.search import Distances
from game.lab.puzzles.__main__ import fill_weeks, main
from game.lab.puzzles.standards import likeness, must_take_up_again


def test_it_makes_the_first_puzzle_again():
    made = next(fill_weeks(1, 1, earlier=[]))
    assert write_line(made) == volumes()[1][0]
    assert read_line(write_line(made), 1).dungeon == made.dungeon


def test_it_does_not_repeat_an_earlier_volume():
    first = puzzle_numbered(1)
    made = next(fill_weeks(1, 1, earlier=[first]))
    assert likeness(made.dungeon) != likeness(first.dungeon)
    assert made.title != first.title


@pytest.mark.full
def test_the_command_makes_a_later_week_again(capsys):
    main(["2027-01-04", "1"])
    assert capsys.readouterr().out.splitlines() == volumes()[1][14:21]


@pytest.mark.parametrize(
    ("arguments", "why"), [("2027-01-05 1", "is a Tuesday"), ("2027-01-04 0", "at least one week")]
)
def test_the_command_wants_whole_weeks(arguments, why, capsys):
    with pytest.raises(SystemExit):
        main(arguments.split())
    assert why in capsys.readouterr().err


def corridor(first_gate, second_gate):
    """Rooms 0, 1 and 2 in a row. The prize is in the last, and a boat in the first."""
    passages = Passage((0, 1), first_gate), Passage((1, 2), second_gate)
    return Dungeon(
        passages, (0, 1, 2), (2, 3), DungeonPosition(0, (None, None), (1, None, 0)), goal=0
    )


@pytest.mark.parametrize(("beyond", "must"), [(None, False), (Forbids(1), True)])
def test_the_boat_is_taken_up_again_only_if_it_had_to_be_left(beyond, must):
    dungeon = corridor(Needs(1), beyond)
    assert must_take_up_again(dungeon, Distances(dungeon)) == must


def test_likeness_sees_through_turning_and_renaming():
    dungeon = corridor(Needs(1), HeldBy(3, 1))
    bent = Dungeon(
        (Passage((4, 5), HeldBy(2, 5)), Passage((5, 8), Needs(1))),
        places=(4, 5, 8),
        weights=(4, 2),
        start=DungeonPosition(8, (None, None), (0, None, 1)),
        goal=8,
    )
    others = [
        replace(dungeon, goal=1),
        replace(dungeon, start=replace(dungeon.start, room=1)),
        corridor(Forbids(1), HeldBy(3, 1)),
        corridor(Needs(1), HeldBy(3, 0)),
        corridor(Needs(1), MaxLoad(3)),
        corridor(HeldBy(3, 1), Needs(1)),
    ]
    assert likeness(bent) == likeness(dungeon)
    assert len(set(map(likeness, [dungeon, *others]))) == 1 + len(others)


def test_likeness_does_not_depend_on_the_order_of_treasures():
    dungeon = puzzle_numbered(2).dungeon
    swapped = {1: 2, 2: 1}
    renamed = replace(
        dungeon,
        passages=tuple(
            replace(p, gate=Needs(swapped[p.gate.treasure])) if isinstance(p.gate, Needs) else p
            for p in dungeon.passages
        ),
        start=replace(dungeon.start, ground=tuple(swapped.get(t, t) for t in dungeon.start.ground)),
    )
    assert renamed != dungeon
    assert likeness(renamed) == likeness(dungeon)
