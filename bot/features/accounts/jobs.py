"""Forgetting the deleted among a server's channels for public play, and telling its admins."""

from bot.core.admin import open_settings
from bot.core.app import App
from bot.core.events import ServerSeen, listener
from bot.core.inbox import Reader, Told, notice
from bot.core.request import admins_of
from bot.store import servers
from bot.store.transaction import Transaction
from bot.ui.controls import button
from game.language.speech import say


@listener(ServerSeen)
async def forget_the_deleted(app: App, transaction: Transaction, seen: ServerSeen) -> None:
    chosen = await servers.duel_channels(transaction, seen.guild_id)
    if seen.channels is not None and not seen.channels.issuperset(chosen):
        left = seen.channels.intersection(chosen)
        await servers.set_duel_channels(transaction, seen.guild_id, left)
        if not left:
            await none_left().send(transaction, admins_of(seen.guild_id), app.now())


@notice("duel-channels-gone")
async def none_left(reader: Reader) -> Told | None:
    if await servers.duel_channels(reader.transaction, reader.guild_id or 0):
        return None
    return Told(
        say("For admins: the channel for duels has been deleted, so they are allowed everywhere."),
        button(say("Settings"), open_settings(), emoji="⚙️"),
    )
