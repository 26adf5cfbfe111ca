"""/daily."""

from typing import Literal

from discord import app_commands

from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.panels import Panel
from bot.features.daily import actions
from bot.features.daily.controls import day_of
from bot.features.daily.store.boards import today_for
from bot.ui.cards import Card
from game.daily.boards import Span

HIGHEST_NUMBER = 1_000_000


@app_commands.command(name="daily")
@app_commands.describe(
    number="An earlier puzzle, by its number", show="A board or the archive, instead of a puzzle"
)
async def command(
    interaction: Interaction,
    number: app_commands.Range[int, 1, HIGHEST_NUMBER] | None = None,
    show: Literal["board", "week", "archive"] | None = None,
) -> None:
    """Play today's puzzle: one small dungeon, the same for everybody."""

    async def step(panel: Panel) -> Card:
        if not (number or show):
            return await actions.open_today.step(panel)
        day = day_of(number or await today_for(panel))
        if show == "archive":
            return await actions.show_archive.step(panel, day, 0)
        if show:
            span = Span.WEEK if show == "week" else Span.DAY
            return await actions.show_board.step(panel, day, span, 0)
        return await actions.open_puzzle.step(panel, day)

    answer(interaction, lambda request: actions.show(request, step))
