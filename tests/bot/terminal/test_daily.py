import json
import re
from datetime import datetime

import pytest

from game.daily.calendar import date_of, puzzle_numbered
from game.daily.dungeon import Go
from tests.support.daily import solution


def orders(number):
    puzzle, moves = puzzle_numbered(number), solution(number)
    return list(map(puzzle.in_words, puzzle.dungeon.replay(moves), moves))


def briefly(number):
    """As a player of text adventures would type them."""
    return [
        move.direction[0]
        if isinstance(move, Go)
        else words.replace("the ", "").replace("Put down", "drop").replace(" beside plate", "")
        for move, words in zip(solution(number), orders(number), strict=True)
    ]


@pytest.mark.parametrize("spelt", [orders, briefly])
@pytest.mark.parametrize("number", [1, 4, 7, 13])
def test_it_is_played_to_par_and_leaves_no_file(grue, tmp_path, number, spelt):
    run = grue("daily", "--date", date_of(number), typed="\n".join(spelt(number)))
    par = puzzle_numbered(number).par
    assert (run.status, f"gRUe #{number} · {par}/{par} ⭐" in run.out) == (0, True)
    assert list(tmp_path.iterdir()) == []


def test_hints_refusals_giving_up_and_the_solution(grue):
    typed = "hint\nhint\nnorth\nxyzzy\nsolution\n1\n2\ngive up\nno\ngive up\nyes\nsolution\nagain"
    out = grue("daily", "--date", "2026-12-24", typed=typed).out
    assert out.count("Hint: Go west to Fiction.\nMoves 2, par 18.") == 2
    for words in (
        "No way leads north",
        "is not a move",
        "try is over",
        "Cancelled",
        "X/18 · 1 hint",
    ):
        assert words in out
    assert "18. Go east to Book club\nYou left the perfect way at move 2" in out
    assert out.count("Moves 0, par 18") == 2


def test_the_map_is_drawn_at_the_start_and_follows_the_player(grue):
    first, _, second = grue("daily", "--date", "2026-12-27", typed="n\nmap").out.split("\n> ")[:3]
    rows = [re.search(r"(?m)^(.*)\n.*\| @", each)[1] for each in (first, second)]
    assert ["Aquarium *" in rows[0], "Promenade" in rows[1]] == [True, True]


def test_the_rules_and_a_bare_room_say_that_nothing_can_be_put_down_there(grue):
    out = grue("daily", "--date", "2026-12-27", typed="rules\ntake ring\nn\ndrop ring").out
    assert "Nothing can be put down in a room without a place for it" in out
    assert "This room has no place to put anything" in out


@pytest.mark.parametrize("date", ["2026-12-24", "1999-01-04", "9999-12-27"])
def test_an_export_passes_the_check_and_solves_to_par(grue, date):
    facts = json.loads(grue("daily", "--date", date, "--export", "day.toml", "--json").out)
    assert (list(facts), facts["date"]) == (["number", "date", "par"], date)
    assert grue("check", "day.toml").status == 0
    assert json.loads(grue("solve", "day.toml", "--json").out)["par"] == facts["par"]
    again = grue("daily", "--export", "day.toml")
    assert (again.status, "exists already" in again.err) == (1, True)


def test_with_no_date_it_is_todays(grue):
    before = datetime.now().astimezone().date()
    date = json.loads(grue("daily", "--json").out)["date"]
    assert date in (str(before), str(datetime.now().astimezone().date()))


@pytest.mark.parametrize("date", ["2027-02-30", "tomorrow", "20270101", ""])
def test_a_bad_date_is_named(grue, date):
    run = grue("daily", "--date", date)
    assert (run.status, f'"{date}" is not a date' in run.err) == (1, True)
