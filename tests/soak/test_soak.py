import sys

import pytest


@pytest.mark.full
@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_short_soak_with_every_kind_of_fault(tmp_path):
    from tests.soak.run import soak

    stage = await soak(tmp_path, seed=1, kills=3)
    assert stage.problems == []
    assert stage.tally["moves acknowledged"] > 50
    assert stage.tally["moves turned down"], "The disk was never full."
    assert stage.tally["interactions deferred"], "The database never stalled."
    assert stage.tally["gateway resumes"]
