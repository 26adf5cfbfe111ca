"""Each server's timetable, boards and streak. They are kept up as runs end, to be quick to read."""

from msgspec import Struct

from bot.core.app import App
from bot.core.naming import UNNAMED
from bot.core.panels import Panel
from bot.features.daily.store import runs
from bot.features.daily.store.runs import DIRECT_MESSAGES
from bot.store import servers
from bot.store.members import OFF_THE_BOARDS
from bot.store.transaction import Quick, Transaction
from game.daily import boards
from game.daily.boards import Result, Span, Standing, Streak
from game.daily.calendar import week_of
from game.daily.timetable import Timetable
from game.language.speech import say
from game.server_time import Clock

_BOARD = "guild_id = ?1 AND days = ?2 AND number = ?3"
_EARLIER_CLOCKS = Quick(
    "SELECT CAST(number AS INTEGER), time_zone, hour FROM daily_clocks"
    " WHERE guild_id = ? ORDER BY number"
)


class Ranking(Struct, frozen=True):
    players: int
    rank: int | None
    """None for somebody who is not on the board."""


async def timetable(app: App, transaction: Transaction, guild_id: int | None) -> Timetable:
    rows = await transaction.read(_EARLIER_CLOCKS, guild_id)
    return Timetable(
        await servers.clock(transaction, guild_id),
        tuple((number, servers.stored_clock(zone, hour)) for number, zone, hour in rows),
        app.outages.downtime(guild_id),
    )


async def timetable_for(panel: Panel) -> Timetable:
    return await timetable(panel.app, panel.transaction, panel.request.guild_id)


async def today_for(panel: Panel) -> int:
    return (await timetable_for(panel)).today(panel.app.now())


async def has_puzzled(transaction: Transaction, guild_id: int) -> bool:
    rows = await transaction.read(
        "SELECT 1 FROM daily_streaks WHERE guild_id = ?1 UNION ALL"
        " SELECT 1 FROM members JOIN daily_runs USING (user_id) WHERE guild_id = ?1 LIMIT 1",
        guild_id,
    )
    return bool(rows)


async def keep_clock(transaction: Transaction, guild_id: int, until: int, clock: Clock) -> None:
    """For the puzzles up to that number."""
    statement = "INSERT OR IGNORE INTO daily_clocks VALUES (?, ?, ?, ?)"
    await transaction.write(statement, guild_id, until, str(clock.zone), clock.hour)


async def enter(
    transaction: Transaction, player: int, number: int, guild_id: int | None, now: float
) -> None:
    """For a board that is open. Deleting their data gives nobody a second first run."""
    if not await runs.may_have_played(transaction, player, number, now):
        statement = "INSERT OR IGNORE INTO daily_entries VALUES (?, ?, ?)"
        await transaction.write(statement, player, number, guild_id or DIRECT_MESSAGES)


async def withdraw_if_late(app: App, transaction: Transaction, player: int, number: int) -> None:
    """For a first run that has just ended: it leaves each board that has closed."""
    entries = "FROM daily_entries WHERE user_id = ? AND number = ?"
    for (guild_id,) in await transaction.read(f"SELECT guild_id {entries}", player, number):
        if app.now() >= (await timetable(app, transaction, guild_id)).closes(number):
            await transaction.write(f"DELETE {entries} AND guild_id = ?", player, number, guild_id)


async def post(transaction: Transaction, player: int, number: int, now: float) -> None:
    """Puts a finished first run on the boards where it is entered, and is not yet."""
    for guild_id, over_par in await transaction.read(
        "SELECT guild_id, over_par FROM daily_entries AS entry"
        " JOIN daily_records USING (user_id, number)"
        " WHERE user_id = ?1 AND number = ?2 AND guild_id != ?3 AND over_par IS NOT NULL"
        " AND NOT EXISTS (SELECT 1 FROM daily_boards"
        "   WHERE user_id = ?1 AND guild_id = entry.guild_id AND days = ?4 AND number = ?2)",
        *(player, number, DIRECT_MESSAGES, Span.DAY),
    ):
        if not await has_finisher(transaction, guild_id, number):
            transaction.stir(-guild_id)  # Its streak is safe.
        await _put(transaction, guild_id, Span.DAY, number, player, -over_par, now)
        (week,) = boards.week_board(await _results(transaction, guild_id, number, [player]), number)
        await _put(transaction, guild_id, Span.WEEK, number, player, week.points, now)
        await transaction.write(
            "INSERT OR IGNORE INTO daily_streaks VALUES (?, ?)", guild_id, number
        )


async def leaders(
    transaction: Transaction, guild_id: int, span: Span, number: int, most: int, skip: int = 0
) -> list[tuple[Standing, str]]:
    """With their names. Of equals, whoever got there first is listed first."""
    names = dict(
        await transaction.read(
            "SELECT user_id, name"
            " FROM daily_boards LEFT JOIN members USING (guild_id, user_id)"
            f" WHERE {_BOARD} AND user_id NOT IN ({OFF_THE_BOARDS})"
            " ORDER BY merit DESC, since LIMIT ?4 OFFSET ?5",
            *(guild_id, span, span.start(number), most, skip),
        )
    )
    rank = boards.day_board if span is Span.DAY else boards.week_board
    standings = rank(await _results(transaction, guild_id, number, list(names)), number)
    return [(standing, names[standing.player] or say(UNNAMED)) for standing in standings]


async def ranking(
    transaction: Transaction, guild_id: int, span: Span, number: int, player: int
) -> Ranking:
    ((players, rank),) = await transaction.read(
        "SELECT coalesce(sum(players), 0), 1 + sum(players * (merit > ("
        f"   SELECT merit FROM daily_boards WHERE {_BOARD} AND user_id = ?4"
        f"   AND user_id NOT IN ({OFF_THE_BOARDS})))) FROM ("
        f"   SELECT merit, players FROM daily_tallies WHERE {_BOARD} UNION ALL"
        f"   SELECT merit, -1 FROM ({OFF_THE_BOARDS}) CROSS JOIN daily_boards USING (user_id)"
        f"   WHERE {_BOARD})",
        *(guild_id, span, span.start(number), player),
    )
    return Ranking(players, rank)


async def finishers_at(transaction: Transaction, guild_id: int, number: int, over_par: int) -> int:
    ((players,),) = await transaction.read(
        f"SELECT count(*) FROM daily_boards WHERE {_BOARD} AND merit = ?4"
        f" AND user_id NOT IN ({OFF_THE_BOARDS})",
        *(guild_id, Span.DAY, number, -over_par),
    )
    return int(players)


async def streak(
    transaction: Transaction, guild_id: int, timetable: Timetable, now: float
) -> Streak:
    rows = await transaction.read("SELECT number FROM daily_streaks WHERE guild_id = ?", guild_id)
    return boards.streak({number for (number,) in rows}, timetable, now)


async def has_finisher(transaction: Transaction, guild_id: int, number: int) -> bool:
    statement = Quick("SELECT 1 FROM daily_streaks WHERE guild_id = ? AND number = ?")
    return bool(await transaction.read(statement, guild_id, number))


async def _put(
    transaction: Transaction,
    guild_id: int,
    span: Span,
    number: int,
    player: int,
    merit: int,
    now: float,
) -> None:
    # Not a REPLACE, which would skip the trigger that keeps the tallies.
    key = guild_id, span, span.start(number), player
    await transaction.write(f"DELETE FROM daily_boards WHERE {_BOARD} AND user_id = ?4", *key)
    await transaction.write("INSERT INTO daily_boards VALUES (?, ?, ?, ?, ?, ?)", *key, merit, now)


async def _results(
    transaction: Transaction, guild_id: int, number: int, players: list[int]
) -> list[Result]:
    """For the whole of that puzzle's week, in the order of the players."""
    week = week_of(number)
    rows = await transaction.read(
        "SELECT user_id, number, -merit FROM daily_boards WHERE guild_id = ? AND days = ?"
        f" AND number BETWEEN ? AND ? AND user_id IN ({', '.join('?' * len(players))})",
        *(guild_id, Span.DAY, week[0], week[-1], *players),
    )
    return sorted((Result(*row) for row in rows), key=lambda result: players.index(result.player))
