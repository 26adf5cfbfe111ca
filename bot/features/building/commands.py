"""The building slash commands. Each docstring is the description that Discord shows."""

from discord import app_commands

from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.visits import visit_command
from bot.features.building.actions import authoring, reviewing


@app_commands.command()
async def create(interaction: Interaction) -> None:
    """Add a room, a treasure, a person or a monster to the world."""
    visit_command(interaction, lambda visit: authoring.workshop.step(visit, 0))


@app_commands.command()
async def review(interaction: Interaction) -> None:
    """For the world's keepers: approve or return what players have made."""
    answer(interaction, reviewing.review.run)
