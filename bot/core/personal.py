"""What a feature stores about a player, and how it is copied and erased."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass

from bot.store.database import Store
from bot.store.transaction import Transaction

Exporter = Callable[[Store, int], AsyncIterator[object]]
"""Yields what JSON can hold, from short transactions. No token, secret or other player's id."""

Eraser = Callable[[Transaction, int, float], Awaitable[bool]]
"""Takes the player and when they asked. It does a bounded piece, and says whether more remains."""


@dataclass(frozen=True)
class PersonalData:
    table: str
    player_columns: tuple[str, ...]
    label: str
    """Its name in a player's copy."""
    export: Exporter
    erase: Eraser


def own_rows(table: str, label: str, columns: str, player_column: str = "user_id") -> PersonalData:
    """For a table in which a player has few rows, which are theirs alone."""
    theirs = f"FROM {table} WHERE {player_column} = ?"

    async def export(store: Store, player: int) -> AsyncIterator[object]:
        async with store.transaction() as transaction:
            rows = await transaction.read(f"SELECT {columns} {theirs}", player)
        for row in rows:
            yield (
                as_json(row[0])
                if columns == "state"
                else dict(zip(columns.split(", "), row, strict=True))
            )

    async def erase(transaction: Transaction, player: int, _: float) -> bool:
        await transaction.write(f"DELETE {theirs}", player)
        return False

    return PersonalData(table, (player_column,), label, export, erase)


def as_json(state: str) -> object:
    try:
        return json.loads(state)
    except ValueError:
        return {"damaged": state}
