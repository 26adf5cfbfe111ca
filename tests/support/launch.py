"""`python -m tests.support.launch PORT ...` is `grue ...`, talking to a loopback server."""

import sys

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


def point_at_loopback(port):
    Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


def launch():
    # Imported here, so that the benchmark's floor bot does not load the game.
    from bot.cli import main

    point_at_loopback(int(sys.argv[1]))
    sys.exit(main(sys.argv[2:]))


if __name__ == "__main__":
    launch()
