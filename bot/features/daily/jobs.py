"""Keeping the day when a server's clock changes, and forgetting who deleted a run."""

from bot.core.app import App
from bot.core.events import ServerClockChanged, listener
from bot.core.jobs import job
from bot.features.daily.store import boards, runs
from bot.store.transaction import Transaction
from game.daily.timetable import Timetable


@listener(ServerClockChanged)
async def keep_the_day(app: App, transaction: Transaction, changed: ServerClockChanged) -> None:
    """Until somebody there has opened a puzzle, there is no day under way to keep."""
    guild_id, before = changed.guild_id, changed.before
    if await boards.has_puzzled(transaction, guild_id):
        earlier = (await boards.timetable(app, transaction, guild_id)).earlier
        today = Timetable(before, earlier).today(app.now())
        await boards.keep_clock(transaction, guild_id, today, before)


@job(runs.RESTS_JOB)
async def end_rests(app: App, day_ended: int) -> None:
    async with app.store.transaction() as transaction:
        await runs.end_rests(transaction, day_ended)
