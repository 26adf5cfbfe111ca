"""Finds rows that SQLite takes for sound but the game cannot read, and sets them aside."""

import re
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from typing import Any

from aiosqlite import Connection

from bot.store.copies import snapshot
from bot.store.schema import migrate, read_migrations
from bot.store.states import STATE, StateTable
from bot.store.transaction import Transaction, Value
from game.words import counted, listed

MOST_NAMED = 10


async def among(
    transaction: Transaction, table: StateTable[Any], where: str, *values: Value
) -> list[int]:
    """The keys of those that are damaged."""
    statement = f"SELECT {table.key_column}, {STATE} FROM {table.name} WHERE {where}"
    return [
        row[0] for row in await transaction.read(statement, *values) if table.decode(*row) is None
    ]


async def owned_by(transaction: Transaction, table: StateTable[Any], player: int) -> list[int]:
    return await among(transaction, table, f"{table.owner_column} = ?", player)


async def set_aside_own(
    transaction: Transaction, table: StateTable[Any], player: int, now: float
) -> None:
    for key in await owned_by(transaction, table, player):
        await set_aside(transaction, table, key, now)


async def set_aside(transaction: Transaction, table: StateTable[Any], key: int, now: float) -> None:
    """One with no owner loses every name and id, since no deletion could find it again."""
    where = f"FROM {table.name} WHERE {table.key_column} = ?"
    for owner, state in await transaction.read(
        f"SELECT {table.owner_column}, CAST(state AS BLOB) {where}", key
    ):
        await transaction.write(
            "INSERT INTO damaged_rows VALUES (NULL, ?, ?, ?, ?, ?)",
            *(table.name, key, owner, now, _nameless(table, state) if owner is None else state),
        )
    await transaction.write(f"DELETE {where}", key)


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


def _nameless(table: StateTable[Any], state: bytes) -> bytes:
    """Damage can move a name anywhere, so only field names and short numbers are kept."""
    fields = {name.encode() for name in table.field_names}
    return re.sub(
        rb'[^\[\]{}",:.]+',
        lambda m: m[0] if m[0] in fields or re.fullmatch(rb"-?[0-9]{1,3}|null", m[0]) else b"?",
        state,
    )
