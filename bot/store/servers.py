"""Each server's own settings."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from bot.store.transaction import Transaction


async def duel_channels(saves: Transaction, guild_id: int) -> list[int]:
    """Empty means that every channel allows duels."""
    rows = await saves.read("SELECT channel_id FROM duel_channels WHERE guild_id = ?", guild_id)
    return [channel_id for (channel_id,) in rows]


async def set_duel_channels(saves: Transaction, guild_id: int, channel_ids: Iterable[int]) -> None:
    await saves.write("DELETE FROM duel_channels WHERE guild_id = ?", guild_id)
    for channel_id in channel_ids:
        await saves.write("INSERT INTO duel_channels VALUES (?, ?)", guild_id, channel_id)


async def time_zone(saves: Transaction, guild_id: int | None) -> tzinfo:
    """UTC in a DM, if none has been chosen, or if the chosen one is no longer known."""
    for (name,) in await saves.read("SELECT name FROM time_zones WHERE guild_id = ?", guild_id):
        with suppress(ZoneInfoNotFoundError, ValueError):
            return ZoneInfo(name)
    return UTC


async def set_time_zone(saves: Transaction, guild_id: int, name: str) -> None:
    await saves.write("INSERT OR REPLACE INTO time_zones VALUES (?, ?)", guild_id, name)
