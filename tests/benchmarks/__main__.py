import argparse
import asyncio
import os
import platform

from tests.benchmarks.figures import FIGURES, SMALLEST_FRACTION


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("--only", nargs="+", choices=FIGURES, default=list(FIGURES))
    parser.add_argument(
        "--fraction",
        type=float,
        default=1,
        help=f"shorten each run to this share, down to {SMALLEST_FRACTION}",
    )
    options = parser.parse_args()
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in options.only:
        asyncio.run(FIGURES[name](options.fraction))


if __name__ == "__main__":
    main()
