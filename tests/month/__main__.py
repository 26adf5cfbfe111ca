"""`python -m tests.month` plays the month, and prints the public messages and pings of each day."""

import argparse
import asyncio
import sys
import tempfile
from contextlib import nullcontext
from pathlib import Path

from tests.month.faults import FAULTS
from tests.month.model.checks import Disagreement
from tests.month.report import report
from tests.month.run import play_a_month


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.month", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--news", action="store_true", help="print every edition too")
    parser.add_argument("--fault", choices=FAULTS, help="break the bot, for the model to notice")
    options = parser.parse_args()
    fault = FAULTS[options.fault] if options.fault else nullcontext()
    with tempfile.TemporaryDirectory() as folder, fault:
        try:
            month = asyncio.run(play_a_month(Path(folder), options.seed))
        except Disagreement as error:
            sys.exit("\n".join([str(error), *error.__notes__]))
    print(*month.editions.values() if options.news else (), report(month), sep="\n\n")


if __name__ == "__main__":
    main()
