import argparse
import asyncio
import math
import shutil
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path

from tests.soak.run import soak


def show_progress(deadline, stage):
    if (kills := stage.tally["faults: SIGKILLs"]) % 10 == 0:
        latest = f", of which the latest is: {stage.problems[-1]}" if stage.problems else ""
        print(f"{kills} kills, {len(stage.problems)} problems{latest}", flush=True)
    return time.monotonic() > deadline


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--minutes", type=float, default=math.inf, help="stop killing after this")
    options = parser.parse_args()
    folder, began = Path(tempfile.mkdtemp(prefix="grue-soak-")), time.monotonic()
    progress = partial(show_progress, began + 60 * options.minutes)
    stage = asyncio.run(soak(folder, options.seed, options.kills, progress))
    for name, count in sorted(stage.tally.items()):
        print(f"{count:>8,} {name}")
    for problem, count in Counter(stage.problems).items():
        print(f"PROBLEM: {problem}" + f" ({count} times)" * (count > 1))
    print(
        f"Seed {options.seed}: {len(stage.problems)} problems in {time.monotonic() - began:.0f} s."
    )
    if stage.problems:
        sys.exit(f"The database and the log are in {folder}.")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
