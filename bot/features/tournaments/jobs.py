"""A server's one clock, which ends its rounds and opens its weekly league."""

from dataclasses import replace

from bot.core import live
from bot.core.app import App
from bot.core.events import GoingToPress, ServerClockChanged, announce, listener
from bot.core.jobs import server_job
from bot.features.tournaments import store
from bot.features.tournaments.cards.public import tournament_message
from bot.features.tournaments.store import StoredTournament, TournamentMoved, Weekly
from bot.store import members, servers
from bot.store.members import Restriction
from bot.store.transaction import Transaction
from game.tournaments import entering, running
from game.tournaments.model import NO_ORGANISER, Format
from game.tournaments.weekly import HALF_A_WEEK, for_the_week, next_week


@server_job("tournament-deadline")
async def meet_deadlines(app: App, guild_id: int) -> None:
    async with app.store.transaction() as transaction:
        for record in await keep_time(app, transaction, guild_id):
            if record.deadline(app) != record.tournament.due:  # Its card shows the old one.
                await live.refresh(transaction, record.id, app.now())


async def keep_time(app: App, transaction: Transaction, guild_id: int) -> list[StoredTournament]:
    """Does what is due, and sets the job for what is next. Returns those that are unfinished."""
    records = [
        r for r in await store.current(app, transaction, guild_id) if not r.tournament.is_over
    ]
    weekly, times = await store.find_weekly(transaction, guild_id), []
    if weekly and not any(each.tournament.is_league for each in records):
        clock = await servers.clock(transaction, guild_id)
        is_due = app.now() >= next_week(weekly.since, weekly.weekday, clock)
        if is_due and not app.is_away_from(guild_id):
            await _open_weekly(app, transaction, weekly)
            return await keep_time(app, transaction, guild_id)
        times.append(next_week(weekly.since, weekly.weekday, clock))
    if times := times + [each.deadline(app) for each in records]:
        await meet_deadlines.schedule(transaction, guild_id, app.now(), min(times))
    else:
        await meet_deadlines.cancel(transaction, guild_id)
    return records


@listener(TournamentMoved, is_last=True)
async def follow_the_tournament(app: App, transaction: Transaction, moved: TournamentMoved) -> None:
    tournament, was = moved.record.tournament, moved.was
    if (tournament.due, tournament.phase) != (was.due, was.phase):
        await meet_deadlines.schedule(transaction, moved.record.guild_id, app.now())


@listener(ServerClockChanged)
async def follow_the_clock(app: App, transaction: Transaction, change: ServerClockChanged) -> None:
    """Only the weekly league's opening moves. A round that is under way keeps its time."""
    await keep_time(app, transaction, change.guild_id)


@listener(GoingToPress)
async def ride_before_the_news(app: App, transaction: Transaction, press: GoingToPress) -> None:
    await keep_time(app, transaction, press.guild_id)


async def _open_weekly(app: App, transaction: Transaction, weekly: Weekly) -> None:
    """For what is left of the present week, if that is enough."""
    guild_id, now = weekly.guild_id, app.now()
    clock, last = (
        await servers.clock(transaction, guild_id),
        await store.find(transaction, weekly.league or 0),
    )
    staying = [
        each
        for each in (entering.staying(last.tournament) if last else ())
        if not await members.is_restricted(transaction, guild_id, each.id, Restriction.BARRED)
    ]
    ends = next_week(now, weekly.weekday, clock)
    weekly = replace(weekly, since=ends - HALF_A_WEEK)
    opened = running.opened(
        Format.LEAGUE, weekly.mode, NO_ORGANISER, app.armoury, app.new_seed(), now, clock
    )
    if league := for_the_week(opened, staying, ends, clock):
        record = await store.begin(transaction, guild_id, weekly.channel_id, league)
        weekly = replace(weekly, league=record.id)
        await tournament_message.post(
            transaction, record.id, record.id, guild_id, weekly.channel_id, now
        )
        await announce(app, transaction, TournamentMoved(record, opened))
    await weekly.save(transaction)
