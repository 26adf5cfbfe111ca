"""Fills whole weeks. Each week's dice are seeded by its number."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from game.daily.dungeon import Forbids, HeldBy, MaxLoad, Needs
from game.daily.generator.breeding import breed
from game.daily.generator.dressing import dress, titled
from game.daily.generator.standards import WEEK, likeness
from game.daily.puzzle import Puzzle
from game.daily.themes import load_theme, theme_ids

# Left to itself, breeding favours some kinds, so each day is bound to have one of these.
_FEATURED = (Forbids, Needs, MaxLoad, HeldBy, Forbids)


def fill_weeks(first: int, weeks: int, earlier: Sequence[Puzzle] = ()) -> Iterator[Puzzle]:
    """From a Monday's number. None is like an earlier puzzle, or shares its title."""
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
