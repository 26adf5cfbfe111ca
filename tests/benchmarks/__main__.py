import argparse
import asyncio
import os
import platform

from tests.benchmarks.figures import FIGURES


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("--only", nargs="+", choices=FIGURES, default=list(FIGURES))
    parser.add_argument(
        "--fraction", type=float, default=1, help="shorten each run to this share, such as 0.1"
    )
    options = parser.parse_args()
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in options.only:
        asyncio.run(FIGURES[name](options.fraction))


if __name__ == "__main__":
    main()
