"""Keeps the pulse in step with the bot's connections to Discord."""

import asyncio
from contextlib import suppress

from bot.client import Grue
from bot.hosting.health import SECONDS_BETWEEN_BEATS, Pulse, State


async def watch_gateway(client: Grue, pulse: Pulse) -> None:
    """Beats from the event loop, so that a loop that hangs stops the pulse."""
    while True:
        client.sessions_changed.clear()
        if not all(client.has_session.values()):
            pulse.beat(State.CUT_OFF)
        elif len(client.has_session) == client.shard_count:
            pulse.beat(State.CONNECTED)
        else:
            pulse.beat(State.STARTING)
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_BETWEEN_BEATS):
                await client.sessions_changed.wait()
