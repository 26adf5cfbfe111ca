"""The controls of a player's own reminder."""

from bot.ui.cards import Component
from bot.ui.controls import Control, button

show = Control[[]]("reminder")
set_hour = Control[[int]]("reminder-hour")
ask_zone = Control[[]]("reminder-ask-zone")
set_zone = Control[[]]("reminder-zone")
stop = Control[[]]("reminder-stop")


def remind_me() -> Component:
    return button("Remind me", show(), emoji="🔔")


def stop_button() -> Component:
    return button("Stop reminders", stop())
