"""Turns what a player typed into a number on a list."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from game.errors import Refusal
from game.words import listed, one_line, quoted, without_article

MOST_CHOICES_NAMED = 8

_NUMBER = re.compile(r"[\[(#]? ?([0-9]{1,9}) ?[\]).]?")
_NUMBER_AND_NAME = re.compile(r"\[([0-9]{1,9})\] (.+)")


@dataclass(frozen=True)
class Option:
    name: str
    identity: str
    """Options with one identity are interchangeable, so choosing among them is not ambiguous."""
    detail: str = ""
    alias: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.detail})" if self.detail else self.name


@dataclass(frozen=True)
class Menu:
    """A list numbered from 1."""

    options: tuple[Option, ...]
    where: str
    """Completes "There is no 7 ...", as in "on the ground"."""
    if_empty: str

    @property
    def numbers(self) -> range:
        return range(1, len(self.options) + 1)

    def line(self, number: int) -> str:
        return f"[{number}] {self.options[number - 1].label}"

    def lines(self) -> list[str]:
        return [self.line(number) for number in self.numbers]

    def require_options(self) -> None:
        if not self.options:
            raise Refusal(self.if_empty)

    def index(self, number: int) -> int:
        """The position, from 0, of a number that is on the list."""
        self.require_options()
        if number not in self.numbers:
            raise Refusal(f"There is no number {number} {self.where}. {self._offer()}")
        return number - 1

    def choose(self, typed: str) -> int:
        """The number meant by a number, a name, or a part of a name that fits only one thing."""
        self.require_options()
        text = _fold(typed)
        if number := _NUMBER.fullmatch(text):
            return self.index(int(number[1])) + 1
        if suggestion := _NUMBER_AND_NAME.fullmatch(text):
            # The list may have changed since this was suggested, so the name outranks the number.
            text = suggestion[2]
            if int(suggestion[1]) in self._named(text):
                return int(suggestion[1])
        found = (self._named(text) or self._containing(text)) if text else []
        first_of_each = {self.options[n - 1].identity: n for n in reversed(found)}
        candidates = sorted(first_of_each.values())
        if not candidates:
            raise Refusal(f"There is no {quoted(typed)} {self.where}. {self._offer()}")
        if len(candidates) > 1:
            raise Refusal(f"{quoted(typed)} could be {self._either(candidates)}. Which one?")
        return candidates[0]

    def suggest(self, typed: str) -> list[int]:
        """The numbers that a half-typed answer may be heading for."""
        text = _fold(typed)
        if number := _NUMBER.fullmatch(text):
            return [n for n in self.numbers if str(n).startswith(number[1])]
        if suggestion := _NUMBER_AND_NAME.fullmatch(text):
            text = suggestion[2]
        return self._named(text) if text.endswith(")") else self._containing(text)

    def _named(self, text: str) -> list[int]:
        return [
            number
            for number, option in enumerate(self.options, 1)
            if without_article(text)
            in {without_article(_fold(name)) for name in (option.name, option.label, option.alias)}
            and text
        ]

    def _containing(self, text: str) -> list[int]:
        part = without_article(text)
        return [
            number
            for number, option in enumerate(self.options, 1)
            if part in _fold(option.name) or part in _fold(option.alias)
        ]

    def _offer(self) -> str:
        if len(self.options) > MOST_CHOICES_NAMED:
            return f"Choose a number from 1 to {len(self.options)}, or a name."
        return f"Choose {self._either(self.numbers)}."

    def _either(self, numbers: Sequence[int]) -> str:
        names = [f"[{n}] {self.options[n - 1].name}" for n in numbers[:MOST_CHOICES_NAMED]]
        if unnamed := len(numbers) - len(names):
            names.append(f"{unnamed} more")
        return listed(names, "or")


def _fold(text: str) -> str:
    """Forgives what phone keyboards do: capitals, accents, curly quotes and stray spaces."""
    letters = unicodedata.normalize("NFKD", text.replace("’", "'").replace("‘", "'"))
    return one_line("".join(c for c in letters if not unicodedata.combining(c))).casefold()
