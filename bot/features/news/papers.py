"""Each server's newspaper: where it is posted, how far it has got, and what is waiting for it."""

from dataclasses import astuple, dataclass

from bot.core.reporting import Happening
from bot.store import servers
from bot.store.transaction import Transaction
from game.news import next_edition

SECONDS_STILL_NEWS = 7 * 86_400
MOST_FILED_READ = 500
"""Of each reporter's, the latest."""


@dataclass(frozen=True)
class Paper:
    guild_id: int
    channel_id: int | None
    """None while it is off."""
    parent_channel: int | None
    looked: float
    """The next edition is at the first hour after this."""
    printed: float | None
    covered: float
    """What happened before this has been reported."""
    editions: int = 0

    async def save(self, saves: Transaction) -> None:
        statement = "INSERT OR REPLACE INTO newspapers VALUES (?, ?, ?, ?, ?, ?, ?)"
        await saves.write(statement, *astuple(self))

    async def due(self, saves: Transaction, now: float) -> float:
        hour = await servers.hour(saves, self.guild_id)
        zone = await servers.time_zone(saves, self.guild_id)
        return next_edition(self.looked, self.printed, now, hour, zone)


async def find(saves: Transaction, guild_id: int) -> Paper | None:
    rows = await saves.read(
        "SELECT guild_id, channel_id, parent_channel, CAST(looked AS REAL), CAST(printed AS REAL),"
        " CAST(covered AS REAL), CAST(editions AS INTEGER) FROM newspapers WHERE guild_id = ?",
        guild_id,
    )
    return next((Paper(*row) for row in rows), None)


async def running(saves: Transaction, guild_id: int) -> Paper | None:
    paper = await find(saves, guild_id)
    return paper if paper and paper.channel_id else None


async def filed(saves: Transaction, guild_id: int, reporter: str, until: float) -> list[Happening]:
    rows = await saves.read(
        "SELECT happened, user_id, rival_id, subject, detail FROM happenings"
        " WHERE guild_id = ? AND reporter = ? AND happened BETWEEN ? AND ?"
        " ORDER BY happened DESC, rowid DESC LIMIT ?",
        *(guild_id, reporter, until - SECONDS_STILL_NEWS, until, MOST_FILED_READ),
    )
    return [Happening(*row) for row in reversed(rows)]


async def discard(saves: Transaction, guild_id: int, until: float) -> None:
    statement = "DELETE FROM happenings WHERE guild_id = ? AND happened <= ?"
    await saves.write(statement, guild_id, until)
