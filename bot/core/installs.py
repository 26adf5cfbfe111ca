"""Follows which servers the bot is in, and which channels they have. An outage is not a removal."""

import discord

from bot.core.app import App
from bot.core.events import ServerSeen, announce
from bot.store import servers

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


def invitation(client: discord.Client) -> str:
    """Following it again grants a server what is new."""
    return (
        f"https://discord.com/oauth2/authorize?client_id={client.application_id}"
        f"&scope=bot+applications.commands&permissions={PERMISSIONS.value}"
    )


async def take_stock(app: App) -> None:
    """On connecting. Discord lists a server that is having an outage too."""
    for guild in list(app.client.guilds):
        await seen(app, guild)
    async with app.store.transaction() as transaction:
        known = await servers.installations(transaction)
    gone = app.removed_from = known.keys() - {guild.id for guild in app.client.guilds}
    for guild_id in [each for each in gone if known[each]]:
        await removed(app, guild_id)


async def seen(app: App, guild: discord.Guild) -> None:
    """It has invited the bot, come back from an outage, or lost a channel."""
    async with app.store.transaction() as transaction:
        if app.client.get_guild(guild.id) is None:
            return
        is_new = await servers.note_presence(transaction, guild.id)
        channels = None if guild.unavailable else frozenset(each.id for each in guild.channels)
        await announce(app, transaction, ServerSeen(guild.id, is_new, channels))
    if app.removed_from:
        app.removed_from.discard(guild.id)
    await (app.outages.lose if guild.unavailable else app.outages.regain)(guild.id)


async def removed(app: App, guild_id: int) -> None:
    if app.removed_from is not None:
        app.removed_from.add(guild_id)
    await app.outages.lose(guild_id)
    async with app.store.transaction() as transaction:
        await servers.note_leaving(transaction, guild_id, app.now())
