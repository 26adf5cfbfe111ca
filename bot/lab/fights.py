"""`grue combat` and `grue joust`: one fight, or its odds, as text or JSON."""

import argparse
import json
import secrets
import sys
from collections.abc import Callable
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from bot.errors import Failure
from bot.settings import Settings
from bot.terminal.console import Console
from bot.terminal.screens import fight_lines
from game.dice import Dice, SeededDice
from game.fights.combat import fight
from game.fights.grand_joust import grand_joust, grand_joust_forecast
from game.fights.joust import joust
from game.fights.odds import Forecast, combat_forecast, joust_forecast
from game.fights.story import (
    Fight,
    introduce_creature,
    introduce_grand_knight,
    introduce_knight,
    tell,
)
from game.fights.story_parts import Fighter
from game.files.columns import Column, Text, Whole
from game.lab.fighters import CREATURE, GRAND_KNIGHT, KNIGHT, Form, read_pair
from game.words import capitalised, sentence

T = TypeVar("T")


class _Rules(Struct, Generic[T], frozen=True):
    form: Form[T]
    introduce: Callable[[T], Fighter]
    forecast: Callable[[tuple[T, T]], Forecast]
    settle: Callable[[tuple[T, T], Dice], Fight]


def run_combat(_: Settings, options: argparse.Namespace) -> None:
    _run(_Rules(CREATURE, introduce_creature, combat_forecast, fight), options)


def run_joust(_: Settings, options: argparse.Namespace) -> None:
    if options.grand:
        _run(
            _Rules(GRAND_KNIGHT, introduce_grand_knight, grand_joust_forecast, grand_joust), options
        )
    else:
        _run(_Rules(KNIGHT, introduce_knight, joust_forecast, joust), options)


def _run(rules: _Rules[T], options: argparse.Namespace) -> None:
    console = Console(sys.stdin, sys.stdout)
    aside = Console(sys.stdin, sys.stderr)
    if options.file is None:
        pair = _ask_pair(aside if options.json else console, rules.form)
    else:
        pair, warnings = read_pair(options.file, rules.form)
        for warning in warnings:
            aside.write(warning)
    fighters = rules.introduce(pair[0]), rules.introduce(pair[1])
    if options.odds:
        forecast = rules.forecast(pair)
        if options.json:
            print(json.dumps(asdict(forecast.odds)))
        else:
            console.write(*_introductions(fighters), "", *_odds_lines(fighters, forecast))
        return
    # A seed is drawn even when none was asked for, so that any fight can be seen again.
    seed = secrets.randbelow(1_000_000) if options.seed is None else options.seed
    fought = rules.settle(pair, SeededDice(seed))
    if options.json:
        print(json.dumps(_record(fought, seed)))
    else:
        console.write(*_introductions(fighters), "", *fight_lines(tell(fought)))
        if options.seed is None:
            aside.write(f"To see this fight again, add --seed {seed}")


def _introductions(fighters: tuple[Fighter, Fighter]) -> list[str]:
    return [f"{each.name}, with {each.weapon}: {each.figures}" for each in fighters]


def _odds_lines(fighters: tuple[Fighter, Fighter], forecast: Forecast) -> list[str]:
    odds = forecast.odds
    return [
        f"{odds.first:9.4%}  {fighters[0].name} (first) wins",
        f"{odds.second:9.4%}  {fighters[1].name} (second) wins",
        f"{odds.draw:9.4%}  a draw",
        "",
        f"Mean length: {forecast.mean_rounds:.2f} rounds",
    ]


def _record(fought: Fight, seed: int) -> dict[str, object]:
    story = tell(fought)
    return {
        "kind": fought.__struct_config__.tag,
        "seed": seed,
        "fighters": [asdict(fighter) for fighter in story.fighters],
        "rounds": [
            {
                "number": told.number,
                "events": [
                    {**asdict(line), "moment": line.moment.name.lower()} for line in told.lines
                ],
                "reserves": told.reserves,
            }
            for told in story.rounds
        ],
        "result": {0: "first", 1: "second", None: "draw"}[story.winner],
        "ending": story.ending,
    }


def _ask_pair(console: Console, form: Form[T]) -> tuple[T, T]:
    if any(column.default is not None for column in form.columns):
        console.write("Press Enter to take the answer in brackets.", "")
    return _ask_fighter(console, form, "first"), _ask_fighter(console, form, "second")


def _ask_fighter(console: Console, form: Form[T], which: str) -> T:
    console.write(f"The {which} {form.noun}")
    values = {}
    for column in form.columns:
        try:
            values[column.name] = _ask(console, column)
        except EOFError:
            raise Failure(
                f"The input ended before the {which} {form.noun}'s {_label(column)} was given."
            ) from None
    console.write()
    return form.make(values)


def _ask(console: Console, column: Column) -> str | int:
    default = "" if column.default is None else f" [{column.default}]"
    prompt = f"  {capitalised(_label(column))}{_hint(column)}{default}:"
    while True:
        try:
            return column.parse(console.ask(prompt))
        except ValueError as error:
            console.write(f"  {sentence(str(error))}")


def _label(column: Column) -> str:
    return column.name.replace("_", " ")


def _hint(column: Column) -> str:
    if isinstance(column, Whole):
        return f" ({column.low} to {column.high}{'%' if column.percentage else ''})"
    return "" if isinstance(column, Text) else f" ({column.wanted})"
