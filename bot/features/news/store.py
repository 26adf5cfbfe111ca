"""Each server's newspaper: where it is posted, how far it has got, and what is waiting for it."""

from collections.abc import AsyncIterator
from datetime import date, tzinfo

from msgspec import Struct
from msgspec.structs import replace

from bot.core.personal import PersonalData
from bot.core.reporting import Happening
from bot.store import servers
from bot.store.database import Store
from bot.store.transaction import Transaction, Value
from game.news import SECONDS_STILL_NEWS, Slot, caught_up, is_far_off
from game.server_time import date_at

MOST_FILED_READ = 500
"""Of each reporter's, the latest."""
LATEST_SOUND_TIME = 2**35


class Paper(Struct, frozen=True):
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

    def last_before(self, now: float) -> Slot | None:
        """The latest, unless a clock that was wrong dated it far in the future."""
        return None if self.last and is_far_off(self.last.time, now) else self.last


async def find(transaction: Transaction, guild_id: int, zone: tzinfo | None = None) -> Paper | None:
    """An edition whose date is not on record has that of its time, there or in that zone."""
    rows = await transaction.read(
        "SELECT channel_id, parent_channel, due_day, CAST(due AS REAL), printed_day,"
        " CAST(printed AS REAL), CAST(covered AS REAL), CAST(editions AS INTEGER)"
        " FROM newspapers WHERE guild_id = ?",
        guild_id,
    )
    for channel, parent, due_day, due, printed_day, printed, covered, editions in rows:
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


async def count_edition(transaction: Transaction, paper: Paper, until: float) -> Paper:
    """Once, so that neither its number nor its stories are printed again."""
    if paper.covered != until:
        paper = replace(paper, covered=until, editions=paper.editions + 1)
        await paper.save(transaction)
        await discard(transaction, paper.guild_id, until)
    return paper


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


async def _export(store: Store, player: int) -> AsyncIterator[object]:
    async with store.transaction() as transaction:
        rows = await transaction.read(
            "SELECT guild_id, reporter, happened FROM happenings WHERE ? IN (user_id, rival_id)",
            player,
        )
    for row in rows:
        yield dict(zip(("guild_id", "kind", "time"), row, strict=True))


async def _erase(transaction: Transaction, player: int, _: float) -> bool:
    for column in ("user_id", "rival_id"):
        await transaction.write(f"UPDATE happenings SET {column} = 0 WHERE {column} = ?", player)
    return False


PERSONAL_DATA = (
    PersonalData("happenings", ("user_id", "rival_id"), "waiting_for_the_news", _export, _erase),
)
