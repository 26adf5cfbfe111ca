"""Its button on /today, and word that a DM was refused."""

from bot.core.feature import TodayParts
from bot.core.inbox import Reader, Told, notice
from bot.core.panels import Panel
from bot.features.reminders import cards, controls, store
from bot.ui.controls import button


async def today_parts(panel: Panel) -> TodayParts:
    reminder = await store.find(panel.transaction, panel.player.id)
    if reminder is None or reminder.hour is None:
        return TodayParts(buttons=[cards.REMIND_ME])
    return TodayParts(buttons=[cards.REMIND_ME | {"label": f"Remind me: {reminder.hour:02}:00"}])


@notice("reminder-undelivered")
async def undelivered(_: Reader) -> Told:
    return Told(
        "🔕 Reminders are off: Discord would not let me DM you.",
        button("Ask again", controls.show()),
        cannot_wait=True,
    )
