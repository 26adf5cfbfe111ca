from math import sqrt
from statistics import fmean, pstdev

import pytest

from tests.support.exact import figures


def assert_matches(forecast, fights):
    """The wins, draws and mean length of these fights are within sampling error of the forecast."""
    samples = [[fight.winner == winner for fight in fights] for winner in (0, 1, None)]
    samples.append([len(fight.rounds) for fight in fights])
    for sample, expected in zip(samples, figures(forecast), strict=True):
        error = pstdev(sample) / sqrt(len(sample)) + 1 / len(sample)
        assert fmean(sample) == pytest.approx(expected, abs=3.5 * error)
