"""What players have told the keepers about creations. Who told them is never read back."""

import zlib
from dataclasses import dataclass

from bot.store.transaction import Transaction

MOST_READ_AT_ONCE = 5


@dataclass(frozen=True)
class Reports:
    """About one creation."""

    oldest: list[str]
    """The reasons that a keeper reads, and dismisses, together."""
    count: int

    @property
    def stamp(self) -> int:
        return zlib.crc32("\n".join(self.oldest).encode())


_OLDEST = "FROM reports WHERE contribution_id = ?1 ORDER BY sent, reason LIMIT ?2"


async def about(transaction: Transaction, contribution_id: int) -> Reports:
    statement = f"SELECT reason, count(*) OVER () {_OLDEST}"
    rows = await transaction.read(statement, contribution_id, MOST_READ_AT_ONCE)
    return Reports([reason for reason, _ in rows], rows[0][1] if rows else 0)


async def made_by(transaction: Transaction, player: int) -> dict[int, str]:
    """Reasons, by contribution."""
    statement = "SELECT contribution_id, reason FROM reports WHERE user_id = ?"
    return dict(await transaction.read(statement, player))


async def add(
    transaction: Transaction, contribution_id: int, player: int, reason: str, now: float
) -> None:
    """It replaces the player's earlier one."""
    statement = "INSERT OR REPLACE INTO reports VALUES (?, ?, ?, ?)"
    await transaction.write(statement, contribution_id, player, reason, now)


async def dismiss_oldest(transaction: Transaction, contribution_id: int) -> None:
    await transaction.write(
        f"DELETE FROM reports WHERE contribution_id = ?1 AND user_id IN (SELECT user_id {_OLDEST})",
        *(contribution_id, MOST_READ_AT_ONCE),
    )


async def close_all(transaction: Transaction, contribution_id: int) -> None:
    await transaction.write("DELETE FROM reports WHERE contribution_id = ?", contribution_id)
