"""The pings that are to come or still on show, and who has turned them off."""

from dataclasses import dataclass, field

from bot.store.transaction import Quick, Transaction


@dataclass(frozen=True)
class Ping:
    duel: int
    since: float
    """When the pick that it is for began."""
    token: str | None = field(default=None, repr=False)
    """Of the press that began it."""
    message_id: int | None = None
    """Once it has been sent."""


async def of(transaction: Transaction, duel_id: int) -> list[Ping]:
    rows = await transaction.read(Quick("SELECT * FROM duel_pings WHERE duel = ?"), duel_id)
    return [Ping(*row) for row in rows]


async def put(transaction: Transaction, ping: Ping) -> None:
    statement = Quick("INSERT OR REPLACE INTO duel_pings VALUES (?, ?, ?, ?)")
    await transaction.write(statement, *vars(ping).values())


async def remove(transaction: Transaction, ping: Ping) -> None:
    statement = Quick("DELETE FROM duel_pings WHERE duel = ? AND since = ?")
    await transaction.write(statement, ping.duel, ping.since)


async def are_wanted(transaction: Transaction, player: int) -> bool:
    return not await transaction.read(
        Quick("SELECT 1 FROM duel_pings_off WHERE user_id = ?"), player
    )


async def set_wanted(transaction: Transaction, player: int, *, wanted: bool) -> None:
    if wanted:
        await transaction.write("DELETE FROM duel_pings_off WHERE user_id = ?", player)
    else:
        await transaction.write("INSERT OR IGNORE INTO duel_pings_off VALUES (?)", player)
