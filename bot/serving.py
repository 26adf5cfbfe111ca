"""Runs the bot until it is told to stop, or cannot go on."""

import asyncio
import logging
import signal

import aiohttp
import discord

from bot.app import build_app
from bot.client import Grue
from bot.errors import BadSetup, Failure
from bot.settings import Settings

log = logging.getLogger(__name__)

AUTHENTICATION_FAILED = 4004
WRONG_TOKEN = (
    "Discord rejected DISCORD_TOKEN: press Reset Token on your application's Bot page "
    "in the developer portal, and put the new token in .env."
)


def serve(settings: Settings, token: str) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        asyncio.run(_serve(Grue(build_app(settings)), token))
    except discord.LoginFailure:
        raise BadSetup(WRONG_TOKEN) from None
    except discord.ConnectionClosed as error:
        if error.code == AUTHENTICATION_FAILED:
            raise BadSetup(WRONG_TOKEN) from None
        raise Failure(f"Discord closed the connection for good, with code {error.code}.") from None
    except discord.HTTPException as error:
        raise Failure(f"Discord answered with HTTP {error.status}; try again later.") from None
    except (aiohttp.ClientError, OSError) as error:
        raise Failure(f"Discord cannot be reached; check the network. ({error})") from None


async def _serve(client: Grue, token: str) -> None:
    stop = asyncio.Event()
    _set_on_signals(stop)
    async with client:
        # Before logging in, so that a bad database does not use up Discord's daily logins.
        await client.app.store.open()
        running = asyncio.create_task(client.start(token))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if running.done():
            running.result()
        else:
            log.info("Stopping.")
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)
    log.info("Stopped. Everything is saved.")


def _set_on_signals(stop: asyncio.Event) -> None:
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
