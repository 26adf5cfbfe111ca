"""Its button on /today, and word that a DM was refused."""

from bot.core.feature import TodayParts
from bot.core.inbox import Reader, Told, notice
from bot.core.panels import Panel
from bot.features.reminders import controls


async def today_parts(_: Panel) -> TodayParts:
    return TodayParts(buttons=[controls.remind_me()])


@notice("reminder-undelivered")
async def undelivered(_: Reader) -> Told:
    return Told(
        "🔕 Reminders are off, since Discord would not let me DM you. Unblock me, or allow DMs "
        "from a server that I am in, and ask again.",
        controls.remind_me(),
    )
