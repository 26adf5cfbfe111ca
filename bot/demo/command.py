"""`grue demo`. It loads without the demo's extra, so that it can say what to install."""

import argparse
import logging
from importlib.util import find_spec

from bot.errors import BadSetup
from bot.settings import Settings

NEEDED = ("simcord", "markdown_it", "linkify_it", "regex")
NOT_INSTALLED = (
    "The demo needs packages that the bot does not. "
    "In gRUe's folder, run: make demo (or: pip install '.[demo]')"
)


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    demo = commands.add_parser("demo", help="try the bot in a simulated Discord, in your browser")
    demo.add_argument("--seed", type=int, metavar="N", help="make the dice repeatable")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    # The settings hold the token and the real database, and the demo must touch neither.
    demo.set_defaults(command=_demo, reads_own_settings=True)


def _demo(_: Settings, options: argparse.Namespace) -> None:
    if not all(map(find_spec, NEEDED)):
        raise BadSetup(NOT_INSTALLED)
    # Importing simcord makes discord.py warn of voice and intents, which the demo has no use for.
    logging.getLogger("discord").setLevel(logging.ERROR)
    from bot.demo.running import run_demo

    run_demo(seed=options.seed, open_browser=not options.no_browser)
