"""Runs the bot until it is told to stop, or cannot go on."""

import asyncio
import logging
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

import aiohttp
import discord

from bot.client import Grue
from bot.core.app import build_app
from bot.core.feature import installed
from bot.core.registry import Features
from bot.errors import BadSetup, Failure
from bot.hosting import daily_backups, old_servers
from bot.hosting.disks import require_lasting_disk
from bot.hosting.health import SECONDS_BETWEEN_BEATS, Pulse, State
from bot.hosting.memory import (
    do_without_fonts,
    keep_returning_free_pages,
    loading_for_good,
    share_one_heap,
    tune_collector,
)
from bot.hosting.stopping import stop_signals
from bot.settings import Settings
from bot.store.copies import clear_unfinished_copies, keep_scratch_in
from bot.store.locks import as_only_bot
from bot.store.soundness import TROUBLES, beside, trouble

log = logging.getLogger(__name__)


AUTHENTICATION_FAILED = 4004
SHARDING_REQUIRED = 4011
WRONG_TOKEN = (
    "Discord rejected DISCORD_TOKEN: press Reset Token on your application's Bot page "
    "in the developer portal, and put the new token in .env."
)


def serve(settings: Settings, token: str) -> None:
    share_one_heap()
    do_without_fonts()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    require_lasting_disk(settings, os.environ)
    keep_scratch_in(settings.database_path.resolve().parent)
    try:
        with as_only_bot(settings.database_path), Pulse(settings.database_path) as pulse:
            clear_unfinished_copies(settings.database_path)
            if sys.stderr.isatty():  # Proving a large world takes a while.
                print("Checking the world...", file=sys.stderr)
            with loading_for_good():
                app = build_app(settings)
                # Only now, so that their code fills the memory that reading the world has left.
                from bot.installed import FEATURES
            features = Features(*FEATURES, *installed(daily_backups), *installed(old_servers))
            client = Grue(app, features)
            tune_collector()
            asyncio.run(_serve(client, token, pulse))
    except discord.LoginFailure:
        raise BadSetup(WRONG_TOKEN) from None
    except discord.ConnectionClosed as error:
        if error.code == AUTHENTICATION_FAILED:
            raise BadSetup(WRONG_TOKEN) from None
        if error.code == SHARDING_REQUIRED:
            raise Failure(
                "Discord wants more shards. Start again, and gRUe will add them."
            ) from None
        raise Failure(f"Discord closed the connection for good, with code {error.code}.") from None
    except discord.GatewayNotFound:
        raise Failure("Discord would not say where to connect; try again later.") from None
    except discord.HTTPException as error:
        raise Failure(f"Discord answered with HTTP {error.status}; try again later.") from None
    except (aiohttp.ClientError, ConnectionError, TimeoutError) as error:
        raise Failure(f"Discord cannot be reached; check the network. ({error})") from None
    except TROUBLES as error:
        raise Failure(f"{settings.database_path} {trouble(error)}") from error


async def _serve(client: Grue, token: str, pulse: Pulse) -> None:
    stop = asyncio.Event()
    _set_on_signals(stop)
    async with client:
        # Before logging in, so that a bad database does not use up Discord's daily logins.
        await client.app.store.open()
        client.app.background.start("watching the gateway", watch_gateway(client, pulse))
        client.app.background.start("returning free memory", keep_returning_free_pages())
        running = asyncio.create_task(client.start(token))
        stopping = asyncio.create_task(stop.wait())
        damaged = asyncio.create_task(client.app.store.damaged.wait())
        await asyncio.wait((running, stopping, damaged), return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        damaged.cancel()
        if running.done():
            running.result()
        else:
            log.info("Stopping.")
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)
    client.app.store.refuse_if_damaged()
    _say_where_the_saves_are(client.app.settings.database_path.resolve())


def _say_where_the_saves_are(database: Path) -> None:
    journal = beside(database, "journal")
    if journal.exists() and journal.stat().st_size:
        raise Failure(
            f"Stopped with a save half written. Keep {journal} beside the database: "
            "the next start needs it to undo that."
        )
    log.info("Stopped. All that was saved is in %s", database)


def _set_on_signals(stop: asyncio.Event) -> None:
    loop = asyncio.get_running_loop()
    for number in stop_signals():
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))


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
