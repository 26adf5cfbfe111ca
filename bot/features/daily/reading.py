"""The cards that explain a puzzle: its rules before, and its solution after."""

from discord import ButtonStyle

from bot.core.panels import Panel
from bot.features.daily import links, opening, wording
from bot.features.daily.archive import show_archive
from bot.features.daily.days import number_of
from bot.features.daily.panels import daily_action
from bot.features.daily.runs import SavedRun
from bot.features.daily.standings import show_board
from bot.ui import drawings
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.controls import button
from bot.ui.markup import bold, escape, small
from game.daily import telling
from game.daily.review import review
from game.daily.runs import Play
from game.errors import Refusal

BUTTONS = "⇄ leaves the first thing and takes the second. A way with ✕ is shut."


@daily_action("daily-rules")
async def show_rules(panel: Panel, day: int) -> Card:
    run = await _opened(panel, day)
    return card(
        Colour.LAMP,
        lines("### The gates", wording.gates(run.play.puzzle)),
        rule(),
        lines("### How to play", *(small(f"• {each}") for each in (*telling.HOW_TO_PLAY, BUTTONS))),
        row(
            links.back_to(run.number),
            button("Board", show_board(day)) if panel.request.guild_id else None,
            button("Archive", show_archive(day)),
        ),
    )


@daily_action("daily-solution")
async def show_solution(panel: Panel, day: int, first: bool = False) -> Card:
    """For the latest run, or else the first."""
    play = await _ended(panel, day, first)
    looking_back = review(play)
    slip = looking_back.slip
    return card(
        Colour.LAMP,
        lines(f"### The solution, in {play.puzzle.par}", wording.solution(looking_back)),
        escape(telling.parting(play, looking_back)),
        row(
            links.back_to(number_of(day), first=first),
            button("Step through it", step_through(day, slip.number - 1 if slip else 0, first)),
        ),
    )


@daily_action("daily-step")
async def step_through(panel: Panel, day: int, made: int, first: bool = False) -> Card:
    """The dungeon after so many moves of the solution."""
    play = await _ended(panel, day, first)
    puzzle, looking_back = play.puzzle, review(play)
    made, slip = min(made, puzzle.par), looking_back.slip
    position, is_last = looking_back.positions[made], made == puzzle.par
    return card(
        Colour.LAMP,
        f"### After {made} of {puzzle.par} moves",
        drawings.dungeon(puzzle, position, lambda: wording.dungeon(puzzle, position)),
        lines(
            "🏁 **Solved**" if is_last else f"Next: {bold(looking_back.solution[made])}",
            small(f"You chose: {escape(slip.made)}") if slip and slip.number == made + 1 else None,
        ),
        row(
            button("Previous", step_through(day, max(0, made - 1), first), disabled=not made),
            button(
                "Next",
                step_through(day, made + 1, first),
                style=ButtonStyle.primary,
                disabled=is_last,
            ),
            button("Back", show_solution(day, first)),
        ),
    )


async def _ended(panel: Panel, day: int, first: bool) -> Play:
    play = (await _opened(panel, day, first)).play
    if not play.is_over:
        raise Refusal("The solution is for when your run is over.")
    return play


async def _opened(panel: Panel, day: int, first: bool = False) -> SavedRun:
    run = await opening.find_run(panel, number_of(day), first=first)
    if run is None:
        raise Refusal("That run is no longer on record.")
    return run
