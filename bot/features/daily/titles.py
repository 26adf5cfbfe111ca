"""Titles for a first run at par. A later run may have been copied from the solution."""

from bot.core.app import App
from bot.core.events import DailyRunEnded, listener
from bot.core.titles import Title
from bot.store.transaction import Transaction
from game.daily.calendar import is_sunday

AT_PAR = Title(500, "Meant to Do That", "Make par on your first run of a daily puzzle")
SUNDAY_AT_PAR = Title(501, "Sunday Best", "Make par on your first run of a Sunday's puzzle")


@listener(DailyRunEnded)
async def award(app: App, transaction: Transaction, ended: DailyRunEnded) -> None:
    if ended.is_first and ended.play.is_perfect:
        await AT_PAR.award(transaction, ended.player, app.now())
        if is_sunday(ended.play.run.number):
            await SUNDAY_AT_PAR.award(transaction, ended.player, app.now())
