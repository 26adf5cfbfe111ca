"""What is stored about a player, how each table's share is erased, and their copy of it all."""

import io
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence

from msgspec import Struct

from bot.store.database import Store
from bot.store.transaction import Transaction

Exporter = Callable[[Store, int], AsyncIterator[object]]
"""Yields what JSON can hold, from short transactions. No token, secret or other player's id."""

Eraser = Callable[[Transaction, int, float], Awaitable[bool]]
"""Takes the player and when they asked. It does a bounded piece, and says whether more remains."""

MOST_BYTES = 3 * 2**20
"""In a file. Well inside Discord's usual limit, and all that is held in memory at once."""


class PersonalData(Struct, frozen=True):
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


async def export_files(
    store: Store, kinds: Sequence[PersonalData], player: int, most_bytes: int = MOST_BYTES
) -> AsyncIterator[bytes]:
    """JSON documents. A list that outgrows one goes on under the same name in the next."""
    opening = f'{{"user_id": "{player}"'.encode()
    text = io.BytesIO()  # Its value is handed over without a copy.
    text.write(opening)
    for kind in kinds:
        heading = f',\n"{kind.label}": ['.encode()
        text.write(heading)
        separator = b"\n"
        async for item in kind.export(store, player):
            entry = json.dumps(item, default=_readable).encode()
            # Room is left for the headings of any lists that follow, empty as they may be.
            if text.tell() + len(entry) > most_bytes - 64 * len(kinds):
                text.write(b"]}\n")
                yield text.getvalue()
                text, separator = io.BytesIO(), b"\n"
                text.write(opening + heading)
            text.write(separator + entry)
            separator = b",\n"
        text.write(b"]")
    text.write(b"}\n")
    yield text.getvalue()


def _readable(damaged: bytes) -> str:
    return damaged.decode(errors="replace")


PERSONAL_DATA = (
    own_rows("titles", "titles", "title, earned, worn"),
    own_rows("explorers", "explorer", "state"),
    own_rows("members", "servers", "guild_id, name, room, arrived, played, score"),
    own_rows("notices", "inbox", "notice, sent"),
    own_rows("live_messages", "panels_playing", "kind, channel_id, since", "viewer_id"),
    own_rows("damaged_rows", "damaged_records", "source, set_aside, state"),
)
