"""Each server's newspaper: where it is posted, how far it has got, and what is waiting for it."""

from dataclasses import dataclass
from datetime import date, tzinfo

from bot.core.reporting import Happening
from bot.store import servers
from bot.store.transaction import Transaction, Value
from game.news import Slot, caught_up
from game.server_time import date_at

SECONDS_STILL_NEWS = 7 * 86_400
MOST_FILED_READ = 500
"""Of each reporter's, the latest."""
LATEST_SOUND_TIME = 2**35


@dataclass(frozen=True)
class Paper:
    guild_id: int
    channel_id: int | None
    """None while it is off."""
    parent_channel: int | None
    next: Slot
    last: Slot | None
    """The latest that was sent for posting."""
    covered: float
    """What happened before this has been reported."""
    editions: int = 0

    async def save(self, transaction: Transaction) -> None:
        last = (self.last.day.toordinal(), self.last.time) if self.last else (None, None)
        await transaction.write(
            "INSERT OR REPLACE INTO newspapers (guild_id, channel_id, parent_channel, due_day, due,"
            " printed_day, printed, covered, editions) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(self.guild_id, self.channel_id, self.parent_channel),
            *(self.next.day.toordinal(), self.next.time, *last, self.covered, self.editions),
        )

    async def due(self, transaction: Transaction, now: float) -> Slot:
        return caught_up(self.next, now, await servers.clock(transaction, self.guild_id))


async def find(transaction: Transaction, guild_id: int, zone: tzinfo | None = None) -> Paper | None:
    """An edition whose date is not on record has that of its time, there or in that zone."""
    for (
        channel,
        parent,
        due_day,
        due,
        printed_day,
        printed,
        covered,
        editions,
    ) in await transaction.read(
        "SELECT channel_id, parent_channel, due_day, CAST(due AS REAL), printed_day,"
        " CAST(printed AS REAL), CAST(covered AS REAL), CAST(editions AS INTEGER)"
        " FROM newspapers WHERE guild_id = ?",
        guild_id,
    ):
        zone = zone or await servers.time_zone(transaction, guild_id)
        last = _slot(printed_day, printed, zone) if printed else None
        return Paper(guild_id, channel, parent, _slot(due_day, due, zone), last, covered, editions)
    return None


def _slot(ordinal: Value, time: float, zone: tzinfo) -> Slot:
    time = time if 0 < time < LATEST_SOUND_TIME else 0
    day = date_at(time, zone)
    if isinstance(ordinal, int) and abs(ordinal - day.toordinal()) <= 2:
        day = date.fromordinal(ordinal)
    return Slot(day, time)


async def running(transaction: Transaction, guild_id: int) -> Paper | None:
    paper = await find(transaction, guild_id)
    return paper if paper and paper.channel_id else None


async def filed(
    transaction: Transaction, guild_id: int, reporter: str, until: float
) -> list[Happening]:
    rows = await transaction.read(
        "SELECT happened, user_id, rival_id, subject, detail FROM happenings"
        " WHERE guild_id = ? AND reporter = ? AND happened BETWEEN ? AND ?"
        " ORDER BY happened DESC, rowid DESC LIMIT ?",
        *(guild_id, reporter, until - SECONDS_STILL_NEWS, until, MOST_FILED_READ),
    )
    return [Happening(*row) for row in reversed(rows)]


async def discard(transaction: Transaction, guild_id: int, until: float) -> None:
    statement = "DELETE FROM happenings WHERE guild_id = ? AND happened <= ?"
    await transaction.write(statement, guild_id, until)
