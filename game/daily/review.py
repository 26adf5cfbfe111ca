"""Looking back on a run: how it could have gone, and what can be shared without spoiling it."""

from itertools import pairwise

from msgspec import Struct

from game.daily.dungeon import DungeonPosition
from game.daily.runs import Play
from game.language.speech import say_count, to_say

LONGEST_TRAIL = 12
CLOSER, A_LITTLE, NO_CLOSER = "🟩", "🔶", "❌"
TRAIL_KEY = {
    # Translators: these three say whether a move brought the goal any nearer.
    CLOSER: to_say("closer"),
    A_LITTLE: to_say("a little closer"),
    NO_CLOSER: to_say("no closer"),
}


class Slip(Struct, frozen=True):
    """The first move that did not get closer."""

    number: int
    """Counted from 1. The solution's step of this number is what was better."""
    made: str


class Review(Struct, frozen=True):
    solution: tuple[str, ...]
    """A step for each move of par. It is the run's own way for as long as that was perfect."""
    slip: Slip | None
    positions: tuple[DungeonPosition, ...]
    """The start, then where each step leads."""


def review(play: Play) -> Review:
    puzzle, moves = play.puzzle, play.run.moves
    kept = next((made for made, gain in enumerate(_gains(play)) if gain < 1), len(moves))
    parting = play.positions[kept]
    perfect = moves[:kept] + puzzle.distances.solution(parting)
    positions = tuple(puzzle.dungeon.replay(perfect))
    steps = tuple(map(puzzle.in_words, positions, perfect))
    slip = Slip(kept + 1, puzzle.in_words(parting, moves[kept])) if kept < len(moves) else None
    return Review(steps, slip, positions)


def trail(play: Play) -> str:
    """A mark for each move, or for each stretch of a longer run."""
    gains = _gains(play)
    marks = min(len(gains), LONGEST_TRAIL)
    ends = [len(gains) * mark // marks for mark in range(1, marks + 1)]
    return "".join(_mark(gains[start:end]) for start, end in pairwise([0, *ends]))


def share_line(play: Play) -> str:
    """As in "gRUe #12 · 17/14 · 1 hint", with the trail below it."""
    score = play.score if play.is_finished else "X"
    parts = [f"gRUe #{play.puzzle.number}", f"{score}/{play.puzzle.par}{' ⭐' * play.is_perfect}"]
    if hints := len(play.run.hints):
        parts.append(say_count("{count} hint", "{count} hints", hints))
    return f"{' · '.join(parts)}\n{trail(play)}".strip()


def _gains(play: Play) -> list[int]:
    """How much closer each move got."""
    distances = [play.puzzle.distances.to_goal(position) or 0 for position in play.positions]
    return [before - after for before, after in pairwise(distances)]


def _mark(gains: list[int]) -> str:
    return CLOSER if sum(gains) == len(gains) else A_LITTLE if sum(gains) > 0 else NO_CLOSER
