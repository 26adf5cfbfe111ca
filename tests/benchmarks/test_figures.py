"""Every benchmark still runs. What it measures is for `make bench` to judge."""

import re

import pytest

from tests.benchmarks.figures import FIGURES, SMALLEST_FRACTION


@pytest.mark.full
@pytest.mark.parametrize("name", FIGURES)
async def test_it_runs_and_prints_a_figure(name, capsys):
    await FIGURES[name](SMALLEST_FRACTION)
    assert re.search(r": .*\d", capsys.readouterr().out)
