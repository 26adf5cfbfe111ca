"""Who plays in a server, who is on its boards, and what its admins have decided about them."""

from enum import IntEnum

from bot.store.transaction import Quick, Transaction

DAYS_LISTED = 30
"""After so many without playing, somebody drops off the boards until they return."""
SECONDS_BETWEEN_NOTES = 15 * 60
"""An hour begins on one of these in every time zone, so each day of news sees who played in it."""


class Restriction(IntEnum):
    OFF_THE_BOARDS = 1
    BARRED = 2


OFF_THE_BOARDS = (
    f"SELECT user_id FROM restrictions WHERE guild_id = ?1 AND kind = {Restriction.OFF_THE_BOARDS}"
)
"""For use inside a statement whose first value is the server."""


def listed_since(now: float) -> float:
    return now - DAYS_LISTED * 86_400


def is_worth_noting(played: float | None, now: float) -> bool:
    return played is None or played // SECONDS_BETWEEN_NOTES != now // SECONDS_BETWEEN_NOTES


async def note_play(
    transaction: Transaction, guild_id: int, user_id: int, name: str, now: float
) -> None:
    statement = Quick(
        "INSERT INTO members (guild_id, user_id, name, played, is_listed, room, arrived)"
        f" SELECT ?1, ?2, ?3, ?4, ?2 NOT IN ({OFF_THE_BOARDS}), room, arrived FROM (SELECT 1)"
        " LEFT JOIN explorers ON user_id = ?2 WHERE true ON CONFLICT (guild_id, user_id)"
        " DO UPDATE SET name = ?3, played = ?4, is_listed = excluded.is_listed"
    )
    await transaction.write(statement, guild_id, user_id, name, now)


async def plays_in(transaction: Transaction, guild_id: int | None, user_id: int) -> bool:
    statement = Quick("SELECT 1 FROM members WHERE guild_id = ? AND user_id = ?")
    return bool(await transaction.read(statement, guild_id, user_id))


async def name_in(transaction: Transaction, guild_id: int | None, user_id: int) -> str | None:
    """The one that they last played under there."""
    statement = "SELECT name FROM members WHERE guild_id = ? AND user_id = ?"
    return next((name for (name,) in await transaction.read(statement, guild_id, user_id)), None)


async def date_the_undated(transaction: Transaction, now: float) -> None:
    """Format 1 did not note when people played, so their days are counted from the upgrade."""
    await transaction.write("UPDATE members SET played = ? WHERE played IS NULL", now)


async def unlist_the_absent(transaction: Transaction, guild_id: int, now: float) -> None:
    """Call before reading a board."""
    absent = "guild_id = ? AND is_listed = 1 AND played < ?", guild_id, listed_since(now)
    if await transaction.read(f"SELECT 1 FROM members WHERE {absent[0]} LIMIT 1", *absent[1:]):
        await transaction.write(f"UPDATE members SET is_listed = 0 WHERE {absent[0]}", *absent[1:])


async def players_since(transaction: Transaction, guild_id: int, since: float) -> int:
    ((players,),) = await transaction.read(
        "SELECT count(*) FROM members WHERE guild_id = ? AND is_listed IN (0, 1) AND played >= ?",
        *(guild_id, since),
    )
    return int(players)


async def is_restricted(
    transaction: Transaction, guild_id: int | None, user_id: int, kind: Restriction
) -> bool:
    statement = Quick("SELECT 1 FROM restrictions WHERE guild_id = ? AND user_id = ? AND kind = ?")
    return bool(guild_id and await transaction.read(statement, guild_id, user_id, kind))


async def restricted(transaction: Transaction, guild_id: int) -> dict[int, set[Restriction]]:
    found: dict[int, set[Restriction]] = {}
    for user_id, kind in await transaction.read(
        "SELECT user_id, kind FROM restrictions WHERE guild_id = ? ORDER BY user_id", guild_id
    ):
        found.setdefault(user_id, set()).update(each for each in Restriction if each == kind)
    return found


async def restrict(
    transaction: Transaction, guild_id: int, user_id: int, kind: Restriction, applies: bool
) -> None:
    await transaction.write(
        "INSERT OR IGNORE INTO restrictions (guild_id, user_id, kind) VALUES (?, ?, ?)"
        if applies
        else "DELETE FROM restrictions WHERE guild_id = ? AND user_id = ? AND kind = ?",
        *(guild_id, user_id, kind),
    )
    await transaction.write(
        f"UPDATE members SET is_listed = user_id NOT IN ({OFF_THE_BOARDS})"
        " WHERE guild_id = ?1 AND user_id = ?2",
        *(guild_id, user_id),
    )
