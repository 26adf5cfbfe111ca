"""What the start of the bot, and a new clock, mean for every feature."""

from bot.core.app import App
from bot.core.events import ServerClockChanged, listener
from bot.store import members
from bot.store.transaction import Transaction


async def date_the_veterans(app: App) -> None:
    async with app.store.transaction() as transaction:
        await members.date_the_undated(transaction, app.now())


@listener(ServerClockChanged)
async def count_afresh(_: App, transaction: Transaction, changed: ServerClockChanged) -> None:
    transaction.stir(-changed.guild_id)
