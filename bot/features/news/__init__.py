"""How friends hear of each other: a server's daily paper, and /leaderboard."""

from discord import app_commands

from bot.core import boards, today
from bot.core.app import Interaction
from bot.core.feature import Feature, Help, actions_in
from bot.core.visits import visit_command
from bot.features.news import invitations, personal, press
from bot.store.members import DAYS_LISTED
from game.news import PAPER

HELP = f"""\
📰 **{PAPER}** is this server's paper: one post a day, once an admin types `/settings news:here`.
-# It pings nobody and spoils nothing. `/privacy` keeps your name out of it.
🏆 **The boards** rank duels, exploring and the daily puzzle.
-# After {DAYS_LISTED} days away you drop off them, and you are back as soon as you play.
🏛️ **A season** of duels ends when an admin says, or monthly. The top three get a title, the table \
goes to the hall of fame, and ratings move halfway back to the start."""


@app_commands.command()
async def leaderboard(interaction: Interaction) -> None:
    """See this server's boards, and your place on them."""
    visit_command(interaction, boards.first_board)


FEATURE = Feature(
    commands=(today.command, leaderboard),
    actions=actions_in(invitations),
    jobs=(press.go_to_press,),
    live_messages=(press.edition_message,),
    notices=(invitations.offered, invitations.stopped),
    listeners=(
        press.follow_the_clock,
        invitations.hear_invitation,
        invitations.look_over,
        invitations.hear_refusal,
    ),
    settings=(invitations.SETTING,),
    help=Help(8, "📰 News and boards", "The daily paper, seasons and fame", lambda _: HELP),
    personal_data=personal.PERSONAL_DATA,
)
