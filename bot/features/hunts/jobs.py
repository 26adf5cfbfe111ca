"""A hunt from its calling to its end. Whoever loads one first applies whatever is overdue."""

from bot.core.app import App
from bot.core.events import GoingToPress, listener
from bot.core.jobs import job, server_job
from bot.core.posting import join_in
from bot.core.request import Request
from bot.features.hunts import news, store
from bot.features.hunts.store import Ground, SavedHunt, ground_of
from bot.store import damaged_rows, members, servers
from bot.store.transaction import Transaction
from game.errors import Refusal
from game.hunts import marks, stock, weeks
from game.hunts.model import Hunt

SECONDS_OF_RECENT_PLAY = 14 * weeks.SECONDS_A_DAY
"""A server's first marks are set by who has played anything in that time."""


async def this_week(request: Request, transaction: Transaction) -> SavedHunt:
    """The hunt that is under way, or has ended this week. Failing that, it calls one up."""
    await join_in(request, transaction)
    app, ground, now = request.app, ground_of(request), request.app.now()
    zone = await servers.time_zone(transaction, ground.guild_id)
    week, _ = weeks.week_and_day(now, zone)
    if not (before := await store.latest(transaction, ground)):
        for key in await damaged_rows.among(
            transaction, store.HUNTS, f"{ground.where[0]} AND week >= ?", ground.where[1], week
        ):
            await damaged_rows.set_aside(
                transaction, store.HUNTS, key, now
            )  # The week can have another.
        before = await store.latest(transaction, ground)
    if before and not weeks.is_due((await catch_up(app, before)).hunt, week):
        return before
    hunt = await _called_up(app, transaction, ground, week)
    hunt = weeks.timed(hunt, now, zone, before.ended if before else None)
    saved = await store.add(transaction, request.interaction.id, ground, hunt, now)
    if ground.guild_id:
        await server_days.schedule(transaction, ground.guild_id, now, saved.ends(app))
    else:
        await own_days.schedule(transaction, saved.id, now, saved.ends(app))
    for player in set(before.players.values() if before else ()) - {request.player.id}:
        await news.called(saved.id).send(transaction, player, now)
    return saved


async def _called_up(app: App, transaction: Transaction, ground: Ground, week: int) -> Hunt:
    history, beasts, size = await store.history(transaction, ground), stock.beasts_of(app.world), 1
    if ground.guild_id:
        since = app.now() - SECONDS_OF_RECENT_PLAY
        players = await members.players_since(transaction, ground.guild_id, since)
        size = marks.usual_party([past.turnout for past in history], players)
    chosen = weeks.next_beast(beasts, history)
    beast, last_time = beasts[chosen], await store.latest(transaction, ground, chosen)
    to_reach = marks.marks_for(beast.trick, size)
    return weeks.call_up(chosen, beast, week, size, to_reach, last_time.hunt if last_time else None)


async def here(request: Request, transaction: Transaction, hunt_id: int) -> SavedHunt:
    """The hunt that a control names, up to date."""
    if not (saved := await store.find(transaction, hunt_id)):
        raise Refusal("That hunt is no longer on record. Type /hunt for this week's.")
    if saved.ground != ground_of(request):
        raise Refusal("That hunt is somebody else's. Type /hunt for your own.")
    return await catch_up(request.app, saved)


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


async def _end_if_due(app: App, saved: SavedHunt | None) -> float | None:
    """Or else lost time has moved its end, and this returns the new one."""
    if not saved or (await catch_up(app, saved)).hunt.ending:
        return None
    await store.refresh_message(saved.transaction, saved.id, app.now())
    return saved.ends(app)
