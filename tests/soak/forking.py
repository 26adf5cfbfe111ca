"""Forks each life of the bot from a process that has only done the imports and read the catalogues.

It reads a life's settings from each line, and prints its pid, and then its exit status.
"""

import asyncio
import gc
import importlib
import json
import os
import pkgutil
import secrets
import signal
import sys
import zlib
from contextlib import suppress
from functools import partialmethod
from pathlib import Path

import discord

from bot.core.app import App
from game import pictures
from game.language.catalogues import shipped
from game.language.speech import language
from tests.support.launch import launch
from tests.support.loopback.clock import Clock

CLOCK_FILE = "clock"
SECONDS_BETWEEN_SHARDS = 0.05
SECONDS_FOR_SERVERS_TO_ARRIVE = 0.1
"""discord.py waits 5 s and 2 s, which is longer than most of these lives."""


class SkippingClock:
    """It is read from its file again at SIGUSR1, and then wakes whoever has slept enough."""

    def __init__(self):
        self._skipped, self._loop = asyncio.Event(), None
        self._read()
        signal.signal(signal.SIGUSR1, lambda *_: self._loop.call_soon_threadsafe(self._read))

    def now(self):
        return self._clock.now()

    async def sleep(self, seconds):
        self._loop, end = asyncio.get_running_loop(), self.now() + seconds
        with suppress(TimeoutError):
            while True:
                async with asyncio.timeout((end - self.now()) / self._clock.speed):
                    await self._skipped.wait()

    def _read(self):
        self._clock = Clock.parse(Path(CLOCK_FILE).read_text("utf-8"))
        self._skipped.set()
        self._skipped.clear()


def seed_of(interaction_id):
    """So that a player can roll the same dice as the bot."""
    return zlib.crc32(str(interaction_id).encode())


def _new_seed():
    kind, _, number = asyncio.current_task().get_name().partition(" ")
    return seed_of(number) if kind == "interaction" else secrets.randbits(63)


async def _before_identifying(client, shard_id, *, initial=False):
    await asyncio.sleep(0 if initial else SECONDS_BETWEEN_SHARDS)


def _live(settings):
    log = os.open("output.log", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    os.dup2(log, 1)
    os.dup2(log, 2)
    os.environ.update(settings)
    client = discord.AutoShardedClient
    client.before_identify_hook = _before_identifying
    client.__init__ = partialmethod(
        client.__init__, guild_ready_timeout=SECONDS_FOR_SERVERS_TO_ARRIVE
    )
    clock = SkippingClock()
    App.__init__ = partialmethod(App.__init__, now=clock.now, sleep=clock.sleep, new_seed=_new_seed)
    launch()


def main():
    for name in ("bot.cli", "bot.hosting.serving", "tests.support.loopback"):
        importlib.import_module(name)
    for module in pkgutil.walk_packages(pictures.__path__, "game.pictures."):
        importlib.import_module(module.name)
    for code in shipped():
        language(code)
    gc.freeze()
    for line in sys.stdin.buffer:
        if (pid := os.fork()) == 0:
            _live(json.loads(line))
        print(pid, flush=True)
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)


if __name__ == "__main__":
    main()
