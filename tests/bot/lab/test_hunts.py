import json

import pytest


def test_the_table_is_printed_for_people_and_for_scripts(grue):
    assert "Her Grace        bluffs     10" in grue("hunt", "--weeks", "1").out
    first, *rest = json.loads(grue("hunt", "--weeks", "1", "--json").out)["hunts"]
    assert list(first) == [
        "beast",
        "trick",
        "party",
        "marks",
        "alone",
        "readers",
        "at_random",
        "before_friday",
    ]
    assert len(rest) == 23


@pytest.mark.parametrize("option", ["--weeks", "--attendance"])
def test_a_figure_out_of_range_is_named(grue, option):
    assert f"{option} must be from 1 to" in grue("hunt", option, "0").err


def test_tuning_follows_the_attendance(grue):
    def third_marks(attendance):
        out = grue("hunt", "--tune", "--weeks", "1", "--attendance", attendance, "--json").out
        return [each["marks"][2] for each in json.loads(out)["hunts"]]

    assert all(map(int.__lt__, third_marks("1"), third_marks("40")))
