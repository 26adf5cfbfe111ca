"""`grue demo`. It loads without the demo's extra, so that it can say what to install."""

import argparse
import asyncio
import logging
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import AsyncExitStack
from importlib.util import find_spec

from bot.errors import BadSetup
from bot.settings import Settings
from bot.terminal.display import progress
from game.language.catalogues import shipped

NEEDED = ("simcord", "markdown_it", "linkify_it", "regex")
NOT_INSTALLED = (
    "The demo needs packages that the bot does not. "
    "In gRUe's folder, run: make demo (or: pip install '.[demo]')"
)
WELCOME = """\
gRUe is running in a simulated Discord, on this computer only. Ctrl-C ends it; nothing is kept.

    {url}

1. Type /today, pick it from the list and click the send arrow. You are {keeper}, the admin.
2. Tap Start here, and answer London. Then try each button of the welcome.
3. Send /duel or /joust, switch "Viewing as" to {rival}, and tap Accept.
4. Nobody need wait for tomorrow: the Skip buttons move the clock on, and bring the paper.
5. Make something with /create. {keeper} is the keeper, so she can approve it with /review.
6. Keep duels to #{channel} with /settings, and switch channel to see.
7. Tap Remind me on /today, get challenged, skip a day, and switch channel to DMs.
8. {scout} is ahead in the cave. Find a note there, Ask a friend under /hint, and answer as them.
9. Try /map, /practice and /help."""


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    demo = commands.add_parser(
        "demo", description="try the bot in a simulated Discord, in your browser"
    )
    demo.add_argument("--seed", type=int, metavar="N", help="make the dice repeatable")
    demo.add_argument(
        "--locale",
        nargs="+",
        default=(),
        choices=shipped(),
        help="the language of the players' Discord: one for all, or one for each",
    )
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    # The settings hold the token and the real database, and the demo must touch neither.
    demo.set_defaults(command=_demo, reads_own_settings=True)


def _demo(_: Settings, options: argparse.Namespace) -> None:
    if not all(map(find_spec, NEEDED)):
        raise BadSetup(NOT_INSTALLED)
    # Importing simcord makes discord.py warn of voice and intents, which the demo has no use for.
    logging.getLogger("discord").setLevel(logging.ERROR)
    # The bot's greeting gives invitation links, which here would lead nowhere.
    logging.getLogger("bot").setLevel(logging.WARNING)
    asyncio.run(_run(options.seed, options.locale, open_browser=not options.no_browser))


async def _run(seed: int | None, locales: Sequence[str], *, open_browser: bool) -> None:
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    async with AsyncExitStack() as stack:
        with progress("grue demo"):
            from bot.demo.head_start import give_a_head_start
            from bot.demo.simulation import CHANNELS, PLAYERS, start_simulation

            simulation = await stack.enter_async_context(start_simulation(seed, locales))
            await give_a_head_start(simulation)
        names = dict(zip(("keeper", "rival", "scout"), PLAYERS, strict=True), channel=CHANNELS[1])
        print(WELCOME.format(url=simulation.live.url, **names), flush=True)
        if open_browser and _has_desktop():
            # Some browsers do not return until they are closed.
            threading.Thread(
                target=webbrowser.open, args=[simulation.live.url], daemon=True
            ).start()
        await simulation.live.keep_time(until=stop.is_set)


def _has_desktop() -> bool:
    """Without one, Python would start a text browser over the instructions."""
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, displays))
