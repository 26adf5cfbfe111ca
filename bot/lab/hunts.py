"""`grue hunt`: how often each kind of party reaches each mark."""

import argparse
import json

from bot.content import configured_world
from bot.errors import Failure
from bot.settings import Settings
from game.hunts.marks import TUNED_SIZES, marks_for
from game.hunts.stock import beasts_of
from game.lab.hunts import ATTENDANCE, fair_marks, rates

MOST_WEEKS = 100_000
_HEADINGS = "Trick   Party           Marks  Alone         Readers       At random  Early"
_KEY = """
Shares of weeks. Alone: one reader, out on four days, reaches the first mark. Readers, At random:
the party reaches the first, second and third. Early: readers reach the third before Friday."""


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    hunt = commands.add_parser("hunt", help="how often parties of 1, 3, 4 and 10 reach each mark")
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
        "--tune", action="store_true", help="search for the marks that each beast should have"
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
        print(f"{'Beast':{width}}  {_HEADINGS}")
    records = []
    for beast_id, beast in beasts.items():
        for size in TUNED_SIZES:
            marks = marks_for(beast.trick, size)
            if options.tune:
                marks = fair_marks(beast, size, weeks, seed, options.attendance)
            found = rates(beast, size, marks, weeks, seed, options.attendance)
            row = {"beast": beast_id, "trick": beast.trick, "party": size, "marks": marks}
            records.append(row | found._asdict())
            if not options.json:
                print(
                    f"{beast.name:{width}}  {beast.trick:6}  {size:5}",
                    " ".join(f"{mark:4}" for mark in marks),
                    f"{found.alone:5.0%}",
                    " ".join(f"{share:4.0%}" for share in found.readers),
                    " ".join(f"{share:4.0%}" for share in found.at_random),
                    f"{found.before_friday:5.0%}",
                    sep="  ",
                    flush=True,
                )
    print(json.dumps({"weeks": weeks, "hunts": records}) if options.json else _KEY)
