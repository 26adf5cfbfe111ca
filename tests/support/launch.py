"""`python -m tests.support.launch PORT ...` is `grue ...`, talking to a loopback server.

If LOOPBACK_CLOCK is set, the bot goes by that clock.
"""

import os
import sys
from functools import partialmethod

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


def point_at_loopback(port):
    Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


def _keep_time(setting, **app_settings):
    from bot.core.app import App
    from tests.support.loopback.clock import Clock

    clock = Clock.parse(setting)
    App.__init__ = partialmethod(App.__init__, now=clock.now, sleep=clock.sleep, **app_settings)


def launch(**app_settings):
    # Imported here, so that the benchmark's floor bot does not load the game.
    from bot.cli import main

    if clock := os.environ.get("LOOPBACK_CLOCK"):
        _keep_time(clock, **app_settings)
    point_at_loopback(int(sys.argv[1]))
    sys.exit(main(sys.argv[2:]))


if __name__ == "__main__":
    launch()
