"""`grue monsters`: how often each monster is beaten, by each way of fighting it."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from bot.errors import Failure
from bot.settings import Settings
from game.checking.proof import check_world
from game.lab.reading import FIGHTS, win_rates

MOST_FIGHTS = 100_000
_HEADINGS = ("Fight it out", "Random", "Tells", "Tells and habit", "Exchanges")


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("monsters", help="how much it pays to read each monster")
    parser.add_argument("world", nargs="?", type=Path, metavar="WORLD", help="a file or a folder")
    parser.add_argument(
        "--fights", type=int, default=FIGHTS, metavar="N", help=f"for each cell (default: {FIGHTS})"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for other dice")
    parser.add_argument("--json", action="store_true", help="print JSON, and nothing else")
    parser.set_defaults(command=_run)


def _run(settings: Settings, options: argparse.Namespace) -> None:
    if not 1 <= options.fights <= MOST_FIGHTS:
        raise Failure(f"--fights must be from 1 to {MOST_FIGHTS:,}, not {options.fights}.")
    world = check_world(options.world or settings.world_path).world
    table = win_rates(world, options.fights, options.seed)
    if options.json:
        print(json.dumps({"fights": options.fights, "monsters": list(map(asdict, table))}))
        return
    if not world.monsters:
        print(f"{world.title} has no monsters.")
        return
    width = max(len("Monster"), *map(len, world.monsters))
    print(f"{'Monster':{width}}", *_HEADINGS, "Gear", sep="  ")
    for row in table:
        shares = row.fighting_it_out, row.at_random, row.by_tells, row.by_tells_and_habit
        cells = [*(f"{share:.0%}" for share in shares), f"{row.exchanges:.1f}"]
        aligned = (cell.rjust(len(head)) for cell, head in zip(cells, _HEADINGS, strict=True))
        print(f"{row.monster:{width}}", *aligned, ", ".join(row.gear), sep="  ", flush=True)
