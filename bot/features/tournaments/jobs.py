"""A server's one clock, which ends its rounds and opens its weekly league, and what follows."""

from calendar import MONDAY

from msgspec.structs import replace

from bot.core import live
from bot.core.app import App
from bot.core.events import (
    GoingToPress,
    PlayerBarred,
    PostRefused,
    ServerClockChanged,
    ServerStarted,
    announce,
    listener,
)
from bot.core.jobs import server_job
from bot.core.posting import lull_in, may_post
from bot.core.reporting import Happening, news_is_on
from bot.core.request import admins_of
from bot.features.tournaments.cards.public import round_post, tournament_message
from bot.features.tournaments.news import TITLES, stopped, to_watch, tournament_news
from bot.features.tournaments.store import tournaments, weekly_leagues
from bot.features.tournaments.store.tournaments import StoredTournament, TournamentMoved
from bot.features.tournaments.store.weekly_leagues import Weekly
from bot.store import members, servers
from bot.store.members import Restriction
from bot.store.transaction import Transaction
from game.duels.modes import Mode
from game.news import Lull
from game.server_time import next_hour
from game.tournaments import entering, running
from game.tournaments.model import NO_ORGANISER, Format, Phase, Tournament
from game.tournaments.running import HALF_A_WEEK, for_the_week, next_week


@server_job(tournaments.CLOCK_JOB)
async def meet_deadlines(app: App, guild_id: int) -> None:
    async with app.store.transaction() as transaction:
        for record in await keep_time(app, transaction, guild_id):
            if record.deadline(app) != record.tournament.due:  # Its card shows the old one.
                await live.refresh(transaction, record.id, app.now())


async def keep_time(app: App, transaction: Transaction, guild_id: int) -> list[StoredTournament]:
    """Does what is due, and sets the job for what is next. Returns those that are unfinished."""
    records = [
        r for r in await tournaments.current(app, transaction, guild_id) if not r.tournament.is_over
    ]
    weekly, times = await weekly_leagues.find(transaction, guild_id), []
    if weekly and not any(each.tournament.is_league for each in records):
        clock = await servers.clock(transaction, guild_id)
        due = next_week(weekly.since, weekly.weekday, clock)
        if app.now() >= due and not app.is_away_from(guild_id):
            if await lull_in(app, transaction, guild_id) is Lull.NONE:
                await _open_weekly(app, transaction, weekly)
                return await keep_time(app, transaction, guild_id)
            due = next_hour(app.now(), clock.hour, clock.zone)
        times.append(due)
    if times := times + [each.deadline(app) for each in records]:
        await meet_deadlines.schedule(transaction, guild_id, app.now(), min(times))
    else:
        await meet_deadlines.cancel(transaction, guild_id)
    return records


@listener(ServerClockChanged)
async def follow_the_clock(app: App, transaction: Transaction, change: ServerClockChanged) -> None:
    """Only the weekly league's opening moves. A round that is under way keeps its time."""
    await keep_time(app, transaction, change.guild_id)


@listener(GoingToPress)
async def ride_before_the_news(app: App, transaction: Transaction, press: GoingToPress) -> None:
    await keep_time(app, transaction, press.guild_id)


@listener(ServerStarted)
async def open_the_first(app: App, transaction: Transaction, started: ServerStarted) -> None:
    guild_id = started.guild_id
    weekly = Weekly(guild_id, started.channel_id, Mode.TILT, MONDAY, app.now())
    if any(each.tournament.is_league for each in await keep_time(app, transaction, guild_id)):
        await weekly.save(transaction)
    else:
        await _open_weekly(app, transaction, weekly, is_first=True)
    await keep_time(app, transaction, guild_id)


async def _open_weekly(
    app: App, transaction: Transaction, weekly: Weekly, *, is_first: bool = False
) -> None:
    """For what is left of the present week, if that is enough. If not, a first takes the next."""
    guild_id, now = weekly.guild_id, app.now()
    clock, last = (
        await servers.clock(transaction, guild_id),
        await tournaments.find(transaction, weekly.league or 0),
    )
    staying = [
        each
        for each in (entering.staying(last.tournament) if last else ())
        if not await members.is_restricted(transaction, guild_id, each.id, Restriction.BARRED)
    ]
    ends = next_week(now, weekly.weekday, clock)
    opened = running.opened(
        Format.LEAGUE, weekly.mode, NO_ORGANISER, app.armoury, app.new_seed(), now, clock
    )
    if is_first and not for_the_week(opened, staying, ends, clock):
        ends = next_week(ends, weekly.weekday, clock)
    weekly = replace(weekly, since=ends - HALF_A_WEEK)
    if league := for_the_week(opened, staying, ends, clock):
        record = await tournaments.begin(transaction, guild_id, weekly.channel_id, league)
        weekly = replace(weekly, league=record.id)
        if not (is_first or await news_is_on(transaction, guild_id)):
            await tournament_message.post(
                transaction, record.id, record.id, guild_id, weekly.channel_id, now
            )
        await announce(app, transaction, TournamentMoved(record, opened))
    await weekly.save(transaction)


@listener(TournamentMoved)
async def tell_everybody(app: App, transaction: Transaction, moved: TournamentMoved) -> None:
    record, tournament, was, now = moved.record, moved.record.tournament, moved.was, app.now()
    transaction.stir(-record.guild_id, *was.players, *tournament.players)
    has_closed, is_won = tournament.closed > was.closed, tournament.phase is Phase.WON
    is_new_round = tournament.phase is Phase.RUNNING and (has_closed or was.phase is Phase.JOINING)
    if has_closed and is_won:
        champion = tournament.entrants[tournament.champion or 0].rider.id
        await TITLES[tournament.format].award(transaction, champion, now)
    if has_closed:
        await _report(app, transaction, record)
    elif is_new_round:
        await tournament_news.file(
            transaction, record.guild_id, Happening(now, subject=record.post_id(0))
        )
    for player in tournament.players:
        if (has_closed and tournament.is_ridden_out) or _is_ready_to_watch(tournament, was, player):
            await to_watch(record.id).send(transaction, player, now)


def _is_ready_to_watch(tournament: Tournament, was: Tournament, player: int) -> bool:
    """Whether a bout that they had sealed first has just been ridden."""
    if (place := tournament.bout_for(player)) is None:
        return False
    number, side = place
    return tournament.bouts[number].is_fought and bool(was.bouts[number].orders[side])


async def _report(app: App, transaction: Transaction, record: StoredTournament) -> None:
    tournament, now = record.tournament, app.now()
    post_id = record.post_id(tournament.closed)
    if await news_is_on(transaction, record.guild_id):
        await tournament_news.file(transaction, record.guild_id, Happening(now, subject=post_id))
    elif may_post(app.client, record.guild_id, record.channel_id) and (
        await lull_in(app, transaction, record.guild_id) is Lull.NONE
    ):
        await round_post.post(
            transaction, post_id, post_id, record.guild_id, record.channel_id, now
        )


@listener(TournamentMoved)
async def follow_the_tournament(app: App, transaction: Transaction, moved: TournamentMoved) -> None:
    tournament, was = moved.record.tournament, moved.was
    if (tournament.due, tournament.phase) != (was.due, was.phase):
        await meet_deadlines.schedule(transaction, moved.record.guild_id, app.now())


@listener(PlayerBarred)
async def replace_the_barred(app: App, transaction: Transaction, barred: PlayerBarred) -> None:
    for record in await tournaments.current(app, transaction, barred.guild_id):
        await record.advance(app, entering.leave(record.tournament, barred.player, app.now()))


@listener(PostRefused)
async def stop_if_shut_out(app: App, transaction: Transaction, refused: PostRefused) -> None:
    weekly = await weekly_leagues.find(transaction, refused.guild_id)
    if weekly and weekly.channel_id == refused.channel_id:
        await weekly_leagues.stop(transaction, refused.guild_id)
        await stopped(refused.is_deleted).send(transaction, admins_of(refused.guild_id), app.now())
