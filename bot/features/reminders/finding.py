"""What waits for a player, wherever they play, and the way to each thing from a DM."""

import zlib

from msgspec import Struct

from bot.core.app import App
from bot.core.inbox import Reader, Told, waiting_for
from bot.features.reminders import store
from bot.store import live_messages
from bot.store.transaction import Transaction


class Found(Struct, frozen=True):
    told: Told
    guild_id: int | None = None
    url: str | None = None
    """It leads into that server. Without one, the thing's own button works in a DM."""
    is_on_show: bool = False
    """Whether that leads to a message of its own, and not only to where the server plays."""

    @property
    def lapses(self) -> float | None:
        return self.told.lapses

    @property
    def gift(self) -> int | None:
        marks = ascii((_identity(self.told), self.told.serial))
        return zlib.crc32(marks.encode()) if self.told.is_from_a_friend else None


async def everywhere(app: App, player: int, guild_ids: list[int]) -> list[Found]:
    """In those servers and in DMs. What is the same in several places is found once."""
    found: list[Found] = []
    for guild_id in (*guild_ids, None):
        met = {_identity(each.told) for each in found}
        async with app.store.transaction() as transaction:
            for told in await waiting_for(Reader(app, transaction, player, guild_id)):
                if (guild_id and told.is_local) or _identity(told) not in met:
                    found.append(await _way_to(transaction, told, guild_id, guild_ids))
    return found


def _identity(told: Told) -> object:
    return told.button["custom_id"], told.shown_on


async def _way_to(
    transaction: Transaction, told: Told, guild_id: int | None, theirs: list[int]
) -> Found:
    """A link is best, since a button would put its own card in the reminder's place."""
    message = await live_messages.find(transaction, told.shown_on or 0)
    if message and message.url and message.guild_id in theirs:
        return Found(told, message.guild_id, message.url, is_on_show=True)
    if not (guild_id and told.is_local):
        return Found(told)
    channel_id = await store.usual_channel(transaction, guild_id)
    where = f"{guild_id}/{channel_id}" if channel_id else guild_id
    return Found(told, guild_id, f"https://discord.com/channels/{where}")
