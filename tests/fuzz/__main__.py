"""`make fuzz`. A case is known by its reader, seed and number, so any can be run again alone."""

import argparse
import contextlib
import random
import resource
import signal
import sys
import tempfile
import time
import traceback

from tests.fuzz.mangling import mangled
from tests.fuzz.readers import READERS

CPU_SECONDS_A_CASE = 2
MOST_MEMORY = 512 * 2**20
MOST_FAULTS_SHOWN = 3


class TooSlow(BaseException):
    """Not an Exception, which a reader might catch."""


def _too_slow(*_):
    raise TooSlow(f"It took over {CPU_SECONDS_A_CASE} s of CPU.")


def fuzz(name, seed, numbers):
    """Prints what came of it, and returns whether all was well."""
    reader, accepted, faults, slowest = READERS[name], 0, 0, 0
    for number in numbers:
        dice = random.Random(f"{name} {seed} {number}")
        text, began = mangled(dice, reader.samples, reader.longest), time.process_time()
        try:
            signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_A_CASE)
            try:
                accepted += reader.read(text, dice)
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
        except (Exception, TooSlow):
            if (faults := faults + 1) <= MOST_FAULTS_SHOWN:
                print(f"--only {name} --seed {seed} --first {number} --cases 1")
                print(f"{len(text)} characters: {text[:300]!a}\n{traceback.format_exc(-3)[-900:]}")
        slowest = max(slowest, time.process_time() - began)
    print(
        f"{name:15}{len(numbers):7} cases{accepted:7} accepted{faults:5} faults, "
        f"slowest {1000 * slowest:.0f} ms",
        flush=True,
    )
    return not faults


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=READERS, action="append")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--first", type=int, default=0, help="the number of the first case")
    parser.add_argument("--cases", type=int, default=10_000, help="for each reader")
    options = parser.parse_args(arguments)
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    signal.signal(signal.SIGPROF, _too_slow)
    numbers = range(options.first, options.first + options.cases)
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        results = [fuzz(name, options.seed, numbers) for name in options.only or READERS]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
