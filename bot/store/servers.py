"""Each server's own settings."""

from collections.abc import Iterable

from bot.store.transaction import Transaction


async def duel_channels(saves: Transaction, guild_id: int) -> list[int]:
    """Empty means that every channel allows duels."""
    rows = await saves.read("SELECT channel_id FROM duel_channels WHERE guild_id = ?", guild_id)
    return [channel_id for (channel_id,) in rows]


async def set_duel_channels(saves: Transaction, guild_id: int, channel_ids: Iterable[int]) -> None:
    await saves.write("DELETE FROM duel_channels WHERE guild_id = ?", guild_id)
    for channel_id in channel_ids:
        await saves.write("INSERT INTO duel_channels VALUES (?, ?)", guild_id, channel_id)
