"""`grue tournaments`: whether the order of joining matters, and how often the best rider wins."""

import argparse
import json

from bot.errors import Failure
from bot.settings import Settings
from game.dice import SeededDice
from game.duels.model import Mode
from game.tournaments.model import Format
from game.tournaments.simulation import Rider, simulate

RIDERS = 8
EQUALS = (Rider.CASUAL,) * RIDERS
FRIENDS = (Rider.EXPERT, *[Rider.HABITUAL] * 3, *[Rider.HAPHAZARD] * 2, *[Rider.SILENT] * 2)
ONE_EXPERT = (Rider.EXPERT, *[Rider.SILENT] * (RIDERS - 1))
FIELDS = (
    ("tilt, a mixed field", Mode.TILT, FRIENDS),
    ("tilt, seven silent", Mode.TILT, ONE_EXPERT),
    ("combat, one with gear", Mode.COMBAT, ONE_EXPERT),
)
CHANCE_LIMIT = 14.07
"""A fair field of eight has a chi-squared under this 19 times in 20."""


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("tournaments", help="simulate leagues and knock-outs of eight")
    parser.add_argument(
        "--runs", type=int, default=200, metavar="N", help="tournaments a row (default: 200)"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="make the dice repeatable")
    parser.add_argument("--json", action="store_true", help="print JSON, and nothing else")
    parser.set_defaults(command=run_tournaments)


def run_tournaments(_: Settings, options: argparse.Namespace) -> None:
    runs, dice = options.runs, SeededDice(options.seed)
    if runs < 1:
        raise Failure(f"--runs must be at least 1, not {runs}.")
    by_order, best = {}, {}
    for kind in Format:
        titles, even = simulate(kind, Mode.TILT, EQUALS, runs, dice).titles, runs / RIDERS
        spread = sum((each - even) ** 2 / even for each in titles)
        by_order[kind.value] = [each / runs for each in titles], spread
    for field, mode, riders in FIELDS:
        for kind, rated in ((Format.LEAGUE, False), *((Format.KNOCKOUT, r) for r in (False, True))):
            tally = simulate(kind, mode, riders, runs, dice, rated=rated)
            name = f"{field}: {'seeded ' * rated}{kind}"
            best[name] = {"titles": tally.titles[0] / runs, "bouts": tally.bout_scores[0]}
    if options.json:
        order = {kind: {"titles": t, "chi_squared": s} for kind, (t, s) in by_order.items()}
        print(json.dumps({"runs": runs, "by_order_of_joining": order, "best_rider": best}))
        return
    print(f"Titles won by eight equal riders, in order of joining, in {runs} tournaments:")
    for name, (shares, spread) in by_order.items():
        print(f"{name:8}", *(f"{share:6.1%}" for share in shares), f" chi-squared {spread:.1f}")
    print(f"By chance alone, chi-squared is under {CHANCE_LIMIT} 19 times in 20.\n")
    print(f"{'The best rider of eight':40} Titles  Bouts")
    for name, won in best.items():
        print(f"{name:40} {won['titles']:6.1%} {won['bouts']:6.1%}")
