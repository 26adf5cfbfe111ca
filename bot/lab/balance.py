"""`grue balance`: judges an armoury, and writes a better one if asked."""

import argparse
import os
from pathlib import Path

from bot.errors import Failure
from bot.lab.report import grand_report, report
from bot.settings import Settings
from game.fights.armoury import Armoury, armoury_bytes, load_draft
from game.lab.balance import faults, grand_faults
from game.lab.search import suggest


def run_balance(settings: Settings, options: argparse.Namespace) -> None:
    if options.output and not options.suggest:
        options.bad_usage("--output needs --suggest")
    source: Path = options.file or settings.armoury_path
    armoury = load_draft(source)
    if options.suggest:
        _suggest(armoury, options.output or Path(f"{source.stem}-balanced.csv"), options.grand)
    else:
        _show(armoury, options.grand)


def _show(armoury: Armoury, grand: bool) -> None:
    # Not through the console, which would wrap the rows of a table.
    print(*(grand_report if grand else report)(armoury), sep="\n")


def _suggest(armoury: Armoury, output: Path, grand: bool) -> None:
    if os.path.lexists(output):
        raise Failure(f"{output} already exists. Move it, or name a new file with --output.")
    better = suggest(armoury, grand=grand)
    try:
        with output.open("xb") as file:
            file.write(armoury_bytes(better))
    except OSError as error:
        raise Failure(f"{output}: cannot be written ({error.strerror}).") from error
    _show(better, grand)
    print()
    judge, other_judge = (grand_faults, faults) if grand else (faults, grand_faults)
    if judge(better):
        print("The search found no figures that meet every aim. These came closest.")
    elif better == armoury:
        print("The armoury was balanced already, so its figures are unchanged.")
    if other_judge(better):
        other, flag = ("ordinary", "") if grand else ("grand", " --grand")
        print(f"The {other} joust is not balanced with these: see grue balance{flag} {output}")
    print(f"Wrote {output}. To play with it, set ARMOURY_PATH={output.resolve()}")
