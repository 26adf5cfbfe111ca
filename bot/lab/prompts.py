"""Asks for two fighters' figures, one at a time."""

from typing import TypeVar

from bot.errors import Failure
from bot.terminal.console import Console
from game.files.columns import Column, Text, Whole
from game.lab.fighters import Form
from game.words import capitalised, sentence

T = TypeVar("T")


def ask_pair(console: Console, form: Form[T]) -> tuple[T, T]:
    if any(column.default is not None for column in form.columns):
        console.say("Press Enter to take the answer in brackets.", "")
    return _ask_fighter(console, form, "first"), _ask_fighter(console, form, "second")


def _ask_fighter(console: Console, form: Form[T], which: str) -> T:
    console.say(f"The {which} {form.noun}")
    values = {}
    for column in form.columns:
        try:
            values[column.name] = _ask(console, column)
        except EOFError:
            raise Failure(
                f"The input ended before the {which} {form.noun}'s {_label(column)} was given."
            ) from None
    console.say()
    return form.make(values)


def _ask(console: Console, column: Column) -> str | int:
    default = "" if column.default is None else f" [{column.default}]"
    prompt = f"  {capitalised(_label(column))}{_hint(column)}{default}:"
    while True:
        try:
            return column.parse(console.ask(prompt))
        except ValueError as error:
            console.say(f"  {sentence(str(error))}")


def _label(column: Column) -> str:
    return column.name.replace("_", " ")


def _hint(column: Column) -> str:
    if isinstance(column, Whole):
        return f" ({column.low} to {column.high}{'%' if column.percentage else ''})"
    return "" if isinstance(column, Text) else f" ({column.wanted})"
