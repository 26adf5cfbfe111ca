"""/note. Its docstring is the description that Discord shows."""

import discord
from discord import app_commands

from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.people import user_of
from bot.core.visits import visit_command
from bot.features.notes import actions
from game.notes import LONGEST


@app_commands.command()
@app_commands.describe(
    text="What it says; if left out, a form opens",
    friend="The one friend who may read it; if left out, anybody in this server",
)
async def note(
    interaction: Interaction,
    text: app_commands.Range[str, 1, LONGEST] | None = None,
    friend: discord.User | None = None,
) -> None:
    """Leave a note in this room, for friends to find."""
    whom = user_of(friend) if friend else None
    if text:
        visit_command(interaction, lambda visit: actions.leave_here(visit, text, whom))
    else:
        answer(interaction, lambda request: actions.write_here(request, whom))
