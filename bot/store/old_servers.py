"""Everything that is kept about a server, for when it is to be kept no longer."""

from collections.abc import Iterable

from bot.store import jobs
from bot.store.transaction import Transaction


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
