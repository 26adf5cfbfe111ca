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


async def of(saves: Transaction, duel_id: int) -> list[Ping]:
    rows = await saves.read(Quick("SELECT * FROM duel_pings WHERE duel = ?"), duel_id)
    return [Ping(*row) for row in rows]


async def put(saves: Transaction, ping: Ping) -> None:
    statement = Quick("INSERT OR REPLACE INTO duel_pings VALUES (?, ?, ?, ?)")
    await saves.write(statement, *vars(ping).values())


async def remove(saves: Transaction, ping: Ping) -> None:
    statement = Quick("DELETE FROM duel_pings WHERE duel = ? AND since = ?")
    await saves.write(statement, ping.duel, ping.since)


async def are_wanted(saves: Transaction, player: int) -> bool:
    return not await saves.read(Quick("SELECT 1 FROM duel_pings_off WHERE user_id = ?"), player)


async def set_wanted(saves: Transaction, player: int, *, wanted: bool) -> None:
    if wanted:
        await saves.write("DELETE FROM duel_pings_off WHERE user_id = ?", player)
    else:
        await saves.write("INSERT OR IGNORE INTO duel_pings_off VALUES (?)", player)
