"""Finds rows that SQLite takes for sound, but that the game cannot read."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from bot.store.soundness import file_uri
from bot.store.states import StateTable
from game.words import counted, listed

MOST_NAMED = 10


def describe_damage(path: Path, options: str, tables: Sequence[StateTable[Any]]) -> str | None:
    """Completes a sentence that starts with the database's path. It reads every row."""
    with closing(sqlite3.connect(file_uri(path, options), uri=True)) as connection:
        connection.row_factory = sqlite3.Row
        connection.text_factory = lambda text: text.decode(errors="replace")
        found = [row for table in tables for row in _damaged_rows(connection, table)]
    if not found:
        return None
    named = found[:MOST_NAMED] + [f"{len(found) - MOST_NAMED} more"] * (len(found) > MOST_NAMED)
    return (
        f"has {counted(len(found), 'damaged row')}: {listed(named)}. Everybody else can play on. "
        "See Damage in docs/hosting.md for how to mend a row from a backup."
    )


def _damaged_rows(connection: sqlite3.Connection, table: StateTable[Any]) -> Iterator[str]:
    # An older format may lack the table, or its checksums.
    if not connection.execute(f"PRAGMA table_info({table.name})").fetchall():
        return
    for row in map(
        dict, connection.execute(f"SELECT *, CAST(state AS BLOB) AS raw FROM {table.name}")
    ):
        if not table.is_sound(row["raw"], row.get("checksum"), row):
            yield f"{table.name} where {table.key_column} = {row[table.key_column]}"
