"""/settings: a server's time zone, and which of its channels allow duels and shares."""

from collections.abc import Sequence
from datetime import datetime

from discord import app_commands

from bot.core.actions import action
from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.posting import mentions
from bot.core.request import Request
from bot.core.suggestions import Choices, Typed
from bot.features.accounts import time_zones
from bot.store import servers
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import MOST_OPTIONS, button, channel_menu
from bot.ui.markup import bold, small
from game.errors import Refusal


async def _suggest_zones(_: Interaction, typed: str) -> Choices:
    names = time_zones.suggest(typed)[:MOST_OPTIONS]
    return [app_commands.Choice(name=name, value=name) for name in names]


@app_commands.command(name="settings")
@app_commands.describe(timezone="Where midnight brings a new daily puzzle, such as Europe/London")
@app_commands.autocomplete(timezone=_suggest_zones)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.default_permissions(manage_guild=True)
async def command(interaction: Interaction, timezone: Typed | None = None) -> None:
    """Choose this server's time zone, and which channels allow duels and shares."""
    answer(interaction, lambda request: _show_settings(request, timezone))


@action("duel-channels")
async def choose_channels(request: Request) -> None:
    await _set_channels(request, request.chosen_channels)


@action("duels-everywhere")
async def allow_everywhere(request: Request) -> None:
    await _set_channels(request, [])


async def _show_settings(request: Request, typed_zone: str | None) -> None:
    guild_id = _managed_server(request)
    async with request.app.store.transaction() as saves:
        if typed_zone is not None:
            await servers.set_time_zone(saves, guild_id, time_zones.named(typed_zone))
        shown = await _settings_card(saves, guild_id, request.arrived)
    await request.show(shown)


async def _set_channels(request: Request, channels: Sequence[int]) -> None:
    guild_id = _managed_server(request)
    async with request.app.store.transaction() as saves:
        await servers.set_duel_channels(saves, guild_id, channels)
        shown = await _settings_card(saves, guild_id, request.arrived)
    await request.show(shown)


def _managed_server(request: Request) -> int:
    if request.guild_id is None or not request.interaction.permissions.manage_guild:
        raise Refusal("Settings are for members who can manage this server.")
    return request.guild_id


async def _settings_card(saves: Transaction, guild_id: int, now: float) -> Card:
    channels = await servers.duel_channels(saves, guild_id)
    zone = await servers.time_zone(saves, guild_id)
    return card(
        Colour.QUIET,
        lines(
            "## ⚙️ Settings",
            f"Duels and shares are allowed in {mentions(channels) or 'every channel'}.",
            small("Exploring and practice are private, and work everywhere."),
        ),
        row(channel_menu("Allow them only in…", choose_channels(), channels)),
        row(button("Allow them everywhere", allow_everywhere(), disabled=not channels)),
        lines(
            f"The time zone is {bold(str(zone))}, where it is "
            f"{datetime.fromtimestamp(now, zone):%H:%M on %A}.",
            small("The daily puzzle changes at midnight there. `/settings timezone` sets it."),
        ),
    )
