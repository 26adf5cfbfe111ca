"""The one card that the bot posts on being added to a server."""

from bot.core.app import App
from bot.core.events import ServerSeen, listener
from bot.core.posting import may_post
from bot.features.setup import cards
from bot.store import servers
from bot.store.transaction import Transaction

SECONDS_A_NEWCOMER = 86_400
"""A server is also new to a database that is new, or older than the list of servers."""


@listener(ServerSeen)
async def say_hello(app: App, transaction: Transaction, seen: ServerSeen) -> None:
    guild, now = app.client.get_guild(seen.guild_id), app.now()
    if not (seen.is_new and guild and (channel := guild.system_channel)):
        return
    joined = guild.me.joined_at
    if (
        joined
        and now - joined.timestamp() < SECONDS_A_NEWCOMER
        and may_post(app.client, guild.id, channel.id)
        and not await servers.has_started(transaction, guild.id)
    ):
        await cards.hello.post(transaction, guild.id, guild.id, guild.id, channel.id, now)
