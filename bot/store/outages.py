"""When the game could not be reached, and when it last could."""

from collections import defaultdict

from bot.store.transaction import Quick, Transaction

EVERYWHERE = 0
"""In place of a server."""

ByServer = defaultdict[int, dict[float, float | None]]
"""The end of each outage, by its beginning. One that goes on has none."""


async def every(transaction: Transaction) -> ByServer:
    found: ByServer = defaultdict(dict)
    for guild_id, began, ended in await transaction.read(
        "SELECT guild_id, CAST(began AS REAL), CAST(ended AS REAL) FROM outages"
    ):
        found[guild_id][began] = ended
    return found


async def put(transaction: Transaction, guild_id: int, began: float, ended: float | None) -> None:
    await transaction.write(
        "INSERT OR REPLACE INTO outages VALUES (?, ?, ?)", guild_id, began, ended
    )


async def remove(transaction: Transaction, guild_id: int, began: float) -> None:
    await transaction.write("DELETE FROM outages WHERE guild_id = ? AND began = ?", guild_id, began)


async def last_beat(transaction: Transaction) -> float | None:
    ((beat,),) = await transaction.read("SELECT max(CAST(beat AS REAL)) FROM heartbeat")
    return None if beat is None else float(beat)


async def note_beat(transaction: Transaction, now: float) -> None:
    await transaction.write(Quick("INSERT OR REPLACE INTO heartbeat VALUES (1, ?)"), now)
