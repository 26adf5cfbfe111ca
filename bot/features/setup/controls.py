"""The controls of Start here and of a server's clock."""

import zlib

from discord import ButtonStyle

from bot.ui.cards import Component
from bot.ui.controls import Control, button
from game import time_zones
from game.errors import Refusal
from game.language.speech import say

ask_start = Control[[]]("ask-start")
start = Control[[]]("start")
start_in = Control[[int]]("start-in")

clock = Control[[]]("clock-settings")
set_hour = Control[[int]]("set-hour")
ask_zone = Control[[]]("ask-zone")
set_zone = Control[[]]("set-zone")
choose_zone = Control[[int]]("choose-zone")


def start_button() -> Component:
    return button(say("Start here"), ask_start(), style=ButtonStyle.success)


def code_of(zone: str) -> int:
    """By its name, since the list of zones changes under old cards."""
    return zlib.crc32(zone.encode())


def zone_of(code: int) -> str:
    for zone in time_zones.every_zone():
        if code_of(zone) == code:
            return zone
    raise Refusal(say("That time zone is no longer known. Type /settings to choose again."))
