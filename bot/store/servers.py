"""Each server's own settings."""

from collections.abc import Iterable

from bot.store.sql import Sql


class Servers:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def duel_channels(self, guild_id: int) -> list[int]:
        """Empty means that every channel allows duels."""
        rows = await self._sql.read(
            "SELECT channel_id FROM duel_channels WHERE guild_id = ?", guild_id
        )
        return [channel_id for (channel_id,) in rows]

    async def set_duel_channels(self, guild_id: int, channel_ids: Iterable[int]) -> None:
        await self._sql.write("DELETE FROM duel_channels WHERE guild_id = ?", guild_id)
        for channel_id in channel_ids:
            await self._sql.write("INSERT INTO duel_channels VALUES (?, ?)", guild_id, channel_id)
