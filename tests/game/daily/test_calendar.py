import hashlib
import json
import tomllib
from datetime import UTC, date, datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from game.checking.par import fewest_moves
from game.checking.proof import check_world
from game.daily import calendar
from game.daily.calendar import (
    begins_at,
    date_of,
    number_at,
    number_on,
    puzzle_numbered,
    volumes,
    week_of,
)
from game.daily.dungeon import SIDE, Lock
from game.daily.lines import write_line
from game.daily.runs import Play, Run
from game.daily.search import Distances
from game.daily.worlds import world_file, world_of
from game.lab.puzzles.standards import WEEK, likeness, must_take_up_again
from game.world.loading import load_world

# A saved run is only a number and some moves, so a released puzzle must stay as it is. If this
# fails, undo the edit. Only a correction to the prose is a reason to change a digest.
RELEASED = {"2026-12-21": "ddabefd0eb435cb605aa8a2d0e6ea551"}

NUMBERS = [n for first, lines in volumes().items() for n in range(first, first + len(lines))]
MONDAYS = NUMBERS[::7]
SAMPLE = NUMBERS[::53]


def digest(numbers):
    found = hashlib.sha256()
    for puzzle in map(puzzle_numbered, numbers):
        labels = [(f.label, f.sprite, f.colour) for f in puzzle.fictions.values()]
        world = tomllib.loads(world_file(puzzle))
        whole = write_line(puzzle), puzzle.theme.name, labels, world
        found.update(json.dumps(whole, sort_keys=True).encode())
    return found.hexdigest()[:32]


def test_released_puzzles_have_not_changed():
    assert {
        str(date_of(first)): digest(range(first, first + len(lines)))
        for first, lines in volumes().items()
    } == RELEASED


def test_volumes_are_whole_weeks_from_a_monday():
    assert len(NUMBERS) >= 735
    assert {(date_of(n).weekday(), len(lines) % 7) for n, lines in volumes().items()} == {(0, 0)}
    assert date_of(1) == date(2026, 12, 21)
    assert list(week_of(7)) == [1, 2, 3, 4, 5, 6, 7]
    assert week_of(0)[0] == -6


@pytest.mark.parametrize("day", [date.min, date(2026, 12, 20), date(2999, 2, 3), date.max])
def test_every_date_has_a_puzzle_of_its_weekday(day):
    puzzle = puzzle_numbered(number_on(day))
    assert date_of(puzzle.number) == day
    assert puzzle.par in WEEK[day.weekday()].par


def test_a_new_volume_changes_no_earlier_date_and_only_one_line_is_parsed(monkeypatch):
    lines, load = volumes()[1], puzzle_numbered.__wrapped__
    monkeypatch.setattr(calendar, "volumes", lambda: {1: lines[:14]})
    before = [write_line(load(number)) for number in range(-13, 22)]
    assert before == [*lines[:14], *lines[:14], *lines[:7]]
    monkeypatch.setattr(calendar, "volumes", lambda: {1: lines[:14], 22: [lines[14], *"junk!!"]})
    assert [write_line(load(number)) for number in range(-13, 22)] == before
    assert write_line(load(22)) == write_line(load(29)) == lines[14]


def test_the_day_turns_at_the_zones_own_midnight():
    now = datetime(2026, 12, 21, 23, 30, tzinfo=UTC).timestamp()
    zones = UTC, ZoneInfo("Europe/Berlin"), ZoneInfo("America/Los_Angeles")
    assert [number_at(now, zone) for zone in zones] == [1, 2, 1]


@pytest.mark.parametrize("name", ["Europe/London", "America/Santiago", "America/Havana"])
def test_summer_time_neither_skips_a_day_nor_repeats_one(name):
    zone = ZoneInfo(name)  # The last two change their clocks at midnight.
    for number in range(1, 366):
        midnight = begins_at(number, zone)
        assert (number_at(midnight - 1, zone), number_at(midnight, zone)) == (number - 1, number)


def check(number):
    puzzle, weekday = puzzle_numbered(number), date_of(number).weekday()
    dungeon, standard = puzzle.dungeon, WEEK[weekday]
    assert len(dungeon.rooms) in standard.rooms
    assert len(dungeon.weights) in standard.treasures
    assert len(dungeon.start.backpack) in (2, 3)
    assert len(dungeon.gates) in standard.gates
    locks = sum(isinstance(gate, Lock) for gate in dungeon.gates)
    assert locks <= min(1, len(dungeon.gates) - 1)
    assert weekday < 1 or len(dungeon.passages) >= len(dungeon.rooms)
    assert all(len(dungeon.places_in(room)) <= 2 for room in dungeon.rooms)
    assert len({passage.rooms for passage in dungeon.passages}) == len(dungeon.passages)
    assert len(set(puzzle.rooms.values())) == len(dungeon.rooms)
    assert len({fiction.label for fiction in puzzle.fictions.values()}) == len(dungeon.gates)

    assert puzzle.par == puzzle.distances.to_goal(dungeon.start)
    assert puzzle.par in standard.par
    for passage in dungeon.passages:
        one, other = passage.rooms
        assert 0 <= one < other < SIDE * SIDE
        assert other - one == SIDE or (other - one == 1 and other % SIDE)
        if passage.gate:
            assert Distances(dungeon.with_gate(passage, None)).to_goal(dungeon.start) < puzzle.par
    assert weekday < 2 or must_take_up_again(dungeon, puzzle.distances)

    play = Play(Run(number))
    for move in puzzle.distances.solution(dungeon.start):
        play, outcome = play.move(move)
    assert play.is_perfect
    assert outcome.scene.explorer.finished


@pytest.mark.parametrize("number", SAMPLE)
def test_a_sample_meets_the_standard(number):
    check(number)


@pytest.mark.full
@pytest.mark.parametrize("monday", MONDAYS)
def test_every_week_meets_the_standard(monday):
    for number in week_of(monday):
        check(number)
    pars = [puzzle_numbered(number).par for number in week_of(monday)]
    assert all(today < tomorrow for today, tomorrow in pairwise(pars))


@pytest.mark.full
def test_no_two_are_alike_or_share_a_title():
    puzzles = list(map(puzzle_numbered, NUMBERS))
    assert len({likeness(puzzle.dungeon) for puzzle in puzzles}) == len(puzzles)
    assert len({puzzle.title for puzzle in puzzles}) == len(puzzles)


@pytest.mark.parametrize("number", [1, 3, 5, 7])
def test_a_puzzle_is_an_ordinary_world_file(number, tmp_path):
    puzzle, file = puzzle_numbered(number), tmp_path / "daily.toml"
    file.write_text(world_file(puzzle), "utf-8")
    assert load_world(file) == world_of(puzzle)
    assert check_world(file).end.explorer.finished
    assert len(fewest_moves(load_world(file))) == puzzle.par
