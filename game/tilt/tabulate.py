"""Solves every position, from the last pass back. `python -m game.tilt.tabulate` saves them."""

from functools import cache
from itertools import product

from game.fights.tilt import PASSES, Position
from game.tilt._matrix import solve
from game.tilt.perfect import LEADS, STAMINAS, VALUES, payoffs

_HEADING = """\
# The first knight's score under perfect play. Written by: python -m game.tilt.tabulate
# In each block, rows are that knight's stamina from 0 up, and columns are the rival's.
"""


def _table() -> str:
    @cache
    def worth(position: Position) -> float:
        return position.score if position.ending else solve(payoffs(position, worth))[0]

    lines = [_HEADING]
    for ridden, lead in product(range(PASSES), LEADS):
        lines.append(f"# Ridden {ridden}, lead {lead}")
        for stamina in STAMINAS:
            scores = (worth(Position(stamina, rival, lead, ridden)) for rival in STAMINAS)
            lines.append(" ".join(f"{round(score, 14):.14g}" for score in scores))
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    VALUES.write_text(_table(), "utf-8")
