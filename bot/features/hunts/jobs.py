"""What time does to a hunt and its message. Whoever loads one first applies whatever is overdue."""

from bot.core.app import App
from bot.core.events import GoingToPress, listener
from bot.core.jobs import job, server_job
from bot.core.live import Frame, live_message
from bot.features.hunts import news, store
from bot.features.hunts.cards.party import party_card
from bot.features.hunts.cards.wording import Wording
from bot.features.hunts.store import Ground, SavedHunt
from bot.store.live_messages import LiveMessage
from bot.store.transaction import Transaction
from bot.ui.cards import Drawing
from game.hunts.model import Hunt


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


@live_message(store.MESSAGE_KIND)
async def hunt_message(app: App, transaction: Transaction, message: LiveMessage) -> Frame | None:
    if not (saved := await store.find(transaction, message.subject)):
        return None
    shown = await party_card(Wording(app, await catch_up(app, saved)))
    key = [part.key if isinstance(part, Drawing) else part for part in shown.parts]
    return Frame(shown, key, awaits_more=not saved.hunt.ending)
