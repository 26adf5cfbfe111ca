"""Random play, for property tests."""

from contextlib import suppress

from hypothesis import strategies as st

from game.dice import SeededDice
from game.errors import Refusal
from game.exploring import actions


def _fight(scene, number, seed):
    return actions.fight(scene, number, "Ada", SeededDice(seed))


MOVES = st.lists(
    st.tuples(st.just(actions.swap), st.integers(1, 3), st.integers(1, 4))
    | st.tuples(st.just(actions.go), st.integers(1, 3))
    | st.tuples(st.just(actions.travel), st.integers(0, 6))
    | st.tuples(st.just(_fight), st.integers(1, 2), st.integers(0, 99)),
    min_size=30,
    max_size=100,
)


def wander(scene, moves):
    for action, *numbers in moves:
        with suppress(Refusal):
            scene = action(scene, *numbers).scene
    return scene
