from collections import Counter
from itertools import product

import pytest

from game.dice import SeededDice
from game.fights.tilt.matrix import solve
from game.fights.tilt.perfect import LEADS, STAMINAS, draw_pace, payoffs, perfect_mix, value
from game.fights.tilt.rules import PASSES, Pace, Position
from game.lab.tilt import scores
from tests.support.dice import ScriptedDice


@pytest.mark.parametrize(
    ("matrix", "worth", "mix"),
    [
        ([[0, -1, 1], [1, 0, -1], [-1, 1, 0]], 0, [1 / 3] * 3),
        ([[3, -1], [-2, 1]], 1 / 7, [3 / 7, 4 / 7]),
        ([[2, 3], [1, 9]], 2, [1, 0]),
        ([[1, 1], [1, 1], [0, 1]], 1, [0.5, 0.5, 0]),
        ([[4, 2, 7]], 2, [1]),
    ],
)
def test_small_games(matrix, worth, mix):
    assert solve(matrix) == (pytest.approx(worth), pytest.approx(mix))


@pytest.mark.parametrize(
    ("position", "score"),
    [((12, 12, 0, 0), 0.5), ((8, 12, 1, 1), 0.398638), ((3, 7, 2, 4), 0.5), ((6, 2, -1, 4), 1)],
)
def test_reference_values(position, score):
    assert value(Position(*position)) == pytest.approx(score, abs=5e-7)


def test_the_best_answer_to_a_random_rider():
    random = scores(lambda position, _: dict.fromkeys(position.paces, 1 / len(position.paces)))
    assert random.against_random == pytest.approx(0.5)
    assert 1 - random.against_best_answer == pytest.approx(0.856571, abs=5e-7)


@pytest.mark.full
def test_every_value_in_the_table_is_proved_by_a_pair_of_mixes():
    """Each side can make sure of its share, and only the paces of a mix do as well as it."""
    positions = [Position(*each) for each in product(STAMINAS, STAMINAS, LEADS, range(PASSES))]
    mixes = {position: perfect_mix(position) for position in positions}
    for position in positions:
        rivals = mixes[position.flipped]
        shares = [rivals.get(pace, 0) for pace in position.flipped.paces]
        assert abs(sum(shares) - 1) < 1e-12
        assert min(shares) >= 0
        assert abs(value(position) + value(position.flipped) - 1) < 1e-12
        for pace, row in zip(position.paces, payoffs(position), strict=True):
            loss = value(position) - sum(a * b for a, b in zip(row, shares, strict=True))
            assert abs(loss) < 1e-12 if pace in mixes[position] else loss > 1e-6, position


def test_paces_are_drawn_as_often_as_the_mix_says():
    mix, dice = perfect_mix(Position()), SeededDice(1)
    drawn = Counter(draw_pace(mix, dice) for _ in range(5000))
    assert {pace: count / 5000 for pace, count in drawn.items()} == pytest.approx(mix, abs=0.02)
    assert draw_pace(mix, ScriptedDice(0)) == Pace.WALK
    assert draw_pace(mix, ScriptedDice(10**9 - 1)) == Pace.GALLOP
