"""/settings."""

from typing import Literal

from discord import app_commands

from bot.core.admin import Admin, NewsInvited, administer, show_settings
from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.events import announce
from bot.core.suggestions import Choices, Typed
from bot.features.setup import actions, cards
from bot.ui.cards import Card
from bot.ui.controls import MOST_OPTIONS
from game import time_zones


async def _suggest_zones(interaction: Interaction, typed: str) -> Choices:
    now = interaction.client.app.now()
    return [
        app_commands.Choice(name=f"{name} · {cards.time_in(zone, now)}", value=zone)
        for name, zone in time_zones.suggest(typed)[:MOST_OPTIONS]
    ]


@app_commands.command()
@app_commands.describe(
    timezone="Your city or country, or the time that it is for you now",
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
    """Start the game here, or change its time, paper, league, hunt, seasons and players."""

    async def step(admin: Admin) -> Card:
        zones = time_zones.meant(timezone, admin.now) if timezone else []
        await actions.set_clock(admin, zones[0] if len(zones) == 1 else None, hour)
        if news:
            await announce(admin.app, admin.transaction, NewsInvited(admin, news == "here"))
        if timezone and len(zones) != 1:
            return cards.time_question(admin, timezone, zones, is_starting=False)
        return await (cards.clock_card(admin) if timezone else show_settings.step(admin))

    answer(interaction, lambda request: administer(request, step))
