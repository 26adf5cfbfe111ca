"""A server's timetable of puzzles, and how a day travels in a control."""

from bot.core.app import App
from bot.core.events import ServerClockChanged, listener
from bot.core.panels import Panel
from bot.store import servers
from bot.store.transaction import Quick, Transaction
from game.daily.calendar import FIRST_DAY, date_of
from game.daily.timetable import Timetable

_EVE = FIRST_DAY.toordinal() - 1
_EARLIER_CLOCKS = Quick(
    "SELECT CAST(number AS INTEGER), time_zone, hour FROM daily_clocks"
    " WHERE guild_id = ? ORDER BY number"
)
_HAS_PUZZLED = (
    "SELECT 1 FROM daily_streaks WHERE guild_id = ?1 UNION ALL"
    " SELECT 1 FROM members JOIN daily_runs USING (user_id) WHERE guild_id = ?1 LIMIT 1"
)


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


@listener(ServerClockChanged)
async def keep_the_day(app: App, transaction: Transaction, changed: ServerClockChanged) -> None:
    """Until somebody there has opened a puzzle, there is no day under way to keep."""
    guild_id, (zone, hour) = changed.guild_id, changed.before
    if await transaction.read(_HAS_PUZZLED, guild_id):
        earlier = (await timetable(app, transaction, guild_id)).earlier
        today = Timetable(changed.before, earlier).today(app.now())
        statement = "INSERT OR IGNORE INTO daily_clocks VALUES (?, ?, ?, ?)"
        await transaction.write(statement, guild_id, today, str(zone), hour)


def day_of(number: int) -> int:
    """The date's ordinal. A puzzle's own number may be negative, which no control can hold."""
    return _EVE + number


def number_of(day: int) -> int:
    return day - _EVE


def dated(number: int) -> str:
    date = date_of(number)
    return f"{date:%a} {date.day} {date:%b}"
