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
from game.language.speech import say, say_as, say_count, to_say
from game.reminders import Reminder
from game.server_time import HOURS, zone_named

MOST_TOLD = 3
LONGEST_SERVER_NAME = 24

PROMISE = to_say(
    "One DM a day at most, and only if a friend has left you something, or something of yours is "
    "about to lapse."
)
LAST_CALL = to_say(
    "That makes three reminders. Unless you play, I shall take the hint and pause them "
    "until you do."
)


def remind_me() -> Component:
    return button(say("Remind me"), controls.show(), emoji="🔔")


def _help(_: App) -> str:
    return lines(
        say(PROMISE),
        say("They are off until you tap **Remind me**, here or on `/today`, and pick an hour."),
        small(say("Three ignored in a row pause them, until you next play.")),
    )


HELP = Help(
    9, to_say("🔔 Reminders"), to_say("A DM when something needs you"), _help, lambda: [remind_me()]
)


def reminder_card(panel: Panel, reminder: Reminder | None) -> Card:
    is_on = reminder is not None and reminder.hour is not None
    return card(
        Colour.LAMP,
        *panel.status,
        lines(f"## {say(HELP.title)}", say(PROMISE)),
        *(_hours(reminder, panel.app.now()) if reminder else [say("First, where is your clock?")]),
        row(
            button(
                say("Time zone") if reminder else say("Say where"),
                controls.ask_zone(),
                style=ButtonStyle.secondary if reminder else ButtonStyle.primary,
            ),
            button(say_as("reminders", "Stop"), controls.stop()) if is_on else None,
            today_button(),
        ),
    )


def _hours(reminder: Reminder, now: float) -> list[Part]:
    """Discord shows a timestamp by the reader's own clock, so a wrong zone is plain to see."""
    city = time_zones.city_of(reminder.zone)
    local = datetime.fromtimestamp(now, zone_named(reminder.zone))
    standing = say("They are **off**. Pick an hour, and allow DMs from a server that I am in.")
    if reminder.hour is not None:
        standing = say(
            # Translators: "they" are reminders. {when} is a date with a time.
            "They are **on**, at **{hour:02}:00** {city} time. "
            "The next could come on {when}, by your clock.",
            hour=reminder.hour,
            city=escape(city),
            when=dated(reminder.due),
        )
    there = (
        to_say("{city} time is now {now:HH:mm}, and changes for summer.")
        if time_zones.has_summer_time(reminder.zone, now)
        else to_say("{city} time is now {now:HH:mm}, and does not change for summer.")
    )
    here = say(
        "Your clock says {time}. If yours differs, tap **Time zone**.", time=f"<t:{round(now)}:t>"
    )
    check = small(f"{say(there, city=escape(city), now=local)} {here}")
    options = (
        Option(
            say("{hour:02}:00 {city} time", hour=hour, city=city),
            controls.set_hour(hour),
            chosen=hour == reminder.hour,
        )
        for hour in HOURS
    )
    return [lines(standing, check), row(menu(say("At what hour?"), options))]


def reminding_card(app: App, matters: Sequence[Found], *, is_last: bool) -> Card:
    """Things that one button leads to are told together, above it."""
    ways: dict[str, list[Found]] = {}
    for each in matters[:MOST_TOLD]:
        ways.setdefault(each.url or each.told.button["custom_id"], []).append(each)
    more = len(matters) - MOST_TOLD
    rest = say_count(
        "And {count} more, under **Today** where you play.",
        "And {count} more, under **Today** where you play.",
        more,
    )
    return card(
        Colour.LAMP,
        # Translators: the heading of a reminder.
        f"## 🔔 {say('A polite cough')}",
        *(part for group in ways.values() for part in _leading_to(app, group)),
        small(rest) if more > 0 else None,
        rule(),
        f"💤 {say(LAST_CALL)}" if is_last else None,
        row(button(say("Stop reminders"), controls.stop())),
    )


def _leading_to(app: App, group: Sequence[Found]) -> list[Part]:
    first, told = group[0], [each.told.markup for each in group]
    if not first.url:
        own = first.told.button | {"label": say("Play"), "style": ButtonStyle.primary.value}
        return [lines(*told), row(own)]
    # The advice does not mention the command, which would run it in the DM.
    if guild := app.client.get_guild(first.guild_id or 0):
        name = shorten(guild.name, LONGEST_SERVER_NAME)
        advice = say("Type /today in {server}, not here.", server=bold(name))
        label = say("Play in {server}", server=name)
    else:
        advice, label = say("Type /today in **the server**, not here."), say("Play in the server")
    return [lines(*told, None if first.is_on_show else small(advice)), row(link(label, first.url))]
