"""A puzzle and a run, as markup."""

from bot.features.daily.days import dated
from bot.features.daily.runs import SavedRun
from bot.ui.cards import lines
from bot.ui.markup import bold, escape, small
from game.daily import telling
from game.daily.dungeon import PRIZE, Position
from game.daily.puzzle import Puzzle
from game.daily.review import TRAIL_KEY, Review, trail
from game.daily.runs import Play
from game.words import capitalised, counted


def heading(run: SavedRun) -> str:
    puzzle = run.play.puzzle
    standing = "" if run.is_ranked else " · unranked here" if run.is_first else " · unranked"
    return lines(
        f"### 🧩 {escape(puzzle.title)}",
        small(f"Daily #{run.number} · {dated(run.number)}{standing}"),
    )


def tally(play: Play) -> str:
    hints = len(play.run.hints)
    paid = f" (with {counted(hints, 'hint')})" if hints else ""
    return f"Moves **{play.score}**{paid} · Par **{play.puzzle.par}**"


def squares(play: Play) -> str:
    """The trail, with a key to its colours if the run strayed."""
    shown = trail(play)
    key = [f"{square} {meaning}" for square, meaning in TRAIL_KEY.items() if square in shown]
    return lines(shown, small(" · ".join(key)) if shown.strip("🟩") else None)


def dungeon(puzzle: Puzzle, position: Position) -> str:
    """All that the picture shows. The room that they are in comes last, nearest the buttons."""
    rooms = sorted(puzzle.dungeon.rooms, key=lambda room: room == position.room)
    return lines(
        f"Bring the {puzzle.short_name(PRIZE)} to 🏁 {bold(puzzle.rooms[puzzle.dungeon.goal])}.",
        *(_room(puzzle, position, room) for room in rooms),
        f"🎒 {escape(telling.backpack(puzzle, position))}",
    )


def gates(puzzle: Puzzle) -> str:
    return lines(
        *(
            lines(
                f"{bold(fiction.label)}: {escape(puzzle.rule(gate))}", small(escape(fiction.text))
            )
            for gate, fiction in puzzle.fictions.items()
        )
    )


def solution(review: Review) -> str:
    slip = review.slip.number if review.slip else None
    return lines(
        *(
            f"👉 {number} · {bold(step)}" if number == slip else small(f"{number} · {escape(step)}")
            for number, step in enumerate(review.solution, 1)
        )
    )


def over_par(moves: int) -> str:
    return f"+{moves}" if moves else "par"


def _room(puzzle: Puzzle, position: Position, room: int) -> str:
    marks = "📍 " * (room == position.room) + "🏁 " * (room == puzzle.dungeon.goal)
    ground = telling.ground(puzzle, position, room)
    ways = (telling.way(puzzle, position, room, each) for each in puzzle.dungeon.ways(room))
    return lines(
        f"{marks}{bold(puzzle.rooms[room])}" + (f": {escape(ground)}" if ground else ""),
        *(small(escape(capitalised(way))) for way in ways),
    )
