"""Seasons of a server's ladder: each one's table, and the month that the present one ends with."""

import json
from datetime import date, tzinfo

from bot.store import servers
from bot.store.members import OFF_THE_BOARDS
from bot.store.transaction import Transaction
from game.duels.ladder import STARTING_RATING, Contender, Placing, carried_over, placings
from game.server_time import date_at, next_month

SOUND_DAYS = date(2000, 1, 1).toordinal(), date(3000, 1, 1).toordinal()

_CONTENDERS = (
    f"SELECT user_id, rating, in_season, played, user_id IN ({OFF_THE_BOARDS})"
    " FROM ratings JOIN members USING (guild_id, user_id)"
    " WHERE guild_id = ?1 AND ratings.is_listed IN (0, 1) AND in_season IN (0, 1)"
    " AND rating = ?2 ORDER BY user_id"
)
_ADD_PLACINGS = (
    "INSERT INTO season_places SELECT ?, ?, json_extract(value, '$[0]'),"
    " json_extract(value, '$[1]'), json_extract(value, '$[2]') FROM json_each(?)"
)


async def current(transaction: Transaction, guild_id: int) -> int:
    statement = "SELECT 1 + coalesce(max(number), 0) FROM seasons WHERE guild_id = ?"
    ((number,),) = await transaction.read(statement, guild_id)
    return int(number)


async def podium(transaction: Transaction, guild_id: int, since: float) -> list[Placing]:
    """As it would be now."""
    best: list[Placing] = []
    for rating in await _ratings_held(transaction, guild_id):
        level = await _placed_at(transaction, guild_id, rating, since, len(best))
        if level and not level[0].earns_a_title:
            break
        best += level
    return best


async def _ratings_held(transaction: Transaction, guild_id: int) -> list[int]:
    statement = "SELECT DISTINCT rating FROM ratings WHERE guild_id = ? ORDER BY rating DESC"
    return [rating for (rating,) in await transaction.read(statement, guild_id)]


async def _placed_at(
    transaction: Transaction, guild_id: int, rating: int, since: float, ahead: int
) -> list[Placing]:
    """A rating at a time, so that a large ladder is never all in memory."""
    rows = await transaction.read(_CONTENDERS, guild_id, rating)
    return placings(map(Contender._make, rows), since, ahead)


async def table(
    transaction: Transaction, guild_id: int, season: int, skip: int, count: int
) -> list[Placing]:
    rows = await transaction.read(
        "SELECT user_id, place, rating FROM season_places WHERE guild_id = ? AND season = ?"
        " ORDER BY place, rowid LIMIT ? OFFSET ?",
        *(guild_id, season, count, skip),
    )
    return [Placing(*row) for row in rows]


async def champions(transaction: Transaction, guild_id: int, season: int) -> list[int]:
    statement = "SELECT user_id FROM season_places WHERE guild_id = ? AND season = ? AND place = 1"
    return [player for (player,) in await transaction.read(statement, guild_id, season)]


async def close(transaction: Transaction, guild_id: int, since: float, now: float) -> int:
    """Keeps the present one's table, carries the ratings over, and returns its number."""
    season = await current(transaction, guild_id)
    await transaction.write("INSERT INTO seasons VALUES (?, ?, ?)", guild_id, season, now)
    held, ahead = await _ratings_held(transaction, guild_id), 0
    for rating in held:
        if level := await _placed_at(transaction, guild_id, rating, since, ahead):
            await transaction.write(_ADD_PLACINGS, guild_id, season, json.dumps(level))
            ahead += len(level)
    # Nearest the start first, so that nobody lands on a rating that is still to be moved.
    for rating in sorted(held, key=lambda each: abs(each - STARTING_RATING)):
        await transaction.write(
            "UPDATE ratings SET rating = ?, in_season = 0"
            " WHERE guild_id = ? AND is_listed IN (0, 1) AND in_season IN (0, 1) AND rating = ?",
            *(carried_over(rating), guild_id, rating),
        )
    await transaction.write("DELETE FROM ladder_leaders WHERE guild_id = ?", guild_id)
    return season


async def monthly_end(transaction: Transaction, guild_id: int) -> float | None:
    """When the season ends by itself, if it does."""
    month = await present_month(transaction, guild_id)
    return next_month(*month) if month else None


async def present_month(transaction: Transaction, guild_id: int) -> tuple[date, tzinfo] | None:
    """A day of the month that the season ends with, and the time zone in which that began."""
    rows = await transaction.read(
        "SELECT day, time_zone FROM monthly_seasons WHERE guild_id = ? AND day BETWEEN ? AND ?",
        *(guild_id, *SOUND_DAYS),
    )
    return next(((date.fromordinal(day), servers.stored_zone(zone)) for day, zone in rows), None)


async def begin_month(
    transaction: Transaction, guild_id: int, now: float, earliest: date = date.min
) -> None:
    """In a zone further west than the last, the month that has just ended may still be going on."""
    zone = await servers.time_zone(transaction, guild_id)
    await transaction.write(
        "INSERT OR REPLACE INTO monthly_seasons VALUES (?, ?, ?)",
        *(guild_id, max(date_at(now, zone), earliest).toordinal(), str(zone)),
    )


async def stop_monthly(transaction: Transaction, guild_id: int) -> None:
    await transaction.write("DELETE FROM monthly_seasons WHERE guild_id = ?", guild_id)


async def ended(transaction: Transaction, guild_id: int) -> list[tuple[int, float]]:
    """Each one's number and time."""
    statement = "SELECT number, ended FROM seasons WHERE guild_id = ?"
    return list(await transaction.read(statement, guild_id))


async def size(transaction: Transaction, guild_id: int, season: int) -> int:
    statement = "SELECT count(*) FROM season_places WHERE guild_id = ? AND season = ?"
    ((placed,),) = await transaction.read(statement, guild_id, season)
    return int(placed)
