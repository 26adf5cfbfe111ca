"""The controls of a player's own reminder."""

from bot.ui.controls import Control

show = Control[[]]("reminder")
set_hour = Control[[int]]("reminder-hour")
ask_zone = Control[[]]("reminder-ask-zone")
set_zone = Control[[]]("reminder-zone")
stop = Control[[]]("reminder-stop")
