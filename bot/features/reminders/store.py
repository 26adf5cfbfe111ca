"""Each player's reminder, and the servers that it looks in."""

from collections.abc import AsyncIterator

from bot.core.personal import PersonalData, own_rows
from bot.store import jobs, members
from bot.store.database import Store
from bot.store.states import STATE, StateTable
from bot.store.transaction import Quick, Transaction
from game.reminders import Reminder

JOB = "remind"
REMINDERS = StateTable("reminders", "user_id", Reminder, owner_column="user_id")


async def find(transaction: Transaction, player: int) -> Reminder | None:
    """A damaged one is off, and choosing again replaces it."""
    statement = Quick(f"SELECT user_id, {STATE} FROM reminders WHERE user_id = ?")
    return next((REMINDERS.decode(*row) for row in await transaction.read(statement, player)), None)


async def put(transaction: Transaction, player: int, reminder: Reminder) -> None:
    statement = Quick("INSERT OR REPLACE INTO reminders VALUES (?, ?, ?)")
    await transaction.write(statement, player, *REMINDERS.encode(reminder))


async def unanswered(transaction: Transaction) -> list[int]:
    """Those who have not played since their last one."""
    rows = await transaction.read(f"SELECT user_id, {STATE} FROM reminders")
    return [row[0] for row in rows if (each := REMINDERS.decode(*row)) and each.ignored]


async def servers_of(transaction: Transaction, player: int, now: float) -> list[int]:
    """Where they are still counted as playing, latest first."""
    rows = await transaction.read(
        "SELECT guild_id FROM members WHERE user_id = ? AND played >= ? ORDER BY played DESC",
        *(player, members.listed_since(now)),
    )
    return [guild_id for (guild_id,) in rows]


async def likely_zone(transaction: Transaction, player: int) -> str | None:
    """That of the server where they last played, among those that have chosen one."""
    rows = await transaction.read(
        "SELECT time_zone FROM members JOIN servers USING (guild_id)"
        " WHERE user_id = ? AND time_zone NOTNULL ORDER BY played DESC LIMIT 1",
        player,
    )
    return next((str(zone) for (zone,) in rows), None)


async def usual_channel(transaction: Transaction, guild_id: int) -> int | None:
    """The paper's, or else that of the latest game that is on show."""
    ((channel_id,),) = await transaction.read(
        "SELECT coalesce((SELECT channel_id FROM newspapers WHERE guild_id = ?1),"
        " (SELECT channel_id FROM live_messages WHERE guild_id = ?1 AND viewer_id IS NULL"
        " ORDER BY since DESC LIMIT 1))",
        guild_id,
    )
    return int(channel_id) if channel_id else None


async def _export_the_job(store: Store, player: int) -> AsyncIterator[object]:
    async with store.transaction() as transaction:
        job = await jobs.find(transaction, JOB, player)
    if job:
        yield {"due": job.due}


async def _cancel_the_job(transaction: Transaction, player: int, _: float) -> bool:
    await jobs.cancel(transaction, JOB, player)
    return False


PERSONAL_DATA = (
    own_rows("reminders", "reminder", "state"),
    PersonalData("jobs", (), "next_reminder", _export_the_job, _cancel_the_job),
)
