import json
import re

import pytest

from game.hunts.stock import usual_beasts
from game.hunts.weeks import TUNED_SIZES, health_for
from tests.support import ROOT


def test_the_table_is_printed_for_people_and_for_scripts(grue):
    assert "Her Grace        bluffs     10" in grue("hunt", "--weeks", "1").out
    first, *rest = json.loads(grue("hunt", "--weeks", "1", "--json").out)["hunts"]
    assert first.keys() == {"beast", "trick", "party", "health", "readers", "at_random"}
    assert len(rest) == 17


@pytest.mark.parametrize("option", ["--weeks", "--attendance"])
def test_a_figure_out_of_range_is_named(grue, option):
    assert f"{option} must be from 1 to" in grue("hunt", option, "0").err


def test_the_manuals_table_is_of_todays_beasts():
    manual = (ROOT / "docs" / "hunt.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\|.*`([a-z]+)` \| (\d+): .* (\d+): .* (\d+): .*\|$", manual)
    tricks = [beast.trick for beast in usual_beasts().values()]
    assert rows == [(t, *(str(health_for(t, n)) for n in TUNED_SIZES)) for t in tricks]
