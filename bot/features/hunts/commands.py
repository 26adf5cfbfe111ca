"""/hunt."""

from typing import Literal

from discord import app_commands

from bot.core.actions import show_plain
from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.panels import Panel
from bot.features.hunts import actions
from bot.ui.cards import Card


@app_commands.command(name="hunt")
@app_commands.describe(show="What is known of the beast, or your trophies, instead of the hunt")
async def command(
    interaction: Interaction, show: Literal["notes", "trophies"] | None = None
) -> None:
    """Hunt this week's great beast with your friends, two minutes a day."""

    async def read(panel: Panel) -> Card:
        if show == "trophies":
            return await actions.show_trophies.step(panel, 0)
        saved = await actions.this_week(panel.request, panel.transaction)
        return await actions.show_notes.step(panel, saved.id, 0)

    if show:
        answer(interaction, lambda request: show_plain(request, read))
    else:
        answer(interaction, actions.post_or_open)
