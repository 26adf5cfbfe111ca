"""How the time to check a world grows with it: reading, validating and proving."""

import tempfile
import time
from pathlib import Path

from game.checking.proof import check_world
from game.fights import odds
from game.world.loading import BUNDLED_WORLD
from tests.benchmarks.reporting import report, report_ratio
from tests.support.large import as_toml, chained, divided, sprawl

MOST_TIMES = 15
MOST_BUNDLED_SECONDS = 2
ACT = 50
"""The rooms of the first act. A world may have 5,000, and gates add a few."""
FAMILIES = {
    "copies of the first act": lambda n: chained(n // ACT),
    "those copies with 3 gates on loops": lambda n: divided(chained(n // ACT), 3, max_load=100),
    "a random tree": sprawl,
    "that tree with 3 gates": lambda n: sprawl(n, gates=3),
    "that tree with 10 gates on loops": lambda n: divided(sprawl(n), 10, max_load=32),
}


async def checking(fraction):
    runs = max(1, round(3 * fraction))
    (seconds,) = _least_seconds(runs, BUNDLED_WORLD)
    target, met = f"under {MOST_BUNDLED_SECONDS} s", seconds < MOST_BUNDLED_SECONDS
    report("Checking the bundled world", f"{seconds:.2f} s of CPU", target, met)
    few = ACT * max(1, round(9 * fraction))
    for family, make in FAMILIES.items():
        small, large = _generated(make, runs, few, 10 * few)
        title = f"CPU to check {10 * few:,} rooms against {few:,}, as {family}"
        report_ratio(title, large, small, MOST_TIMES, "s")


def _generated(make, runs, *sizes):
    with tempfile.TemporaryDirectory() as folder:
        paths = {rooms: Path(folder, f"{rooms}.toml") for rooms in sizes}
        for rooms, path in paths.items():
            path.write_text(as_toml(make(rooms)), "utf-8")
        return _least_seconds(runs, *paths.values())


def _least_seconds(runs, *paths):
    """The paths take turns, so that a busy spell does not fall on only one."""
    rounds = [[_seconds(path) for path in paths] for _ in range(runs)]
    return [min(times) for times in zip(*rounds, strict=True)]


def _seconds(path):
    odds._race.cache_clear()  # A new process has worked out no odds yet.
    began = time.process_time()
    check_world(path)
    return time.process_time() - began
