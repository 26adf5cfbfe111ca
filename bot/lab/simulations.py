"""`grue monsters`, `grue hunt` and `grue tournaments`: who wins how often, in many plays."""

import argparse
import json
from itertools import product

from msgspec.structs import asdict

from bot.core.content import configured_world
from bot.errors import Failure
from bot.settings import Settings
from bot.terminal.display import show, table
from game.checking.proof import check_world
from game.dice import SeededDice
from game.hunts.marks import TUNED_SIZES, marks_for
from game.hunts.stock import beasts_of
from game.lab.hunts import fair_marks, rates
from game.lab.reading import win_rates
from game.lab.tournaments import (
    CHANCE_LIMIT,
    against_an_expert,
    titles_of_equals,
)
from game.tournaments.model import Format

MOST_FIGHTS = 100_000
MOST_WEEKS = 100_000
_MONSTER_HEADINGS = ("Fight it out", "Random", "Tells", "Tells and habit", "Turns")
_FIRST_TRY_HEADINGS = ("First try", "Its picks", "With knack")
_HUNT_HEADINGS = ("Beast", "Trick", "Group", "Targets", "Alone", "Readers", "At random", "Early")
_HUNT_KEY = """
Shares of weeks. Alone: one reader, out on four days, reaches the first star. Readers, At random:
the group reaches the first, second and third. Early: readers reach the third before Friday."""


def run_monsters(settings: Settings, options: argparse.Namespace) -> None:
    if not 1 <= options.fights <= MOST_FIGHTS:
        raise Failure(f"--fights must be from 1 to {MOST_FIGHTS:,}, not {options.fights}.")
    world = check_world(options.world or settings.world_path).world
    found = win_rates(world, options.fights, options.seed)
    if options.json:
        print(json.dumps({"fights": options.fights, "monsters": list(map(asdict, found))}))
        return
    if not world.monsters:
        print(f"{world.title} has no monsters.")
        return
    rows = []
    for row in found:
        shares = row.fighting_it_out, row.at_random, row.by_tells, row.by_tells_and_habit
        figures = (*(f"{share:.0%}" for share in shares), f"{row.exchanges:.1f}")
        cold = row.first_try, row.first_try_picks, row.with_knack
        first = ("" if share is None else f"{share:.0%}" for share in cold)
        gear = ", ".join(row.gear) + (f"; {row.knack}" if row.knack else "")
        rows.append((row.monster, *figures, *first, gear))
    headings = "Monster", *_MONSTER_HEADINGS, *_FIRST_TRY_HEADINGS, "Gear"
    show(table(headings, rows, words=(0, len(headings) - 1)))


def run_hunt(settings: Settings, options: argparse.Namespace) -> None:
    weeks, seed = options.weeks, options.seed
    if not 1 <= weeks <= MOST_WEEKS:
        raise Failure(f"--weeks must be from 1 to {MOST_WEEKS:,}, not {weeks}.")
    if not 1 <= options.attendance <= 100:
        raise Failure(f"--attendance must be from 1 to 100, not {options.attendance}.")
    hunts = list(product(beasts_of(configured_world(settings)).items(), TUNED_SIZES))
    records, rows = [], []
    for (beast_id, beast), size in hunts:
        marks = marks_for(beast.trick, size)
        if options.tune:
            marks = fair_marks(beast, size, weeks, seed, options.attendance)
        found = rates(beast, size, marks, weeks, seed, options.attendance)
        record = {"beast": beast_id, "trick": beast.trick, "party": size, "marks": marks}
        records.append(record | found._asdict())
        rows.append(
            (
                beast.name,
                beast.trick,
                str(size),
                " ".join(f"{mark:4}" for mark in marks),
                f"{found.alone:.0%}",
                " ".join(f"{share:4.0%}" for share in found.readers),
                " ".join(f"{share:4.0%}" for share in found.at_random),
                f"{found.before_friday:.0%}",
            )
        )
        options.progress(len(rows) / len(hunts))
    if options.json:
        print(json.dumps({"weeks": weeks, "hunts": records}))
    else:
        show(table(_HUNT_HEADINGS, rows, words=(0, 1)), _HUNT_KEY)


def run_tournaments(_: Settings, options: argparse.Namespace) -> None:
    runs, dice = options.runs, SeededDice(options.seed)
    if runs < 1:
        raise Failure(f"--runs must be at least 1, not {runs}.")
    by_order = {kind.value: titles_of_equals(kind, runs, dice) for kind in Format}
    best = {
        name: {"titles": showing.titles[0] / runs, "bouts": showing.bout_scores[0]}
        for name, showing in against_an_expert(runs, dice)
    }
    if options.json:
        order = {kind: {"titles": t, "chi_squared": s} for kind, (t, s) in by_order.items()}
        print(json.dumps({"runs": runs, "by_order_of_joining": order, "best_rider": best}))
        return
    print(f"Titles won by eight equal players, in order of joining, in {runs} tournaments:")
    for name, (shares, spread) in by_order.items():
        print(f"{name:8}", *(f"{share:6.1%}" for share in shares), f" chi-squared {spread:.1f}")
    print(f"By chance alone, chi-squared is under {CHANCE_LIMIT} 19 times in 20.\n")
    rows = [(name, f"{won['titles']:.1%}", f"{won['bouts']:.1%}") for name, won in best.items()]
    show(table(("The best player of eight", "Titles", "Duels"), rows))
