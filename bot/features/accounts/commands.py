"""/privacy and /settings."""

from typing import Literal

from discord import app_commands

from bot.core.admin import Admin, NewsInvited, administer, show_settings
from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.events import announce
from bot.core.suggestions import Choices, Typed
from bot.features.accounts import actions
from bot.ui.cards import Card
from bot.ui.controls import MOST_OPTIONS
from game import time_zones


@app_commands.command()
async def privacy(interaction: Interaction) -> None:
    """See what is stored about you, get a copy, or delete it."""
    answer(interaction, actions.show_privacy.run)


async def _suggest_zones(_: Interaction, typed: str) -> Choices:
    names = time_zones.suggest(typed)[:MOST_OPTIONS]
    return [app_commands.Choice(name=name, value=name) for name in names]


@app_commands.command()
@app_commands.describe(
    timezone="Where midnight brings a new daily puzzle, such as Europe/London",
    news="Post the daily paper in this channel, or stop it",
    hour="When the paper is posted, from 0 to 23, in the server's time zone",
)
@app_commands.autocomplete(timezone=_suggest_zones)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.default_permissions(manage_guild=True)
async def settings(
    interaction: Interaction,
    timezone: Typed | None = None,
    news: Literal["here", "off"] | None = None,
    hour: app_commands.Range[int, 0, 23] | None = None,
) -> None:
    """Choose this server's channels, time zone, news and seasons, and restrict players."""

    async def step(admin: Admin) -> Card:
        await actions.set_clock(admin, timezone, hour)
        if news:
            await announce(admin.app, admin.transaction, NewsInvited(admin, news == "here"))
        return await show_settings.step(admin)

    answer(interaction, lambda request: administer(request, step))
