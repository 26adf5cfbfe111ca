"""/settings."""

from typing import Literal

from discord import app_commands

from bot.core.admin import Admin, NewsInvited, administer, set_language, show_settings
from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.events import announce
from bot.core.languages import language_meant, languages_like, own_name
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


async def _suggest_languages(_: Interaction, typed: str) -> Choices:
    codes = languages_like(typed)[:MOST_OPTIONS]
    return [app_commands.Choice(name=own_name(code), value=code) for code in codes]


@app_commands.command()
@app_commands.describe(
    timezone="Your city or country, or the time that it is for you now",
    news="Post the daily paper in this channel, or stop it",
    hour="When the paper is posted, from 0 to 23, in the server's time zone",
    language="The language of the paper, duels and all else that everybody sees",
)
@app_commands.autocomplete(timezone=_suggest_zones, language=_suggest_languages)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.default_permissions(manage_guild=True)
async def settings(
    interaction: Interaction,
    timezone: Typed | None = None,
    news: Literal["here", "off"] | None = None,
    hour: app_commands.Range[int, 0, 23] | None = None,
    language: Typed | None = None,
) -> None:
    """Start the game here, or set its time, language, paper, league, hunt, seasons and players."""

    async def step(admin: Admin) -> Card:
        zones = time_zones.meant(timezone, admin.now) if timezone else []
        await actions.set_clock(admin, zones[0] if len(zones) == 1 else None, hour)
        if language:
            await set_language(admin, language_meant(language))
        if news:
            await announce(admin.app, admin.transaction, NewsInvited(admin, news == "here"))
        if timezone and len(zones) != 1:
            return cards.time_question(admin, timezone, zones, is_starting=False)
        return await (cards.clock_card(admin) if timezone else show_settings.step(admin))

    answer(interaction, lambda request: administer(request, step))
