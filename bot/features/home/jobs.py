"""When a player is first told of /today."""

from bot.core.app import App
from bot.core.events import ExplorerSaved, listener
from bot.features.home.news import today_offered
from bot.store import members
from bot.store.transaction import Transaction

ROOMS_BEFORE_THE_OFFER = 4


@listener(ExplorerSaved)
async def offer_once_settled_in(app: App, transaction: Transaction, saved: ExplorerSaved) -> None:
    """The first minute is only the adventure."""
    if saved.rooms_before < ROOMS_BEFORE_THE_OFFER <= len(saved.scene.explorer.visited):
        await today_offered().send(transaction, saved.player, app.now())


async def offer_today_to_veterans(app: App) -> None:
    """Those from a format that had no /today."""
    async with app.store.transaction() as transaction:
        for veteran in await members.undated(transaction):
            await today_offered().send(transaction, veteran, app.now())
        await members.date_the_undated(transaction, app.now())
