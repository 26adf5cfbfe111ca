"""`grue daily`: a day's puzzle in the terminal. It opens no database, and saves nothing."""

import argparse
import json
import re
import sys
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

from bot.errors import Failure
from bot.settings import Settings
from bot.terminal.console import Console
from bot.terminal.daily_play import TerminalPuzzle
from bot.terminal.keyboard import keyboard
from bot.terminal.worlds import writing
from game.daily.calendar import number_on, puzzle_numbered
from game.daily.worlds import world_file
from game.words import quoted


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("daily", help="play the daily puzzle in the terminal")
    parser.add_argument("--date", metavar="YYYY-MM-DD", help="another day's, instead of today's")
    parser.add_argument("--export", type=Path, metavar="FILE", help="write it as a world file")
    parser.add_argument("--json", action="store_true", help="print its number, date and par")
    parser.set_defaults(command=_daily)


def _daily(_: Settings, options: argparse.Namespace) -> None:
    day = datetime.now().astimezone().date() if options.date is None else _date(options.date)
    puzzle = puzzle_numbered(number_on(day))
    if target := options.export:
        with writing(target), target.open("x", encoding="utf-8") as file:
            file.write(world_file(puzzle))
    if options.json:
        print(json.dumps({"number": puzzle.number, "date": day.isoformat(), "par": puzzle.par}))
    elif target:
        print(f"Wrote puzzle {puzzle.number}, with par {puzzle.par}, to {target}.")
    else:
        with suppress(EOFError), keyboard() as keys:
            TerminalPuzzle(puzzle.number, Console(sys.stdin, sys.stdout, keys)).run()


def _date(typed: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", typed):
            return date.fromisoformat(typed)
    raise Failure(f"{quoted(typed)} is not a date. Give --date one such as 2027-01-31.")
