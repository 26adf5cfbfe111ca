"""`grue hunt`: how often each kind of party beats each beast."""

import argparse
import json

from bot.content import configured_world
from bot.errors import Failure
from bot.settings import Settings
from game.hunts.simulation import ATTENDANCE, fair_health, win_rate
from game.hunts.stock import beasts_of
from game.hunts.weeks import TUNED_SIZES, health_for

MOST_WEEKS = 100_000


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    hunt = commands.add_parser("hunt", help="how often parties of 1, 4 and 10 beat each beast")
    hunt.add_argument(
        "--weeks", type=int, default=200, metavar="N", help="for each figure (default: 200)"
    )
    hunt.add_argument("--seed", type=int, default=0, metavar="N", help="for the dice (default: 0)")
    hunt.add_argument(
        "--attendance",
        type=int,
        default=ATTENDANCE,
        metavar="PERCENT",
        help=f"of days on which each hunter plays (default: {ATTENDANCE})",
    )
    hunt.add_argument(
        "--tune", action="store_true", help="search for the health that each beast should have"
    )
    hunt.add_argument("--json", action="store_true", help="print JSON, and nothing else")
    hunt.set_defaults(command=run_hunt)


def run_hunt(settings: Settings, options: argparse.Namespace) -> None:
    weeks, seed = options.weeks, options.seed
    if not 1 <= weeks <= MOST_WEEKS:
        raise Failure(f"--weeks must be from 1 to {MOST_WEEKS:,}, not {weeks}.")
    if not 1 <= options.attendance <= 100:
        raise Failure(f"--attendance must be from 1 to 100, not {options.attendance}.")
    beasts = beasts_of(configured_world(settings))
    width = max(len("Beast"), *(len(beast.name) for beast in beasts.values()))
    if not options.json:
        print(f"{'Beast':{width}}  Trick   Party  Health  Readers  At random")
    records = []
    for beast_id, beast in beasts.items():
        for size in TUNED_SIZES:
            found = fair_health(beast, size, weeks, seed) if options.tune else None
            readers, at_random = (
                win_rate(
                    beast,
                    size,
                    weeks,
                    seed,
                    reading=reading,
                    health=found,
                    attendance=options.attendance,
                )
                for reading in (True, False)
            )
            health = found or health_for(beast.trick, size)
            figures = {"health": health, "readers": readers, "at_random": at_random}
            records.append({"beast": beast_id, "trick": beast.trick, "party": size, **figures})
            if not options.json:
                print(
                    f"{beast.name:{width}}  {beast.trick:6}  {size:5}  {health:6}  "
                    f"{readers:7.1%}  {at_random:9.1%}",
                    flush=True,
                )
    if options.json:
        print(json.dumps({"weeks": weeks, "hunts": records}))
