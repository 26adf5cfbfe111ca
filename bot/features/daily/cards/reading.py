"""What explains a puzzle: its picture and its rules before, and its solution after."""

from discord import ButtonStyle

from bot.core.feature import Help
from bot.features.daily import controls
from bot.features.daily.controls import day_of
from bot.ui import drawings
from bot.ui.cards import Card, Colour, Drawing, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.markup import bold, escape, small
from bot.ui.paging import reading
from game.daily import telling
from game.daily.dungeon import PRIZE, DungeonPosition
from game.daily.puzzle import Puzzle
from game.daily.review import Review, review
from game.daily.runs import Play
from game.language.speech import say, say_as, to_say
from game.words import capitalised


def _help() -> str:
    return lines(
        say(
            "One small dungeon a day, the same for everybody. "
            "Bring one treasure to one room in as few moves as you can."
        ),
        small(
            say(
                "Your first try counts if you finish before its board closes, "
                "next day at the server's hour."
            )
        ),
        small(say("Any other try is for fun, and still earns a ⭐ at par.")),
        small(
            say(
                "The week counts your best five days. "
                "The streak is the whole server's: one finisher keeps it."
            )
        ),
        small(say("It never touches your adventure.")),
    )


HELP = Help(
    5,
    to_say("🧩 The daily puzzle"),
    to_say("Five minutes, and the argument afterwards"),
    lambda _: _help(),
    lambda: (button(say_as("daily", "Puzzle"), controls.today()),),
    in_brief=to_say("🧩 **Solve** the day's puzzle, and compare. `/daily`"),
)


def picture(puzzle: Puzzle, position: DungeonPosition) -> Drawing:
    return drawings.dungeon(puzzle, position, lambda: _in_words(puzzle, position))


def _in_words(puzzle: Puzzle, position: DungeonPosition) -> str:
    """All that the picture shows. The room that they are in comes last, nearest the buttons."""
    rooms = sorted(puzzle.dungeon.rooms, key=lambda room: room == position.room)
    prize, goal = escape(puzzle.short_name(PRIZE)), bold(puzzle.rooms[puzzle.dungeon.goal])
    return lines(
        say("Bring {prize:the} to 🏁 {goal}.", prize=prize, goal=goal),
        *(_room(puzzle, position, room) for room in rooms),
        f"🎒 {escape(telling.backpack(puzzle, position))}",
    )


def _room(puzzle: Puzzle, position: DungeonPosition, room: int) -> str:
    marks = "📍 " * (room == position.room) + "🏁 " * (room == puzzle.dungeon.goal)
    ground = telling.ground(puzzle, position, room)
    ways = (telling.way(puzzle, position, room, each) for each in puzzle.dungeon.ways(room))
    return lines(
        f"{marks}{bold(puzzle.rooms[room])}" + (f": {escape(ground)}" if ground else ""),
        *(small(escape(capitalised(way))) for way in ways),
    )


def rules_card(puzzle: Puzzle, page: int, *, has_boards: bool) -> Card:
    day = day_of(puzzle.number)
    gates = (
        lines(f"{bold(fiction.label)}: {escape(puzzle.rule(gate))}", small(escape(fiction.text)))
        for gate, fiction in puzzle.fictions.items()
    )
    buttons = say("⇄ leaves the first thing and takes the second. A way with ✕ is shut.")
    points = (small(f"• {each}") for each in (*telling.how_to_play(), buttons))
    told = (
        lines(f"### {say('How to play')}", *points),
        rule(),
        lines(f"### {say('The gates')}", *gates),
    )
    ways_on = row(
        controls.back_to(puzzle.number),
        button(say_as("daily", "Board"), controls.board(day)) if has_boards else None,
        button(say("Archive"), controls.archive(day)),
    )
    shown = reading(told, page, [ways_on])
    turner = shown.turner(lambda to: controls.rules_page(day, to))
    return card(Colour.LAMP, *shown.items, turner, ways_on)


def solution_card(play: Play, first: bool, page: int) -> Card:
    day, looking_back = day_of(play.run.number), review(play)
    slip = looking_back.slip
    # Translators: in so many moves.
    heading = f"### {say('The solution, in {par}', par=play.puzzle.par)}"
    parting = escape(telling.parting(play, looking_back))
    ways_on = row(
        controls.back_to(play.run.number, first=first),
        button(say("Step through it"), controls.step(day, slip.number - 1 if slip else 0, first)),
    )
    shown = reading([_steps(looking_back)], page, (heading, parting, ways_on))
    turner = shown.turner(lambda to: controls.solution_page(day, first, to))
    return card(Colour.LAMP, heading, *shown.items, parting, turner, ways_on)


def _steps(review: Review) -> str:
    slip = review.slip.number if review.slip else None
    return lines(
        *(
            f"👉 {number} · {bold(step)}" if number == slip else small(f"{number} · {escape(step)}")
            for number, step in enumerate(review.solution, 1)
        )
    )


def step_card(play: Play, made: int, first: bool) -> Card:
    """The dungeon after so many moves of the solution."""
    day, puzzle, looking_back = day_of(play.run.number), play.puzzle, review(play)
    made, slip = min(made, puzzle.par), looking_back.slip
    position, is_last = looking_back.positions[made], made == puzzle.par
    return card(
        Colour.LAMP,
        f"### {say('After {made} of {par} moves', made=made, par=puzzle.par)}",
        picture(puzzle, position),
        lines(
            f"🏁 **{say('Solved')}**"
            if is_last
            else say("Next: {move}", move=bold(looking_back.solution[made])),
            small(say("You chose: {move}", move=escape(slip.made)))
            if slip and slip.number == made + 1
            else None,
        ),
        row(
            button(
                say_as("page", "Previous"),
                controls.step(day, max(0, made - 1), first),
                disabled=not made,
            ),
            button(
                say_as("page", "Next"),
                controls.step(day, made + 1, first),
                style=ButtonStyle.primary,
                disabled=is_last,
            ),
            button(say("Back"), controls.solution(day, first)),
        ),
    )
