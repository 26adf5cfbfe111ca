"""/help, /today and /leaderboard."""

from discord import app_commands

from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.visits import visit_command
from bot.features.home import actions, cards


@app_commands.command(name="help")
async def how_to_play(interaction: Interaction) -> None:
    """How to play."""
    visit_command(interaction, cards.help_card)


@app_commands.command()
async def today(interaction: Interaction) -> None:
    """See what is waiting for you today."""
    answer(interaction, lambda request: actions.show_today.run(request, 0))


@app_commands.command()
async def leaderboard(interaction: Interaction) -> None:
    """See this server's boards, and your place on them."""
    visit_command(interaction, actions.first_board)
