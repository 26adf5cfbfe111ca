import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.downtime import Downtime

TIMES = st.integers(0, 60)


@pytest.mark.parametrize(
    ("outages", "due"),
    [
        ([], 20),
        ([(0, 10), (20, 30)], 20),
        ([(5, 12)], 22),
        ([(12, 15), (22, 30)], 31),
        ([(12, 18), (14, 16), (17, 19)], 27),
    ],
)
def test_only_time_lost_while_something_runs_is_given_back_and_only_once(outages, due):
    assert Downtime.of(outages).extended(10, 20) == due


@given(st.lists(st.tuples(TIMES, TIMES)), TIMES, st.integers(1, 30))
def test_whatever_is_lost_the_time_in_reach_is_what_was_promised(outages, since, promised):
    downtime = Downtime.of(outages)
    due = downtime.extended(since, since + promised)
    in_reach = [t for t in range(since, due) if not any(a <= t < b for a, b in outages)]
    assert len(in_reach) == promised == due - since - downtime.lost(since, due)
