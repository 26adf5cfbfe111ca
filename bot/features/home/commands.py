"""/help, /today and /leaderboard."""

from discord import app_commands

from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.feature import FRONT_PAGE
from bot.core.visits import visit_command
from bot.features.home import actions


@app_commands.command(name="help")
async def how_to_play(interaction: Interaction) -> None:
    """How to play."""
    answer(interaction, lambda request: actions.read_help.run(request, FRONT_PAGE))


@app_commands.command()
async def today(interaction: Interaction) -> None:
    """See what is waiting for you today."""
    answer(interaction, lambda request: actions.show_today.run(request, 0))


@app_commands.command()
async def leaderboard(interaction: Interaction) -> None:
    """See this server's boards, and your place on them."""
    visit_command(interaction, actions.first_board)
