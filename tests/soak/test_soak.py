import sys

import pytest


@pytest.mark.full
@pytest.mark.skipif(sys.platform != "linux", reason="needs fork and prlimit")
async def test_a_short_soak_with_every_kind_of_fault(tmp_path):
    from tests.soak.run import soak

    stage = await soak(tmp_path, seed=1, kills=4)
    assert stage.problems == []
    assert sum(n for name, n in stage.tally.items() if name.endswith(" acknowledged")) > 50
    assert any(n for name, n in stage.tally.items() if "turned down" in name), "No disk was full."
    assert stage.tally["interactions deferred"], "The database never stalled."
    assert stage.tally["gateway resumes"]
    assert stage.tally["outages of hours, alive but cut off"]
