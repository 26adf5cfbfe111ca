"""/settings: which of a server's channels allow duels."""

from collections.abc import Sequence

import discord

from bot.store.database import Transaction
from bot.ui.acts import Act
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import button, channel_menu
from bot.ui.markup import small
from bot.ui.request import Request
from game.errors import Refusal
from game.words import listed


async def show_settings(request: Request) -> None:
    guild_id = _managed_server(request)
    async with request.app.store.transaction() as saves:
        channels = await saves.servers.duel_channels(guild_id)
    await request.show(_settings_card(channels))


async def set_channels(request: Request, *channels: discord.abc.Snowflake) -> None:
    guild_id, ids = _managed_server(request), [channel.id for channel in channels]
    async with request.app.store.transaction() as saves:
        await saves.servers.set_duel_channels(guild_id, ids)
    await request.show(_settings_card(ids))


async def elsewhere_card(request: Request, saves: Transaction) -> Card | None:
    """Where to go instead, if this channel allows no duels. A thread follows its channel."""
    interaction = request.interaction
    allowed = (
        await saves.servers.duel_channels(interaction.guild_id) if interaction.guild_id else []
    )
    here = {interaction.channel_id, getattr(interaction.channel, "parent_id", None)}
    if not allowed or here.intersection(allowed):
        return None
    return card(
        Colour.QUIET,
        f"In this server, duels are held in {_mentions(allowed)}. `/practice` works anywhere.",
    )


def _managed_server(request: Request) -> int:
    interaction = request.interaction
    if interaction.guild_id is None or not interaction.permissions.manage_guild:
        raise Refusal("Settings are for members who can manage this server.")
    return interaction.guild_id


def _settings_card(channels: Sequence[int]) -> Card:
    return card(
        Colour.QUIET,
        lines(
            "## ⚙️ Settings",
            f"Duels are allowed in {_mentions(channels) or 'every channel'}.",
            small("Exploring and practice are private, and work everywhere."),
        ),
        row(channel_menu("Allow duels only in…", Act.DUEL_CHANNELS, channels)),
        row(button("Allow them everywhere", Act.DUELS_EVERYWHERE, disabled=not channels)),
    )


def _mentions(channels: Sequence[int]) -> str:
    return listed([f"<#{channel}>" for channel in channels])
