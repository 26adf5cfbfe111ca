"""A hunt from its calling to its end. Whoever loads one first applies whatever is overdue."""

from bot.core import live
from bot.core.app import App
from bot.core.events import GoingToPress, ServerClockChanged, listener
from bot.core.jobs import job, server_job
from bot.core.posting import join_in
from bot.core.reporting import Happening
from bot.core.request import Request
from bot.features.hunts import notices, reports, stored
from bot.features.hunts.stored import Place, SavedHunt, place_of
from bot.store import live_messages, members, servers
from bot.store.transaction import Transaction
from game.errors import Refusal
from game.hunts import stock, weeks
from game.hunts.model import DAYS, Ending, Hunt

SECONDS_OF_RECENT_PLAY = 14 * 86_400
"""A server's first beast is sized by who has played anything in that time."""


async def this_week(request: Request, saves: Transaction) -> SavedHunt:
    """Calls the beast up, if nobody has."""
    await join_in(request, saves)
    app, place, now = request.app, place_of(request), request.app.now()
    week, day = weeks.week_and_day(now, await servers.time_zone(saves, place.guild_id))
    if not (before := await stored.latest(saves, place)):
        await stored.set_damaged_aside(saves, place, week, now)
        before = await stored.latest(saves, place)
    if before and (await catch_up(app, before)).hunt.week >= week:
        return before
    history, beasts = await stored.history(saves, place), stock.beasts_of(app.world)
    since = now - SECONDS_OF_RECENT_PLAY
    players = await members.players_since(saves, place.guild_id, since) if place.guild_id else 1
    chosen = weeks.next_beast(beasts, history)
    last_time = await stored.latest(saves, place, chosen)
    size = weeks.size_after(history, players)
    hunt = weeks.call_up(chosen, beasts[chosen], week, size, last_time.hunt if last_time else None)
    saved = await stored.add(
        saves, request.interaction.id, place, weeks.caught_up(hunt, week, day), now
    )
    if place.guild_id:
        await server_days.schedule(saves, place.guild_id, now, await _next_turn(saved))
    else:
        await own_days.schedule(saves, saved.id, now, await _next_turn(saved))
    for player in set(before.players.values() if before else ()) - {request.player.id}:
        await notices.called(saved.id).send(saves, player, now)
    return saved


async def here(request: Request, saves: Transaction, hunt_id: int) -> SavedHunt:
    """The hunt that a control names, up to date."""
    if not (saved := await stored.find(saves, hunt_id)):
        raise Refusal("That hunt is no longer on record. Type /hunt for this week's.")
    if saved.place != place_of(request):
        raise Refusal("That hunt is somebody else's. Type /hunt for your own.")
    return await catch_up(request.app, saved)


async def catch_up(app: App, saved: SavedHunt) -> SavedHunt:
    if not saved.hunt.ending:
        zone = await servers.time_zone(saved.saves, saved.place.guild_id)
        await record(app, saved, weeks.caught_up(saved.hunt, *weeks.week_and_day(app.now(), zone)))
    return saved


async def record(app: App, saved: SavedHunt, hunt: Hunt, present: int | None = None) -> None:
    """The one way to change a hunt, so it ends once. The player who is present needs no notice."""
    if hunt is saved.hunt:
        return
    saves, now = saved.saves, app.now()
    await saved.write(hunt, now)
    await refresh_message(saves, saved.id, now)
    if not hunt.ending:
        return
    if saved.place.guild_id and hunt.hunters:
        await reports.news.file(saves, saved.place.guild_id, Happening(now, subject=saved.id))
    for player in saved.players.values():
        if player != present:
            await notices.ended(saved.id).send(saves, player, now)
        if hunt.ending is Ending.BEATEN:
            await notices.VICTOR.award(saves, player, now)
            if len(await stored.trophies(saves, player)) >= notices.BEASTS_FOR_A_FULL_WALL:
                await notices.COLLECTOR.award(saves, player, now)


async def refresh_message(saves: Transaction, hunt_id: int, now: float) -> None:
    if await live_messages.find(saves, hunt_id):
        await live.refresh(saves, hunt_id, now)


@server_job("hunt-days")
async def server_days(app: App, guild_id: int) -> float | None:
    async with app.store.transaction() as saves:
        saved = await stored.latest(saves, Place(guild_id))
        return await _next_turn(await catch_up(app, saved)) if saved else None


@job("own-hunt-days")
async def own_days(app: App, hunt_id: int) -> float | None:
    async with app.store.transaction() as saves:
        saved = await stored.find(saves, hunt_id)
        return await _next_turn(await catch_up(app, saved)) if saved else None


@listener(ServerClockChanged)
async def follow_the_clock(app: App, saves: Transaction, changed: ServerClockChanged) -> None:
    if await server_days.is_scheduled(saves, changed.guild_id):
        await server_days.schedule(saves, changed.guild_id, app.now())


@listener(GoingToPress)
async def make_the_deadline(app: App, saves: Transaction, edition: GoingToPress) -> None:
    if saved := await stored.latest(saves, Place(edition.guild_id)):
        await catch_up(app, saved)


async def _next_turn(saved: SavedHunt) -> float | None:
    """When the calendar next changes anything that the message shows."""
    hunt = saved.hunt
    zone = await servers.time_zone(saved.saves, saved.place.guild_id)
    return None if hunt.ending else weeks.day_begins(hunt.week, DAYS, zone)
