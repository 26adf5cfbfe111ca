"""`grue tilt`: a position's value and a perfect mix, or the six knights' exact scores."""

import argparse
import json

from msgspec.structs import asdict

from bot.errors import Failure
from bot.settings import Settings
from bot.terminal.display import show, table
from game.fights.tilt.perfect import perfect_mix, value
from game.fights.tilt.rules import LEAD_TO_UNHORSE, PACES, PASSES, STAMINA, Position
from game.lab.tilt import ladder_scores

_RANGES = {
    "STAMINA": (0, STAMINA),
    "RIVAL": (0, STAMINA),
    "LEAD": (-LEAD_TO_UNHORSE, LEAD_TO_UNHORSE),
    "RIDDEN": (0, PASSES),
}
POSITION_FIELDS = tuple(_RANGES)


def run_tilt(_: Settings, options: argparse.Namespace) -> None:
    if options.knights:
        _show_knights(options.json)
    else:
        _show_position(_checked(Position(*options.position)), options.json)


def _checked(position: Position) -> Position:
    for (name, (low, high)), number in zip(_RANGES.items(), position, strict=True):
        if not low <= number <= high:
            raise Failure(f"--position: {name} must be from {low} to {high}, not {number}.")
    if abs(position.lead) > position.ridden:
        raise Failure(
            f"--position: a turn has one blow at most, so a LEAD of {position.lead} needs RIDDEN "
            f"to be at least {abs(position.lead)}, not {position.ridden}."
        )
    return position


def _show_position(position: Position, as_json: bool) -> None:
    mix = perfect_mix(position)
    if as_json:
        shares = {pace: mix.get(pace, 0.0) for pace in PACES} if mix else {}
        print(json.dumps({"value": value(position), "mix": shares}))
        return
    print(
        f"Stamina {position.stamina} against {position.rival}, lead {position.lead}, "
        f"{position.ridden} of {PASSES} turns ridden."
    )
    print(f"Value for the first knight: {value(position):.6f}\n")
    if position.ending:
        result = {0: "the first knight has won", 1: "the rival has won", None: "it is a draw"}
        print(f"The tilt is over: {result[position.winner]}.")
        return
    print("A perfect mix:")
    for pace in position.paces:
        print(f"{mix.get(pace, 0):9.4%}  {pace}")


def _show_knights(as_json: bool) -> None:
    if as_json:
        records = [{"name": rider.name, **asdict(scores)} for rider, scores in ladder_scores()]
        print(json.dumps({"knights": records}))
        return
    rows = [
        (
            rider.name,
            f"{rider.true_to_habit}%",
            f"{scores.against_random:.6f}",
            f"{scores.against_best_answer:.6f}",
        )
        for rider, scores in ladder_scores()
    ]
    show(table(("Knight", "Habit", "Against random", "Against the best answer"), rows))
