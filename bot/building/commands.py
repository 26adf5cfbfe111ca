"""The building slash commands. Each docstring is the description that Discord shows."""

from discord import app_commands

from bot.building import authoring, reviewing
from bot.exploring.commands import show
from bot.ui.request import Commands, Interaction, answer


@app_commands.command()
async def create(interaction: Interaction) -> None:
    """Add a room, a treasure, a person or a monster to the world."""
    show(interaction, authoring.workshop)


@app_commands.command()
async def review(interaction: Interaction) -> None:
    """For the world's keepers: approve or return what players have made."""
    answer(interaction, reviewing.for_keepers(reviewing.show_shelf).handler)


COMMANDS: Commands = (create, review)
ROUTES = authoring.ROUTES | reviewing.ROUTES
