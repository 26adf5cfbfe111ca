"""Bars, reports and finds. Contributions are in `bot.store`, since the terminal reads them too."""

import zlib

from msgspec import Struct
from msgspec.structs import replace

from bot.core.personal import own_rows
from bot.store import contributions
from bot.store.transaction import EVERYBODY, Transaction
from game.building.contribution import disown
from game.errors import Refusal
from game.language.speech import (
    say,
)
from game.world.things import NO_CREDIT

MOST_READ_AT_ONCE = 5
_OLDEST = "FROM reports WHERE contribution_id = ?1 ORDER BY sent, reason LIMIT ?2"


class Reports(Struct, frozen=True):
    """What players have told the keepers about one creation. Who told them is never read back."""

    oldest: list[str]
    """The reasons that a keeper reads, and dismisses, together."""
    count: int

    @property
    def stamp(self) -> int:
        return zlib.crc32("\n".join(self.oldest).encode())


async def reports_about(transaction: Transaction, contribution_id: int) -> Reports:
    statement = f"SELECT reason, count(*) OVER () {_OLDEST}"
    rows = await transaction.read(statement, contribution_id, MOST_READ_AT_ONCE)
    return Reports([reason for reason, _ in rows], rows[0][1] if rows else 0)


async def reports_by(transaction: Transaction, player: int) -> dict[int, str]:
    """Reasons, by contribution."""
    statement = "SELECT contribution_id, reason FROM reports WHERE user_id = ?"
    return dict(await transaction.read(statement, player))


async def add_report(
    transaction: Transaction, contribution_id: int, player: int, reason: str, now: float
) -> None:
    """It replaces the player's earlier one."""
    statement = "INSERT OR REPLACE INTO reports VALUES (?, ?, ?, ?)"
    await transaction.write(statement, contribution_id, player, reason, now)
    transaction.stir(EVERYBODY)


async def dismiss_oldest_reports(transaction: Transaction, contribution_id: int) -> None:
    await transaction.write(
        f"DELETE FROM reports WHERE contribution_id = ?1 AND user_id IN (SELECT user_id {_OLDEST})",
        *(contribution_id, MOST_READ_AT_ONCE),
    )
    transaction.stir(EVERYBODY)


async def close_reports(transaction: Transaction, contribution_id: int) -> None:
    await transaction.write("DELETE FROM reports WHERE contribution_id = ?", contribution_id)
    transaction.stir(EVERYBODY)


async def barred(transaction: Transaction) -> dict[int, str]:
    return dict(await transaction.read("SELECT user_id, name FROM barred_authors"))


async def bar(transaction: Transaction, user_id: int, name: str) -> None:
    await transaction.write("INSERT OR REPLACE INTO barred_authors VALUES (?, ?)", user_id, name)


async def unbar(transaction: Transaction, user_id: int) -> None:
    await transaction.write("DELETE FROM barred_authors WHERE user_id = ?", user_id)


async def require_welcome(transaction: Transaction, author: int) -> None:
    if await transaction.read("SELECT 1 FROM barred_authors WHERE user_id = ?", author):
        raise Refusal(say("A keeper has barred you from adding to the world. You can still play."))


async def add_find(transaction: Transaction, player: int, thing_id: str) -> None:
    await transaction.write("INSERT OR IGNORE INTO finds VALUES (?, ?)", player, thing_id)


async def finders_of(transaction: Transaction, author: int) -> dict[str, int]:
    """How many have found each of an author's creations, by its id in the world."""
    statement = "SELECT thing_id, finders FROM contributions WHERE author_id = ?"
    return dict(await transaction.read(statement, author))


async def disown_all(transaction: Transaction, author: int) -> bool:
    """Says whether that changed the world. An author has few enough to do at once."""
    statement = "SELECT 1 FROM contributions WHERE author_id = ? AND is_live"
    had_any_live = bool(await transaction.read(statement, author))
    for stored in await contributions.stored_by(transaction, author):
        kept = disown(stored.value)
        await (stored.save(kept) if kept else stored.delete())
    await transaction.write("DELETE FROM contributions WHERE author_id = ?", author)
    return had_any_live


async def _keep_the_bar(transaction: Transaction, player: int, _: float) -> bool:
    await transaction.write(
        "UPDATE barred_authors SET name = ? WHERE user_id = ?", NO_CREDIT, player
    )
    return False


PERSONAL_DATA = (
    own_rows("finds", "creations_found", "thing_id"),
    own_rows("reports", "reports_sent", "contribution_id, reason, sent"),
    replace(own_rows("barred_authors", "barred_from_building", "name"), erase=_keep_the_bar),
)
