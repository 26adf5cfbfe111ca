"""Seasons of a server's ladder, as they are stored and as they end."""

import json
from collections.abc import Sequence
from datetime import date, tzinfo

from bot.core.app import App
from bot.core.events import GoingToPress, listener
from bot.core.jobs import server_job
from bot.core.reporting import Edition, Happening, Item, Items, Weight, reporter
from bot.core.titles import Title
from bot.features.duels.store import stored
from bot.store import servers
from bot.store.members import OFF_THE_BOARDS
from bot.store.transaction import Transaction
from game.duels.ladder import STARTING_RATING, Contender, Placing, carried_over, placings
from game.server_time import date_at, next_month

TITLES = {
    1: Title(251, "Top of the Heap", "End a season at the top of a server's ladder"),
    2: Title(252, "So Very Nearly", "End a season second on a server's ladder"),
    3: Title(253, "Also Present", "End a season third on a server's ladder"),
}
SECONDS_FOR_A_FIGHT_TO_PLAY = 30
MOST_SECONDS_WAITED = 600
SOUND_DAYS = date(2000, 1, 1).toordinal(), date(3000, 1, 1).toordinal()
SECONDS_IN_ANY_MONTH = 32 * 86_400
"""Whoever played in the month has a place."""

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


async def end(transaction: Transaction, guild_id: int, since: float, now: float) -> None:
    """A season in which nobody has a place goes on."""
    if not (best := await podium(transaction, guild_id, since)):
        return
    season = await current(transaction, guild_id)
    await transaction.write("INSERT INTO seasons VALUES (?, ?, ?)", guild_id, season, now)
    held, ahead = await _ratings_held(transaction, guild_id), 0
    for rating in held:
        if level := await _placed_at(transaction, guild_id, rating, since, ahead):
            await transaction.write(_ADD_PLACINGS, guild_id, season, json.dumps(level))
            ahead += len(level)
    for each in best:
        await TITLES[each.place].award(transaction, each.player, now)
    # Nearest the start first, so that nobody lands on a rating that is still to be moved.
    for rating in sorted(held, key=lambda each: abs(each - STARTING_RATING)):
        await transaction.write(
            "UPDATE ratings SET rating = ?, in_season = 0"
            " WHERE guild_id = ? AND is_listed IN (0, 1) AND in_season IN (0, 1) AND rating = ?",
            *(carried_over(rating), guild_id, rating),
        )
    await transaction.write("DELETE FROM ladder_leaders WHERE guild_id = ?", guild_id)
    await season_ends.file(transaction, guild_id, Happening(now, subject=season))


async def monthly_end(transaction: Transaction, guild_id: int) -> float | None:
    """When the season ends by itself, if it does."""
    month = await _month(transaction, guild_id)
    return next_month(*month) if month else None


async def set_monthly(
    transaction: Transaction, guild_id: int, is_monthly: bool, now: float
) -> None:
    if not is_monthly:
        await transaction.write("DELETE FROM monthly_seasons WHERE guild_id = ?", guild_id)
        await end_the_month.cancel(transaction, guild_id)
    elif not await _month(transaction, guild_id):
        await _begin_month(transaction, guild_id, now)
        await end_the_month.schedule(
            transaction, guild_id, now, await monthly_end(transaction, guild_id)
        )


@server_job("end-season")
async def end_the_month(app: App, guild_id: int) -> float | None:
    async with app.store.transaction() as transaction:
        return await _catch_up(app, transaction, guild_id)


@listener(GoingToPress)
async def end_before_the_news(app: App, transaction: Transaction, press: GoingToPress) -> None:
    await _catch_up(app, transaction, press.guild_id)


async def _catch_up(app: App, transaction: Transaction, guild_id: int) -> float | None:
    """Returns when to look again. However many months have been missed, one season ends."""
    if (month := await _month(transaction, guild_id)) is None:
        return None
    due, now = next_month(*month), app.now()
    if due > now:
        return due
    # The titles would give away the result.
    may_wait = now < app.outages.downtime(guild_id).extended(due, due + MOST_SECONDS_WAITED)
    if may_wait and await stored.still_playing(app, transaction, guild_id):
        return now + SECONDS_FOR_A_FIGHT_TO_PLAY
    await end(transaction, guild_id, due - SECONDS_IN_ANY_MONTH, now)
    await _begin_month(transaction, guild_id, now, earliest=date_at(due, month[1]))
    return await monthly_end(transaction, guild_id)


async def _month(transaction: Transaction, guild_id: int) -> tuple[date, tzinfo] | None:
    """A day of the month that the season ends with, and the time zone in which that began."""
    rows = await transaction.read(
        "SELECT day, time_zone FROM monthly_seasons WHERE guild_id = ? AND day BETWEEN ? AND ?",
        *(guild_id, *SOUND_DAYS),
    )
    return next(((date.fromordinal(day), servers.stored_zone(zone)) for day, zone in rows), None)


async def _begin_month(
    transaction: Transaction, guild_id: int, now: float, earliest: date = date.min
) -> None:
    """In a zone further west than the last, the month that has just ended may still be going on."""
    zone = await servers.time_zone(transaction, guild_id)
    await transaction.write(
        "INSERT OR REPLACE INTO monthly_seasons VALUES (?, ?, ?)",
        *(guild_id, max(date_at(now, zone), earliest).toordinal(), str(zone)),
    )


@reporter("season")
async def season_ends(edition: Edition, filed: Sequence[Happening]) -> Items:
    for season in (each.subject for each in filed[-1:]):
        winners = await champions(edition.transaction, edition.guild_id, season)
        names = await edition.names.listed(winners)
        yield Item(
            Weight.HUGE + 5,
            f"👑 Season {season} is over, and {names} ended it on top. Ratings have been let "
            "halfway down, like tyres.",
            "Season runs out",
            "pennant",
        )
