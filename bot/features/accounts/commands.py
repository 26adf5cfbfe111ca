"""/privacy."""

from discord import app_commands

from bot.core.answering import answer
from bot.core.app import Interaction
from bot.features.accounts import actions


@app_commands.command()
async def privacy(interaction: Interaction) -> None:
    """See what is stored about you, get a copy, or delete it."""
    answer(interaction, actions.show_privacy.run)
