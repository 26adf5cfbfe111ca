"""Solves a small game in which two players pick at once, and one's gain is the other's loss."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import dist, fsum, sqrt
from operator import mul

TOLERANCE = 1e-10
"""Scores this close are equal, and differ only by rounding."""

_Vector = Sequence[float]


def solve(payoffs: Sequence[_Vector]) -> tuple[float, list[float]]:
    """The most that the picker of rows can make sure of, and a mix of rows that does.

    Where several mixes do, this is the mean of the extreme ones. So a row is in it if it is in
    any perfect mix, and every other row loses something against the rival's.
    """
    columns = sorted(set(zip(*payoffs, strict=True)))
    sure_of = [
        (min(fsum(map(mul, mix, column)) for column in columns), mix)
        for mix in _corners(columns, len(payoffs))
    ]
    value = max(score for score, _ in sure_of)
    perfect: list[_Vector] = []
    for score, mix in sure_of:
        if score >= value - TOLERANCE and not any(_alike(mix, other) for other in perfect):
            perfect.append(mix)
    return value, [fsum(shares) / len(perfect) for shares in zip(*perfect, strict=True)]


def _corners(columns: Sequence[_Vector], height: int) -> Iterator[_Vector]:
    """Each mix of n rows that makes n columns pay alike. Every extreme perfect mix is one."""
    for size in range(1, height + 1):
        for rows in combinations(range(height), size):
            for first, *others in combinations(columns, size):
                gaps = [[other[row] - first[row] for row in rows] for other in others]
                weights = _perpendicular(gaps)
                total = fsum(weights)
                if abs(total) > TOLERANCE and all(each / total > TOLERANCE for each in weights):
                    mix = [0.0] * height
                    for row, weight in zip(rows, weights, strict=True):
                        mix[row] = weight / total
                    yield mix


def _perpendicular(vectors: list[list[float]]) -> list[float]:
    """The cross product of n vectors in n + 1 dimensions."""
    if not vectors:
        return [1.0]
    if len(vectors) == 1:
        return [vectors[0][1], -vectors[0][0]]
    minors = ([each[:at] + each[at + 1 :] for each in vectors] for at in range(len(vectors) + 1))
    return [
        (-1) ** at * fsum(map(mul, first, _perpendicular(rest)))
        for at, (first, *rest) in enumerate(minors)
    ]


def _alike(first: _Vector, second: _Vector) -> bool:
    return dist(first, second) < sqrt(TOLERANCE)
