"""/daily."""

from typing import Literal

from discord import app_commands

from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.panels import Panel
from bot.features.daily import panels, playing
from bot.features.daily.archive import show_archive
from bot.features.daily.boards import Span
from bot.features.daily.days import day_of, today_for
from bot.features.daily.standings import show_board
from bot.ui.cards import Card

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
            return await playing.open_today.step(panel)
        day = day_of(number or await today_for(panel))
        if show == "archive":
            return await show_archive.step(panel, day)
        if show:
            return await show_board.step(panel, day, Span.WEEK if show == "week" else Span.DAY)
        return await playing.open_puzzle.step(panel, day)

    answer(interaction, lambda request: panels.show(request, step))
