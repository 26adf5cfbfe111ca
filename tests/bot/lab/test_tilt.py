import json
from itertools import pairwise

import pytest

from game.fights.tilt.knights import LADDER
from game.lab import tilt as scoring
from tests.support import FIXTURES

PINNED = {
    "tilt --position 8 12 1 1": (FIXTURES / "tilt-position.txt").read_text("utf-8"),
    "tilt --knights": (FIXTURES / "tilt-knights.txt").read_text("utf-8"),
}


@pytest.mark.parametrize("command", PINNED)
def test_the_figures_that_are_printed(grue, command):
    assert grue(*command.split()).out == PINNED[command]


def test_both_scores_rise_along_the_ladder_to_perfection():
    rows = [line.rsplit(maxsplit=3) for line in PINNED["tilt --knights"].splitlines()[1:]]
    assert [row[0] for row in rows] == [rider.name for rider in LADDER]
    for column in (2, 3):
        assert all(float(low[column]) < float(high[column]) for low, high in pairwise(rows))
    assert rows[-1][3] == "0.500000"


def test_the_knights_as_json(grue, monkeypatch):
    monkeypatch.setattr(scoring, "LADDER", LADDER[:1])  # The whole ladder takes seconds.
    assert json.loads(grue("tilt", "--knights", "--json").out)["knights"] == [
        {
            "name": "Ulrich von Liechtenstein",
            "against_random": pytest.approx(0.344173, abs=5e-7),
            "against_best_answer": 0,
        }
    ]


def test_json_starts_from_the_opening(grue):
    answer = json.loads(grue("tilt", "--json").out)
    assert answer["value"] == 0.5
    assert list(answer["mix"]) == ["walk", "trot", "canter", "gallop"]
    assert sum(answer["mix"].values()) == pytest.approx(1)


def test_a_finished_tilt_has_a_value_and_no_mix(grue):
    position = ("--position", 4, 4, -3, 5)
    assert json.loads(grue("tilt", *position, "--json").out) == {"value": 0, "mix": {}}
    assert "over: the rival has won" in grue("tilt", *position).out


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("13 12 0 0", 1, "STAMINA must be from 0 to 12, not 13"),
        ("12 -1 0 0", 1, "RIVAL must be from 0 to 12, not -1"),
        ("1 1 4 5", 1, "LEAD must be from -3 to 3, not 4"),
        ("1 1 0 8", 1, "RIDDEN must be from 0 to 7, not 8"),
        ("8 8 -2 1", 1, "needs RIDDEN to be at least 2, not 1"),
        ("8 8 one 1", 2, "invalid int value"),
        ("8 8 1", 2, "expected 4 arguments"),
        ("8 8 1 1 --knights", 2, "not allowed with"),
    ],
)
def test_impossible_input_is_explained(grue, arguments, status, said):
    run = grue("tilt", "--json", "--position", *arguments.split())
    assert (run.status, run.out) == (status, "")
    assert said in run.err
