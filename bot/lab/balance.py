"""`grue balance`: judges an armoury, and writes a better one if asked."""

import argparse
import os
from pathlib import Path

from bot.errors import Failure
from bot.lab.heat import heat_map
from bot.lab.report import grand_report, report
from bot.settings import Settings
from bot.terminal.display import show
from game.fights.armoury import Armoury, armoury_bytes, load_draft
from game.lab.balance import faults, grand_faults, grand_matchups, matchups
from game.lab.search import suggest


def run_balance(settings: Settings, options: argparse.Namespace) -> None:
    if options.output and not options.suggest:
        options.bad_usage("--output needs --suggest")
    source: Path = options.file or settings.armoury_path
    armoury = load_draft(source)
    output = options.output or Path(f"{source.stem}-balanced.csv")
    if picture := options.heat_map:
        if options.suggest and os.path.realpath(picture) == os.path.realpath(output):
            options.bad_usage("--heat-map and --output must name different files")
        _require_new(picture, "--heat-map")
    judged = grand_report if options.grand else report
    if options.suggest:
        _require_new(output, "--output")
        better = suggest(armoury, grand=options.grand, progress=options.progress)
        _write(output, armoury_bytes(better))
        show(*judged(better))
        _advise(armoury, better, output, options.grand)
        armoury = better
    else:
        show(*judged(armoury))
    if picture:
        _write(picture, _drawn(armoury, options.grand))
        print(f"Drew the heat map in {picture}.")


def _drawn(armoury: Armoury, grand: bool) -> bytes:
    if grand:
        return heat_map(
            "The grand joust: each weapon with each build", grand_matchups(armoury).picks
        )
    return heat_map("The joust", matchups(armoury))


def _require_new(file: Path, option: str) -> None:
    if os.path.lexists(file):
        raise Failure(f"{file} already exists. Move it, or name a new file with {option}.")


def _write(path: Path, content: bytes) -> None:
    try:
        with path.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise Failure(f"{path}: cannot be written ({error.strerror}).") from error


def _advise(armoury: Armoury, better: Armoury, output: Path, grand: bool) -> None:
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
