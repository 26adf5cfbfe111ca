"""The card that sets a reminder, and the reminder itself."""

from collections.abc import Sequence
from datetime import datetime

from discord import ButtonStyle

from bot.core.app import App
from bot.core.feature import Help
from bot.core.inbox import today_button
from bot.core.panels import Panel
from bot.features.reminders import controls
from bot.features.reminders.finding import Found
from bot.ui.cards import Card, Colour, Component, Part, card, lines, row, rule
from bot.ui.controls import Option, button, link, menu
from bot.ui.markup import bold, dated, escape, shorten, small
from game import time_zones
from game.reminders import Reminder
from game.server_time import HOURS, zone_named

MOST_TOLD = 3
LONGEST_SERVER_NAME = 24

REMIND_ME = button("Remind me", controls.show(), emoji="🔔")
PROMISE = (
    "One DM a day at most, and only if a friend has left you something, or something of yours is "
    "about to lapse."
)
LAST_CALL = (
    "That makes three reminders. Unless you play, I shall take the hint and pause them "
    "until you do."
)
_HELP = f"""\
{PROMISE}
They are off until you tap **Remind me**, here or on `/today`, and pick an hour.
-# Three ignored in a row pause them, until you next play."""
HELP = Help(
    9, "🔔 Reminders", "A DM when something needs you", lambda _: _HELP, lambda: [REMIND_ME]
)


def reminder_card(panel: Panel, reminder: Reminder | None) -> Card:
    is_on = reminder is not None and reminder.hour is not None
    return card(
        Colour.LAMP,
        *panel.status,
        lines("## 🔔 Reminders", PROMISE),
        *(_hours(reminder, panel.app.now()) if reminder else ["First, where is your clock?"]),
        row(
            button(
                "Time zone" if reminder else "Say where",
                controls.ask_zone(),
                style=ButtonStyle.secondary if reminder else ButtonStyle.primary,
            ),
            button("Stop", controls.stop()) if is_on else None,
            today_button(),
        ),
    )


def _hours(reminder: Reminder, now: float) -> list[Part]:
    """Discord shows a timestamp by the reader's own clock, so a wrong zone is plain to see."""
    place = time_zones.city_of(reminder.zone)
    local = datetime.fromtimestamp(now, zone_named(reminder.zone))
    standing = "They are **off**. Pick an hour, and allow DMs from a server that I am in."
    if reminder.hour is not None:
        standing = (
            f"They are **on**, at **{reminder.hour:02}:00** {escape(place)} time. "
            f"The next could come on {dated(reminder.due)}, by your clock."
        )
    summer = "changes" if time_zones.has_summer_time(reminder.zone, now) else "does not change"
    check = small(
        f"{escape(place)} time is now {local:%H:%M}, and {summer} for summer. "
        f"Your clock says <t:{round(now)}:t>. If yours differs, tap **Time zone**."
    )
    options = (
        Option(f"{hour:02}:00 {place} time", controls.set_hour(hour), chosen=hour == reminder.hour)
        for hour in HOURS
    )
    return [lines(standing, check), row(menu("At what hour?", options))]


def reminding_card(app: App, matters: Sequence[Found], *, is_last: bool) -> Card:
    """Things that one button leads to are told together, above it."""
    ways: dict[str, list[Found]] = {}
    for each in matters[:MOST_TOLD]:
        ways.setdefault(each.url or each.told.button["custom_id"], []).append(each)
    more = len(matters) - MOST_TOLD
    return card(
        Colour.LAMP,
        "## 🔔 A polite cough",
        *(part for group in ways.values() for part in _leading_to(app, group)),
        small(f"And {more} more, under **Today** where you play.") if more > 0 else None,
        rule(),
        f"💤 {LAST_CALL}" if is_last else None,
        row(button("Stop reminders", controls.stop())),
    )


def _leading_to(app: App, group: Sequence[Found]) -> list[Part]:
    first, told = group[0], [each.told.markup for each in group]
    if not first.url:
        own: Component = first.told.button | {"label": "Play", "style": ButtonStyle.primary.value}
        return [lines(*told), row(own)]
    guild = app.client.get_guild(first.guild_id or 0)
    name = shorten(guild.name, LONGEST_SERVER_NAME) if guild else "the server"
    # Not a mention of the command, which would run it in the DM.
    advice = None if first.is_on_show else small(f"Type /today in {bold(name)}, not here.")
    return [lines(*told, advice), row(link(f"Play in {name}", first.url))]
