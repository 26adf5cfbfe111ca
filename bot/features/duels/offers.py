"""After a player's first duel of one kind, the next kind is offered, once."""

from bot.arena.modes import NumberedMode
from bot.core.app import App
from bot.core.events import DuelEnded, listener
from bot.core.inbox import Told, notice
from bot.core.panels import Panel
from bot.features.duels.debuts import has_fought
from bot.features.duels.practice import try_button
from bot.store.transaction import Transaction


@listener(DuelEnded)
async def offer_the_sequel(app: App, saves: Transaction, ended: DuelEnded) -> None:
    for side in ended.duel.sides:
        if side.is_debutant and (sequel := ended.duel.rules.leads_to):
            await offered(sequel).send(saves, side.id, app.now())


@notice("try-mode")
async def offered(panel: Panel, mode: NumberedMode) -> Told | None:
    if await has_fought(panel.saves, panel.player.id, mode):
        return None
    return Told(f"Ready for **{mode.rules.event}**? {mode.rules.pitch}", try_button(mode))
