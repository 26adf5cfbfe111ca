"""What time does to a hunt and its message. Whoever loads one first applies whatever is overdue."""

from bot.core.app import App
from bot.core.events import GoingToPress, PostRefused, ServerClockChanged, ServerStarted, listener
from bot.core.jobs import job, server_job
from bot.core.live import Frame, live_message
from bot.core.posting import lull_in
from bot.core.reporting import news_is_on
from bot.core.request import admins_of
from bot.features.hunts import news, store
from bot.features.hunts.cards.party import party_card
from bot.features.hunts.cards.wording import Wording
from bot.features.hunts.store import Ground, SavedHunt
from bot.store import members, servers
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Drawing
from game.hunts import marks, stock, weeks
from game.hunts.model import Hunt
from game.news import Lull
from game.server_time import next_hour


async def catch_up(app: App, saved: SavedHunt) -> SavedHunt:
    await record(app, saved, saved.caught_up(app))
    return saved


async def record(app: App, saved: SavedHunt, hunt: Hunt, present: int | None = None) -> None:
    """The one way to change a hunt, so it ends once. The player who is present needs no notice."""
    if hunt is saved.hunt:
        return
    now = app.now()
    await saved.write(hunt, min(now, saved.ends(app)))
    await store.refresh_message(saved.transaction, saved.id, now)
    if hunt.ending:
        await news.announce_ending(saved, now, present)


async def under_way(app: App, transaction: Transaction, ground: Ground) -> SavedHunt | None:
    """Or the one that has ended this week. None means that another is due."""
    week, _ = weeks.week_and_day(app.now(), await servers.time_zone(transaction, ground.guild_id))
    if not (latest := await store.latest(transaction, ground)):
        await store.set_aside_damaged(transaction, ground, week, app.now())
        latest = await store.latest(transaction, ground)
    return None if not latest or weeks.is_due((await catch_up(app, latest)).hunt, week) else latest


async def call_up(
    app: App, transaction: Transaction, ground: Ground, hunt_id: int, *, is_asked_for: bool
) -> SavedHunt:
    """One that nobody asked for lasts a few days, however late in the week it is."""
    now, zone = app.now(), await servers.time_zone(transaction, ground.guild_id)
    before = await store.latest(transaction, ground)
    hunt = await _chosen(app, transaction, ground, weeks.week_and_day(now, zone)[0])
    last_ended = before.ended if before else None
    hunt = weeks.timed(hunt, now, zone, last_ended if is_asked_for else now)
    saved = await store.add(transaction, hunt_id, ground, hunt, now)
    if ground.guild_id:
        await server_days.schedule(transaction, ground.guild_id, now, saved.ends(app))
    else:
        await own_days.schedule(transaction, saved.id, now, saved.ends(app))
    return saved


async def _chosen(app: App, transaction: Transaction, ground: Ground, week: int) -> Hunt:
    history, beasts, size = await store.history(transaction, ground), stock.beasts_of(app.world), 1
    if ground.guild_id:
        since = app.now() - marks.DAYS_OF_RECENT_PLAY * weeks.SECONDS_A_DAY
        players = await members.players_since(transaction, ground.guild_id, since)
        size = marks.usual_party([past.turnout for past in history], players)
    chosen = weeks.next_beast(beasts, history)
    beast, last_time = beasts[chosen], await store.latest(transaction, ground, chosen)
    to_reach = marks.marks_for(beast.trick, size)
    return weeks.call_up(chosen, beast, week, size, to_reach, last_time.hunt if last_time else None)


@listener(ServerStarted)
async def call_the_first(app: App, transaction: Transaction, started: ServerStarted) -> None:
    await store.start_weekly(transaction, started.guild_id, started.channel_id)
    await _call_weekly(app, transaction, started.guild_id)
    await _look_tomorrow(app, transaction, started.guild_id)


@server_job("weekly-hunt")
async def each_morning(app: App, guild_id: int) -> None:
    """Not only on Mondays, since a lull or the last hunt may end on any day."""
    async with app.store.transaction() as transaction:
        channel_id = await store.weekly_channel(transaction, guild_id)
        saved = await _call_weekly(app, transaction, guild_id)
        if saved and channel_id and not await news_is_on(transaction, guild_id):
            await hunt_message.post(
                transaction, saved.id, saved.id, guild_id, channel_id, app.now()
            )
        await _look_tomorrow(app, transaction, guild_id)


@listener(ServerClockChanged)
async def follow_the_clock(app: App, transaction: Transaction, changed: ServerClockChanged) -> None:
    await _look_tomorrow(app, transaction, changed.guild_id)


@listener(PostRefused)
async def stop_if_shut_out(app: App, transaction: Transaction, refused: PostRefused) -> None:
    if await store.weekly_channel(transaction, refused.guild_id) == refused.channel_id:
        await store.stop_weekly(transaction, refused.guild_id)
        told = news.stopped(refused.is_deleted)
        await told.send(transaction, admins_of(refused.guild_id), app.now())


async def _look_tomorrow(app: App, transaction: Transaction, guild_id: int) -> None:
    if await store.weekly_channel(transaction, guild_id):
        now, (zone, hour) = app.now(), await servers.clock(transaction, guild_id)
        await each_morning.schedule(transaction, guild_id, now, next_hour(now, hour, zone))


async def _call_weekly(app: App, transaction: Transaction, guild_id: int) -> SavedHunt | None:
    if (
        not await store.weekly_channel(transaction, guild_id)
        or await under_way(app, transaction, Ground(guild_id))
        or await lull_in(app, transaction, guild_id) is not Lull.NONE
    ):
        return None
    hunt_id = await store.free_id(transaction, app.now())
    return await call_up(app, transaction, Ground(guild_id), hunt_id, is_asked_for=False)


@server_job("hunt-days")
async def server_days(app: App, guild_id: int) -> float | None:
    async with app.store.transaction() as transaction:
        return await _end_if_due(app, await store.latest(transaction, Ground(guild_id)))


@job(store.OWN_HUNTS_JOB)
async def own_days(app: App, hunt_id: int) -> float | None:
    app.outages.require_reach(None)
    async with app.store.transaction() as transaction:
        return await _end_if_due(app, await store.find(transaction, hunt_id))


@listener(GoingToPress)
async def make_the_deadline(app: App, transaction: Transaction, edition: GoingToPress) -> None:
    if saved := await store.latest(transaction, Ground(edition.guild_id)):
        await catch_up(app, saved)
    await _call_weekly(app, transaction, edition.guild_id)


async def _end_if_due(app: App, saved: SavedHunt | None) -> float | None:
    """Or else lost time has moved its end, and this returns the new one."""
    if not saved or (await catch_up(app, saved)).hunt.ending:
        return None
    await store.refresh_message(saved.transaction, saved.id, app.now())
    return saved.ends(app)


@live_message(store.MESSAGE_KIND)
async def hunt_message(app: App, transaction: Transaction, message: LiveMessage) -> Frame | None:
    if not (saved := await store.find(transaction, message.subject)):
        return None
    shown = await party_card(Wording(app, await catch_up(app, saved)))
    key = [part.key if isinstance(part, Drawing) else part for part in shown.parts]
    return Frame(shown, key, awaits_more=not saved.hunt.ending)
