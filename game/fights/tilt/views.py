"""Exactly what a tilt's pictures show, as values to cache them by."""

from itertools import accumulate

from msgspec import Struct

from game.fights.tilt.analysis import analyse, points
from game.fights.tilt.rules import Pace, Pass, Position, Tilt


class TiltView(Struct, frozen=True):
    """The latest of these passes. With none, the knights are waiting."""

    passes: tuple[Pass, ...] = ()
    aftermath: bool = False
    """Shows how it ended, in place of the last blow."""

    @property
    def position(self) -> Position:
        return list(accumulate(self.passes, Position.after, initial=Position()))[-1]


class Blunder(Struct, frozen=True):
    number: int
    side: int
    points: int
    better: tuple[Pace, ...]


class AnalysisView(Struct, frozen=True):
    passes: tuple[Pass, ...]
    chances: tuple[int, ...]
    """The first knight's, out of 100: at the start, after each pass, and after a concession."""
    mistakes: frozenset[tuple[int, int]]
    """The number of the pass, and the side."""
    costliest: Blunder | None
    conceded_by: int | None = None


def tilt_view(tilt: Tilt, shown: int | None = None, *, aftermath: bool = False) -> TiltView:
    """After that many passes, or all. There is no aftermath until the last has been shown."""
    passes = tilt.passes[:shown]
    return TiltView(passes, aftermath and tilt.over and passes == tilt.passes)


def analysis_view(tilt: Tilt, conceded_by: int | None = None) -> AnalysisView:
    analysis = analyse(tilt)
    worst = analysis.costliest()
    conceded = () if conceded_by is None else (float(conceded_by == 1),)
    return AnalysisView(
        tilt.passes,
        tuple(map(_percentage, analysis.chances() + conceded)),
        frozenset((pick.number, side) for side in (0, 1) for pick in analysis.mistakes(side)),
        Blunder(worst.number, worst.side, points(worst.cost), worst.better) if worst else None,
        conceded_by,
    )


def _percentage(chance: float) -> int:
    """0 and 100 are kept for what is certain."""
    return points(chance) if chance in (0, 1) else min(max(points(chance), 1), 99)
