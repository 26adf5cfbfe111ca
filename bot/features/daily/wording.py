"""A puzzle and a run, as markup."""

from bot.features.daily.days import dated
from bot.features.daily.records import Record
from bot.features.daily.runs import SavedRun
from bot.ui.cards import lines
from bot.ui.markup import bold, countdown, escape, small
from game.daily import telling
from game.daily.boards import Streak
from game.daily.dungeon import PRIZE, DungeonPosition
from game.daily.puzzle import Puzzle
from game.daily.review import CLOSER, TRAIL_KEY, Review, trail
from game.daily.runs import Play
from game.daily.timetable import Timetable
from game.words import capitalised, counted


def heading(run: SavedRun, kind: str) -> str:
    return lines(
        f"### 🧩 {escape(run.play.puzzle.title)}",
        small(f"Daily #{run.number} · {dated(run.number)} · {kind}"),
    )


def kind_of(run: SavedRun, timetable: Timetable, now: float, *, has_boards: bool) -> str:
    """Whether it counts here, and if not, why."""
    is_open = timetable.is_open(run.number, now)
    if not run.is_first:
        return "unranked replay"
    if not run.is_entered or not (is_open or run.play.is_over):
        return (
            "unranked" if now < timetable.closes(run.number) else "unranked: its board has closed"
        )
    if not has_boards or (run.play.is_over and not run.play.is_finished):
        return "first run"
    if run.play.is_over or now < timetable.ends(run.number):
        return "ranked"
    return f"ranked, and its board closes {countdown(timetable.closes(run.number))}"


def tally(play: Play) -> str:
    hints = len(play.run.hints)
    paid = f" (with {counted(hints, 'hint')})" if hints else ""
    return f"Moves **{play.score}**{paid} · Par **{play.puzzle.par}**"


def marks(play: Play) -> str:
    """The trail, with a key if the run strayed."""
    shown = trail(play)
    key = [f"{mark} {meaning}" for mark, meaning in TRAIL_KEY.items() if mark in shown]
    return lines(shown, small(" · ".join(key)) if shown.strip(CLOSER) else None)


def dungeon(puzzle: Puzzle, position: DungeonPosition) -> str:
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


def first_score(record: Record) -> str:
    return "not finished" if record.over_par is None else over_par(record.over_par)


def streak(streak: Streak, timetable: Timetable) -> str:
    if not streak.days:
        return small("One finisher a day would give this server a streak.")
    at_stake = None
    if streak.wanted is not None:
        closes = countdown(timetable.closes(streak.wanted))
        at_stake = small(f"It needs a finisher for #{streak.wanted}, which closes {closes}.")
    return lines(f"🔥 This server's streak: **{counted(streak.days, 'day')}**", at_stake)


def _room(puzzle: Puzzle, position: DungeonPosition, room: int) -> str:
    marks = "📍 " * (room == position.room) + "🏁 " * (room == puzzle.dungeon.goal)
    ground = telling.ground(puzzle, position, room)
    ways = (telling.way(puzzle, position, room, each) for each in puzzle.dungeon.ways(room))
    return lines(
        f"{marks}{bold(puzzle.rooms[room])}" + (f": {escape(ground)}" if ground else ""),
        *(small(escape(capitalised(way))) for way in ways),
    )
