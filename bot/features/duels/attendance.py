"""When each player was last at an unfinished duel, and whether they may be pinged."""

from bot.features.duels.stored import StoredDuel
from bot.store.transaction import Quick, Transaction
from game.duels.attendance import Attendance

_NOTE = (
    "INSERT INTO duel_attendance (user_id, duel, {0}) VALUES (?, ?, ?)"
    " ON CONFLICT (user_id, duel) DO UPDATE SET {0} = excluded.{0}"
)


async def of(saves: Transaction, duel_id: int, player: int) -> Attendance:
    rows = await saves.read(
        Quick("SELECT seen, pinged FROM duel_attendance WHERE user_id = ? AND duel = ?"),
        player,
        duel_id,
    )
    return Attendance(*rows[0]) if rows else Attendance()


async def note_visit(saves: Transaction, record: StoredDuel, player: int, now: float) -> None:
    if not record.duel.is_over:
        await saves.write(Quick(_NOTE.format("seen")), player, record.id, now)


async def note_ping(saves: Transaction, duel_id: int, player: int, now: float) -> None:
    await saves.write(Quick(_NOTE.format("pinged")), player, duel_id, now)


async def forget(saves: Transaction, record: StoredDuel) -> None:
    await saves.write(
        Quick("DELETE FROM duel_attendance WHERE user_id IN (?, ?) AND duel = ?"),
        *(*(side.id for side in record.duel.sides), record.id),
    )


async def takes_pings(saves: Transaction, player: int) -> bool:
    return not await saves.read(Quick("SELECT 1 FROM duel_pings_off WHERE user_id = ?"), player)


async def set_pings(saves: Transaction, player: int, *, wanted: bool) -> None:
    if wanted:
        await saves.write("DELETE FROM duel_pings_off WHERE user_id = ?", player)
    else:
        await saves.write("INSERT OR IGNORE INTO duel_pings_off VALUES (?)", player)
