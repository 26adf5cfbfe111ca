"""Its button on /today, and word that a DM was refused."""

from bot.core.feature import TodayParts
from bot.core.inbox import Reader, Told, notice
from bot.core.panels import Panel
from bot.features.reminders import cards, controls, store
from bot.ui.controls import button
from game.language.speech import say


async def today_parts(panel: Panel) -> TodayParts:
    reminder = await store.find(panel.transaction, panel.player.id)
    if reminder is None or reminder.hour is None:
        return TodayParts(buttons=[cards.remind_me()])
    label = say("Remind me: {hour:02}:00", hour=reminder.hour)
    return TodayParts(buttons=[cards.remind_me() | {"label": label}])


@notice("reminder-undelivered")
async def undelivered(_: Reader) -> Told:
    return Told(
        "🔕 " + say("Reminders are off: Discord would not let me DM you."),
        button(say("Ask again"), controls.show()),
        cannot_wait=True,
    )
