"""One player's attempt at one puzzle."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from game.daily.calendar import puzzle_numbered
from game.daily.dungeon import Direction, DungeonPosition, Go, Lock, Move
from game.daily.puzzle import compass
from game.daily.translating import in_language
from game.daily.worlds import scene_at
from game.errors import Refusal
from game.exploring import actions
from game.exploring.events import LikeForLike, Outcome
from game.exploring.scene import Scene
from game.language.speech import any_of, say

HINT_COST = 2
MOST_MOVES = 200


class Run(Struct, frozen=True):
    """As it is saved."""

    number: int
    moves: tuple[Move, ...] = ()
    hints: tuple[int, ...] = ()
    """For each that was paid for, how many moves had been made."""
    gave_up: bool = False


class Play:
    """Where a run stands. What changes it returns a new one, or raises `Refusal`."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.puzzle = in_language(puzzle_numbered(run.number))

    @cached_property
    def positions(self) -> list[DungeonPosition]:
        """The start, then the position after each move."""
        return self.puzzle.dungeon.replay(self.run.moves)

    @property
    def position(self) -> DungeonPosition:
        return self.positions[-1]

    @cached_property
    def scene(self) -> Scene:
        return scene_at(self.puzzle, self.position)

    @property
    def score(self) -> int:
        """Moves, with the cost of hints. This is what is held against par."""
        return len(self.run.moves) + HINT_COST * len(self.run.hints)

    @property
    def is_untouched(self) -> bool:
        return self.run == Run(self.run.number)

    @property
    def is_finished(self) -> bool:
        return self.puzzle.dungeon.is_solved(self.position)

    @property
    def over_par(self) -> int | None:
        """None unless it is finished."""
        return self.score - self.puzzle.par if self.is_finished else None

    @property
    def is_perfect(self) -> bool:
        return self.over_par == 0

    @property
    def is_over(self) -> bool:
        """Finished, given up, or out of moves."""
        return self.is_finished or self.run.gave_up or len(self.run.moves) >= MOST_MOVES

    @property
    def hint(self) -> Move | None:
        """The next best move, if it has been paid for in this position."""
        paid = (_gist(self.positions[made]) for made in self.run.hints)
        if self.is_over or _gist(self.position) not in paid:
            return None
        return self.puzzle.distances.best_moves(self.position)[0]

    def move(self, move: Move) -> tuple["Play", Outcome]:
        """The adventure's own actions judge it, and say what happened."""
        self._check_not_over()
        if isinstance(move, Go):
            ways = list(self.puzzle.dungeon.ways(self.position.room))
            if move.direction not in ways:
                tried, others = compass(move.direction), any_of(list(map(compass, ways)))
                raise Refusal(
                    say(
                        "No way leads {direction}. You can go {directions}.",
                        direction=tried,
                        directions=others,
                    )
                )
            self._check_lock(move.direction)
            outcome = actions.go(self.scene, ways.index(move.direction) + 1)
        else:
            outcome = actions.swap(self.scene, move.slot, move.place)
            if any(isinstance(event, LikeForLike) for event in outcome.events):
                raise Refusal(say("That would be lint for lint, and you have grown fond of yours."))
        return Play(replace(self.run, moves=(*self.run.moves, move))), outcome

    def ask_for_hint(self) -> "Play":
        """Afterwards `hint` has it."""
        self._check_not_over()
        if self.hint:
            return self
        return Play(replace(self.run, hints=(*self.run.hints, len(self.run.moves))))

    def give_up(self) -> "Play":
        self._check_not_over()
        return Play(replace(self.run, gave_up=True))

    def _check_lock(self, direction: Direction) -> None:
        """In the adventure a lock is a riddle, but here nothing is hidden."""
        puzzle, gate = self.puzzle, self.puzzle.dungeon.ways(self.position.room)[direction].gate
        if isinstance(gate, Lock) and not puzzle.dungeon.lets_through(gate, self.position):
            need = say(
                "You need to be carrying {key}, once.", key=puzzle.things[gate.treasure].name
            )
            raise Refusal(f"{puzzle.fictions[gate].text} {need}")

    def _check_not_over(self) -> None:
        if self.is_finished:
            raise Refusal(say("You have finished this try."))
        if self.run.gave_up:
            raise Refusal(say("You gave up on this try."))
        if self.is_over:
            raise Refusal(say("This try has used all {most} of its moves.", most=MOST_MOVES))


def check_possible(run: Run) -> None:
    """Raises `ValueError` for a run that nobody could have played."""
    dungeon = puzzle_numbered(run.number).dungeon
    position = dungeon.start
    for move in run.moves:
        if dungeon.is_solved(position) or move not in dungeon.moves(position):
            raise ValueError("That move could not have been made.")
        position = dungeon.after(position, move)
    if not all(0 <= made <= len(run.moves) for made in run.hints):
        raise ValueError("That hint could not have been given.")


def _gist(position: DungeonPosition) -> tuple[object, ...]:
    """Which slot holds what makes no difference. The ground says what is carried."""
    return position.room, position.ground, position.unlocked
