"""Keeps the pulse in step with the bot's connections to Discord."""

import asyncio
from contextlib import suppress

import discord

from bot.hosting.health import SECONDS_BETWEEN_BEATS, Pulse, State


async def watch_gateway(client: discord.AutoShardedClient, pulse: Pulse) -> None:
    """Beats from the event loop, so that a loop that hangs stops the pulse.

    A connection that only falls silent counts too: discord.py drops it after a minute.
    """
    has_session: dict[int, bool] = {}
    changed = asyncio.Event()

    def note(shard: int, *, up: bool) -> None:
        has_session[shard] = up
        changed.set()

    @client.event
    async def on_shard_connect(shard: int) -> None:
        note(shard, up=True)

    @client.event
    async def on_shard_resumed(shard: int) -> None:
        note(shard, up=True)

    @client.event
    async def on_shard_disconnect(shard: int) -> None:
        note(shard, up=False)

    while True:
        changed.clear()
        if not all(has_session.values()):
            pulse.beat(State.CUT_OFF)
        else:
            pulse.beat(
                State.CONNECTED if len(has_session) == client.shard_count else State.STARTING
            )
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_BETWEEN_BEATS):
                await changed.wait()
