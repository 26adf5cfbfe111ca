"""Prints a volume: python -m game.lab.puzzles MONDAY WEEKS"""

import argparse
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise
from random import Random

from game.daily.calendar import number_on, volumes
from game.daily.dungeon import Forbids, HeldBy, MaxLoad, Needs
from game.daily.lines import read_line, write_line
from game.daily.puzzle import Puzzle
from game.daily.themes import load_theme, theme_ids
from game.lab.puzzles.breeding import breed
from game.lab.puzzles.dressing import dress, titled
from game.lab.puzzles.standards import WEEK, likeness

# Left to itself, breeding favours some kinds, so each day is bound to have one of these.
_FEATURED = (Forbids, Needs, MaxLoad, HeldBy, Forbids)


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


def fill_weeks(first: int, weeks: int, earlier: Sequence[Puzzle]) -> Iterator[Puzzle]:
    """From a Monday's number, which seeds its week. None is like an earlier one, even in title."""
    themes = theme_ids()
    seen = {likeness(puzzle.dungeon) for puzzle in earlier}
    titles = [puzzle.title for puzzle in earlier]
    for monday in range(first, first + 7 * weeks, 7):
        random = Random(monday)
        for number, (standard, par) in enumerate(zip(WEEK, _pars(random), strict=True), monday):
            featured = _FEATURED[(number - 1) % len(_FEATURED)]
            while likeness(dungeon := breed(standard, par, featured, random)) in seen:
                pass
            # Dressing has dice of its own, so that a change to a theme moves no wall.
            wardrobe, theme = Random(f"dress {number}"), load_theme(themes[number % len(themes)])
            puzzle = titled(dress(number, par, dungeon, theme, wardrobe), titles, wardrobe)
            seen.add(likeness(dungeon))
            titles.append(puzzle.title)
            yield puzzle


def _pars(random: Random) -> list[int]:
    while True:
        pars = [random.choice(standard.par) for standard in WEEK]
        if all(today < tomorrow for today, tomorrow in pairwise(pars)):
            return pars


if __name__ == "__main__":
    main()
