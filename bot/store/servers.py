"""Each server's own settings, whether the bot is in it, and forgetting one."""

from collections.abc import Iterable
from datetime import UTC, tzinfo

from bot.store import jobs
from bot.store.transaction import Quick, Transaction, Value
from game.server_time import DEFAULT_HOUR, Clock, zone_named


async def duel_channels(transaction: Transaction, guild_id: int) -> list[int]:
    """Empty means that every channel allows duels."""
    rows = await transaction.read(
        Quick("SELECT channel_id FROM duel_channels WHERE guild_id = ?"), guild_id
    )
    return [channel_id for (channel_id,) in rows]


async def set_duel_channels(
    transaction: Transaction, guild_id: int, channel_ids: Iterable[int]
) -> None:
    await transaction.write("DELETE FROM duel_channels WHERE guild_id = ?", guild_id)
    for channel_id in channel_ids:
        await transaction.write("INSERT INTO duel_channels VALUES (?, ?)", guild_id, channel_id)


async def clock(transaction: Transaction, guild_id: int | None) -> Clock:
    statement = Quick("SELECT time_zone, hour FROM servers WHERE guild_id = ?")
    return next(
        (stored_clock(*row) for row in await transaction.read(statement, guild_id)), Clock()
    )


def stored_clock(zone: Value, hour: Value) -> Clock:
    sound = hour if isinstance(hour, int) and hour in range(24) else DEFAULT_HOUR
    return Clock(stored_zone(zone), sound)


async def time_zone(transaction: Transaction, guild_id: int | None) -> tzinfo:
    return (await clock(transaction, guild_id)).zone


def stored_zone(name: Value) -> tzinfo:
    return zone_named(str(name)) if name else UTC


async def set_time_zone(transaction: Transaction, guild_id: int, name: str) -> None:
    await _set(transaction, guild_id, "time_zone", name)


async def hour(transaction: Transaction, guild_id: int | None) -> int:
    """Of the news, and of whatever else happens once a day."""
    return (await clock(transaction, guild_id)).hour


async def set_hour(transaction: Transaction, guild_id: int, chosen: int) -> None:
    await _set(transaction, guild_id, "hour", chosen)


async def language(transaction: Transaction, guild_id: int) -> str | None:
    statement = Quick("SELECT language FROM servers WHERE guild_id = ? AND language NOTNULL")
    return next((str(code) for (code,) in await transaction.read(statement, guild_id)), None)


async def set_language(transaction: Transaction, guild_id: int, code: str) -> None:
    await _set(transaction, guild_id, "language", code)


async def has_started(transaction: Transaction, guild_id: int) -> bool:
    """Whether it has set any part up. A paper leaves its row when it is turned off."""
    parts = "newspapers", "weekly_leagues", "weekly_hunts", "monthly_seasons"
    statement = " UNION ALL ".join(f"SELECT 1 FROM {each} WHERE guild_id = ?1" for each in parts)
    return bool(await transaction.read(Quick(statement), guild_id))


async def last_active(transaction: Transaction, guild_id: int) -> float | None:
    active = await _get(transaction, guild_id, "active")
    return active if isinstance(active, float) and active > 0 else None


async def note_interest(transaction: Transaction, guild_id: int, now: float) -> None:
    """Turning something on ends a lull, as play does."""
    await _set(transaction, guild_id, "active", now)


async def installations(transaction: Transaction) -> dict[int, bool]:
    """Each server that the bot has been in, and whether it still is."""
    rows = await transaction.read(
        "SELECT guild_id, is_installed FROM servers WHERE is_installed NOTNULL"
    )
    return {guild_id: bool(is_installed) for guild_id, is_installed in rows}


async def note_presence(transaction: Transaction, guild_id: int) -> bool:
    """Returns whether the server is new to the bot."""
    before = await _get(transaction, guild_id, "is_installed")
    if not before:
        await _set(transaction, guild_id, "is_installed", True)
    return before is None


async def note_leaving(transaction: Transaction, guild_id: int, now: float) -> None:
    await _set(transaction, guild_id, "is_installed", False)
    await _set(transaction, guild_id, "active", now)


async def _get(transaction: Transaction, guild_id: int | None, column: str) -> Value:
    rows = await transaction.read(f"SELECT {column} FROM servers WHERE guild_id = ?", guild_id)
    return rows[0][0] if rows else None


async def _set(transaction: Transaction, guild_id: int, column: str, value: Value) -> None:
    await transaction.write(
        f"INSERT INTO servers (guild_id, {column}) VALUES (?1, ?2)"
        f" ON CONFLICT (guild_id) DO UPDATE SET {column} = ?2",
        *(guild_id, value),
    )


async def without_the_bot(transaction: Transaction, now: float) -> dict[int, float]:
    """When each was last active. One from before that was noted is counted from now."""
    await transaction.write("UPDATE servers SET active = ? WHERE active IS NULL", now)
    return dict(
        await transaction.read("SELECT guild_id, active FROM servers WHERE is_installed IS NOT 1")
    )


async def forget(transaction: Transaction, guild_id: int, job_kinds: Iterable[str]) -> None:
    """It goes by the schema, so no table is missed. Triggers take the rows that hang on these."""
    for (table,) in await transaction.read(
        "SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"
        " WHERE tables.type = 'table' AND columns.name = 'guild_id'"
    ):
        await transaction.write(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
    await transaction.write("DELETE FROM notices WHERE user_id = -?", guild_id)
    for kind in job_kinds:
        await jobs.cancel(transaction, kind, guild_id)
