"""Where and when a server's league opens each week."""

from msgspec import Struct
from msgspec.structs import astuple

from bot.store.transaction import Transaction
from game.duels.modes import Mode
from game.tournaments.model import WEEK


class Weekly(Struct, frozen=True):
    guild_id: int
    channel_id: int
    mode: Mode
    weekday: int
    since: float
    """The next opens on the first such day after this."""
    league: int | None = None
    """The latest, whose members stay on."""

    async def save(self, transaction: Transaction) -> None:
        statement = "INSERT OR REPLACE INTO weekly_leagues VALUES (?, ?, ?, ?, ?, ?)"
        await transaction.write(statement, *astuple(self))


async def find(transaction: Transaction, guild_id: int) -> Weekly | None:
    for channel_id, mode, weekday, since, league in await transaction.read(
        "SELECT channel_id, mode, weekday, since, CAST(league AS INTEGER) FROM weekly_leagues"
        " WHERE guild_id = ?",
        guild_id,
    ):
        if mode in tuple(Mode) and weekday in range(WEEK) and isinstance(since, float):
            return Weekly(guild_id, channel_id, Mode(mode), weekday, since, league)
    return None


async def stop(transaction: Transaction, guild_id: int) -> None:
    await transaction.write("DELETE FROM weekly_leagues WHERE guild_id = ?", guild_id)
