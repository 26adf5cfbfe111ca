"""How friends hear of each other: a server's daily paper, and /leaderboard."""

from discord import app_commands

from bot.core import boards, today
from bot.core.app import Interaction
from bot.core.feature import Feature, actions_in
from bot.core.visits import visit_command
from bot.features.news import actions, cards, jobs, news, store


@app_commands.command()
async def leaderboard(interaction: Interaction) -> None:
    """See this server's boards, and your place on them."""
    visit_command(interaction, boards.first_board)


FEATURE = Feature(
    commands=(today.command, leaderboard),
    actions=actions_in(actions),
    jobs=(jobs.go_to_press,),
    live_messages=(cards.edition_message,),
    notices=(news.offered, news.stopped),
    listeners=(
        jobs.follow_the_clock,
        actions.hear_invitation,
        jobs.look_over,
        jobs.hear_refusal,
    ),
    settings=(cards.SETTING,),
    help=cards.HELP,
    personal_data=store.PERSONAL_DATA,
)
