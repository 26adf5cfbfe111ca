"""The end of a season, and a change at the top of the ladder."""

from bot.core.app import App
from bot.core.events import GoingToPress, ServerStarted, listener
from bot.core.jobs import server_job
from bot.core.reporting import Happening
from bot.features.duels.news.ladder import SEASON_TITLES, leaders, season_ends
from bot.features.duels.store import duels, ladder, seasons
from bot.store import members
from bot.store.transaction import Transaction
from game.duels.ladder import sole_leader
from game.server_time import date_at, next_month

SECONDS_FOR_A_FIGHT_TO_PLAY = 30
MOST_SECONDS_WAITED = 600
SECONDS_IN_ANY_MONTH = 32 * 86_400
"""Whoever played in the month has a place."""


async def end(transaction: Transaction, guild_id: int, since: float, now: float) -> None:
    """A season in which nobody has a place goes on."""
    if best := await seasons.podium(transaction, guild_id, since):
        season = await seasons.close(transaction, guild_id, since, now)
        for each in best:
            await SEASON_TITLES[each.place].award(transaction, each.player, now)
        await season_ends.file(transaction, guild_id, Happening(now, subject=season))


async def set_monthly(
    transaction: Transaction, guild_id: int, is_monthly: bool, now: float
) -> None:
    if not is_monthly:
        await seasons.stop_monthly(transaction, guild_id)
        await end_the_month.cancel(transaction, guild_id)
    elif not await seasons.present_month(transaction, guild_id):
        await seasons.begin_month(transaction, guild_id, now)
        await end_the_month.schedule(
            transaction, guild_id, now, await seasons.monthly_end(transaction, guild_id)
        )


@listener(ServerStarted)
async def start_monthly(app: App, transaction: Transaction, started: ServerStarted) -> None:
    await set_monthly(transaction, started.guild_id, True, app.now())


@server_job("end-season")
async def end_the_month(app: App, guild_id: int) -> float | None:
    async with app.store.transaction() as transaction:
        return await _catch_up(app, transaction, guild_id)


@listener(GoingToPress)
async def before_the_news(app: App, transaction: Transaction, press: GoingToPress) -> None:
    await _catch_up(app, transaction, press.guild_id)
    await _note_leader(app, transaction, press.guild_id)


async def _catch_up(app: App, transaction: Transaction, guild_id: int) -> float | None:
    """Returns when to look again. However many months have been missed, one season ends."""
    if (month := await seasons.present_month(transaction, guild_id)) is None:
        return None
    due, now = next_month(*month), app.now()
    if due > now:
        return due
    # The titles would give away the result.
    may_wait = now < app.outages.downtime(guild_id).extended(due, due + MOST_SECONDS_WAITED)
    if may_wait and await duels.still_playing(app, transaction, guild_id):
        return now + SECONDS_FOR_A_FIGHT_TO_PLAY
    await end(transaction, guild_id, due - SECONDS_IN_ANY_MONTH, now)
    await seasons.begin_month(transaction, guild_id, now, earliest=date_at(due, month[1]))
    return await seasons.monthly_end(transaction, guild_id)


async def _note_leader(app: App, transaction: Transaction, guild_id: int) -> None:
    """However they got there: by winning, or by another's loss or absence."""
    await members.unlist_the_absent(transaction, guild_id, app.now())
    seen = await duels.ladder_as_seen(app, transaction, guild_id)
    leader = sole_leader({s.user_id: s.rating for s in await seen.page(0, 2) if s.in_season})
    if leader and leader != (deposed := await ladder.crown(transaction, guild_id, leader)):
        await leaders.file(transaction, guild_id, Happening(app.now(), leader, deposed))
