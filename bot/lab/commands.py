"""The lab's commands and their options."""

import argparse
from pathlib import Path

from bot.lab.balance import run_balance
from bot.lab.fights import run_combat, run_joust
from bot.lab.simulations import run_hunt, run_monsters, run_tournaments
from bot.lab.tilt import POSITION_FIELDS, run_tilt
from game.lab.hunts import ATTENDANCE
from game.lab.reading import FIGHTS


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    combat = commands.add_parser(
        "combat", description="one fight between two creatures, or its odds"
    )
    _add_fight_options(combat, "creatures")
    combat.set_defaults(command=run_combat)

    joust = commands.add_parser("joust", description="one joust between two knights, or its odds")
    _add_fight_options(joust, "knights")
    joust.set_defaults(command=run_joust)

    tilt = commands.add_parser(
        "tilt", description="the value of a position in the tilt, and perfect play"
    )
    subject = tilt.add_mutually_exclusive_group()
    subject.add_argument(
        "--position",
        nargs=len(POSITION_FIELDS),
        type=int,
        default=(),
        metavar=POSITION_FIELDS,
        help="each knight's stamina, the first's lead and the turns ridden (default: the start)",
    )
    subject.add_argument("--knights", action="store_true", help="the six knights' exact scores")
    tilt.add_argument("--json", action="store_true", help="print JSON, and nothing else")
    tilt.set_defaults(command=run_tilt)

    balance = commands.add_parser(
        "balance", description="every weapon of an armoury against every other"
    )
    _add_file(balance, "a CSV file of weapons (default: ARMOURY_PATH, or the bundled armoury)")
    balance.add_argument(
        "--suggest", action="store_true", help="search for balanced figures, and write them"
    )
    balance.add_argument(
        "--output",
        type=Path,
        metavar="FILE",
        help="the new file that --suggest writes (default: NAME-balanced.csv, in this folder)",
    )
    balance.add_argument(
        "--heat-map", type=Path, metavar="FILE", help="also draw the scores, in a new PNG file"
    )
    balance.set_defaults(command=run_balance, bad_usage=balance.error)

    for parser in (joust, balance):
        parser.add_argument("--grand", action="store_true", help="use the grand joust's rules")

    _add_monsters(commands)
    _add_hunts(commands)
    _add_tournaments(commands)


def _add_fight_options(parser: argparse.ArgumentParser, fighters: str) -> None:
    _add_file(parser, f"a CSV file, whose first two {fighters} fight (default: ask for figures)")
    parser.add_argument("--seed", type=int, metavar="N", help="make the dice repeatable")
    parser.add_argument("--odds", action="store_true", help="the exact odds, instead of a fight")
    parser.add_argument("--json", action="store_true", help="print JSON, and nothing else")


def _add_file(parser: argparse.ArgumentParser, explanation: str) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=explanation)


def _add_monsters(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("monsters", description="how much it pays to read each monster")
    parser.add_argument("world", nargs="?", type=Path, metavar="WORLD", help="a file or a folder")
    parser.add_argument(
        "--fights", type=int, default=FIGHTS, metavar="N", help=f"for each cell (default: {FIGHTS})"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for other dice")
    parser.add_argument("--json", action="store_true", help="print JSON, and nothing else")
    parser.set_defaults(command=run_monsters)


def _add_hunts(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    hunt = commands.add_parser(
        "hunt", description="how often groups of 1, 3, 4 and 10 reach each star"
    )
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
        "--tune", action="store_true", help="search for the damage that each star should take"
    )
    hunt.add_argument("--json", action="store_true", help="print JSON, and nothing else")
    hunt.set_defaults(command=run_hunt)


def _add_tournaments(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "tournaments", description="simulate leagues and knock-outs of eight"
    )
    parser.add_argument(
        "--runs", type=int, default=200, metavar="N", help="tournaments a row (default: 200)"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="make the dice repeatable")
    parser.add_argument("--json", action="store_true", help="print JSON, and nothing else")
    parser.set_defaults(command=run_tournaments)
