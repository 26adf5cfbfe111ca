"""Finds rows that SQLite takes for sound, but that the game cannot read."""

from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from typing import Any

from aiosqlite import Connection

from bot.store.schema import migrate, read_migrations
from bot.store.snapshots import snapshot
from bot.store.states import StateTable
from game.words import counted, listed

MOST_NAMED = 10


async def describe_damage(path: Path, tables: Sequence[StateTable[Any]]) -> str | None:
    """Completes a sentence that starts with the database's path. It reads every row."""
    async with snapshot(path) as copy:
        await migrate(copy, read_migrations())
        found = [row for table in tables async for row in _damaged_rows(copy, table)]
    if not found:
        return None
    named = found[:MOST_NAMED] + [f"{len(found) - MOST_NAMED} more"] * (len(found) > MOST_NAMED)
    return (
        f"has {counted(len(found), 'damaged row')}: {listed(named)}. Everybody else can play on. "
        "See Damage in docs/hosting.md for how to mend a row from a backup."
    )


async def _damaged_rows(copy: Connection, table: StateTable[Any]) -> AsyncIterator[str]:
    async with copy.execute(f"SELECT *, CAST(state AS BLOB) AS raw FROM {table.name}") as rows:
        columns = [name for name, *_ in rows.description]
        async for values in rows:
            row = dict(zip(columns, values, strict=True))
            if not table.is_sound(row["raw"], row["checksum"], row):
                yield f"{table.name} where {table.key_column} = {row[table.key_column]}"
