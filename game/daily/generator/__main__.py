"""Prints a volume: python -m game.daily.generator MONDAY WEEKS"""

import argparse
from datetime import date

from game.daily.calendar import number_on, volumes
from game.daily.generator.volume import fill_weeks
from game.daily.lines import read_line, write_line


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Print a volume of the daily puzzle's calendar.")
    parser.add_argument("monday", type=date.fromisoformat, help="its first day, as YYYY-MM-DD")
    parser.add_argument("weeks", type=int)
    options = parser.parse_args(arguments)
    if options.monday.weekday():
        parser.error(f"{options.monday} is a {options.monday:%A}; a volume begins on a Monday.")
    if options.weeks < 1:
        parser.error("a volume has at least one week.")
    first = number_on(options.monday)
    earlier = [
        read_line(line, number)
        for start, lines in volumes().items()
        for number, line in enumerate(lines, start)
        if number < first
    ]
    for puzzle in fill_weeks(first, options.weeks, earlier):
        print(write_line(puzzle), flush=True)


if __name__ == "__main__":
    main()
