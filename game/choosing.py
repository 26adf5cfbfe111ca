"""Turns what a player typed into a number on a list."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from operator import eq
from typing import NamedTuple

from game.errors import Refusal
from game.words import listed, one_line, quoted, without_article

MOST_CHOICES_NAMED = 8

_NUMBER = re.compile(r"[\[(#\"'“”„«]{0,2} ?([0-9]{1,9}) ?[\])\"'“”».,!?]{0,3}")
_NUMBER_AND_NAME = re.compile(r"\[([0-9]{1,9})\] (.+)")
_APOSTROPHES = str.maketrans(dict.fromkeys("‘’`\u02bc\u00b4", "'"))
_ARTICLES = ("a", "an", "the", "some")
_FEWEST_LETTERS_INSIDE = 3


class Alias(NamedTuple):
    """Something besides its name that an option can be called by."""

    text: str
    reason: str = ""
    """Explains a match to the player, if "also called" would not."""


def also_called(*texts: str | None) -> tuple[Alias, ...]:
    return tuple(Alias(text) for text in texts if text)


@dataclass(frozen=True)
class Candidate:
    name: str
    identity: str
    """Options with one identity are interchangeable, so choosing among them is not ambiguous."""
    detail: str = ""
    aliases: tuple[Alias, ...] = ()
    yields: bool = False
    """Whether it gives way to any other option that fits as well."""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.detail})" if self.detail else self.name


class Keyword(NamedTuple):
    """A word such as "back". Typed alone, it outranks every name but itself."""

    word: str
    number: int | None
    otherwise: str = ""
    """The refusal, when it stands for no number."""


class Ambiguous(Refusal):
    """What was typed fits several options of `menu`."""

    def __init__(self, question: str, menu: "Menu") -> None:
        super().__init__(question)
        self.menu = menu


class _Fit(IntEnum):
    """Closest first."""

    EXACT = 0
    SAME_LETTERS = 1
    KEYWORD = 2
    WHOLE_WORDS = 3
    WORD_STARTS = 4
    INSIDE = 5


class _Match(NamedTuple):
    fit: _Fit
    number: int
    reason: str = ""


@dataclass(frozen=True)
class Menu:
    """A list numbered from 1."""

    options: tuple[Candidate, ...]
    where: str
    """Completes "There is no 7 ...", as in "on the ground"."""
    if_empty: str
    keywords: tuple[Keyword, ...] = ()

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
        """The number meant by a number, a keyword, a name, or the part of one that fits best."""
        self.require_options()
        text, suggested = _fold(typed), None
        if number := _NUMBER.fullmatch(text):
            return self.index(int(number[1])) + 1
        if suggestion := _NUMBER_AND_NAME.fullmatch(text):
            suggested, text = int(suggestion[1]), suggestion[2]
        found = self._matches(text)
        for keyword in self.keywords:
            if _words(text) == [keyword.word] and not (found and found[0].fit < _Fit.KEYWORD):
                if keyword.number is None:
                    raise Refusal(keyword.otherwise)
                return keyword.number
        if not found:
            raise Refusal(f"There is no {quoted(typed)} {self.where}. {self._offer()}")
        best = [match for match in found if match.fit == found[0].fit]
        # The list may have changed since this was suggested, so the name outranks the number.
        best = [match for match in best if match.number == suggested] or best
        best = [m for m in best if not self.options[m.number - 1].yields] or best
        first_of_each = {self.options[m.number - 1].identity: m for m in reversed(best)}
        if len(first_of_each) > 1:
            either = self._either([(m.number, m.reason) for m in sorted(first_of_each.values())])
            raise Ambiguous(f"{quoted(typed)} could be {either}. Which one?", self)
        return best[0].number

    def suggest(self, typed: str) -> list[int]:
        """The numbers that a half-typed answer may be heading for, likeliest first."""
        text = _fold(typed)
        if number := _NUMBER.fullmatch(text):
            return [n for n in self.numbers if str(n).startswith(number[1])]
        if suggestion := _NUMBER_AND_NAME.fullmatch(text):
            text = suggestion[2]
        if not (start := " ".join(_words(text))):
            return list(self.numbers)
        found = self._matches(text) + [
            _Match(_Fit.KEYWORD if word == start else _Fit.WORD_STARTS, meant)
            for word, meant, _ in self.keywords
            if meant and word.startswith(start)
        ]
        # "th" is no part of "the key" that could choose it, but it may be on the way there.
        begun = [n for n in self.numbers if _fold(self.options[n - 1].label).startswith(text)]
        return list(dict.fromkeys([*(match.number for match in sorted(found)), *begun]))

    def _matches(self, text: str) -> list[_Match]:
        """Each option's closest match, the closest first."""
        words = _words(text)
        each = (
            min(_fits(text, words, number, option), default=None)
            for number, option in enumerate(self.options, 1)
        )
        return sorted(filter(None, each))

    def _offer(self) -> str:
        if len(self.options) > MOST_CHOICES_NAMED:
            return f"Choose a number from 1 to {len(self.options)}, or a name."
        return f"Choose {self._either([(number, '') for number in self.numbers])}."

    def _either(self, reasons: Sequence[tuple[int, str]]) -> str:
        names = [
            f"[{number}] {self.options[number - 1].name}" + (f" ({reason})" if reason else "")
            for number, reason in reasons[:MOST_CHOICES_NAMED]
        ]
        if unnamed := len(reasons) - len(names):
            names.append(f"{unnamed} more")
        return listed(names, "or")


def _fits(text: str, words: list[str], number: int, option: Candidate) -> Iterator[_Match]:
    for name in map(_fold, {option.name, option.label}):
        if text and without_article(text) == without_article(name):
            yield _Match(_Fit.EXACT, number)
        elif words and "".join(words) == "".join(_words(name)):
            yield _Match(_Fit.SAME_LETTERS, number)
    if all(map(str.isdigit, words)):
        return  # A mistyped number, such as -1, is not a part of "cog 1".
    if fit := _fit_of_part(words, option.name):
        yield _Match(fit, number)
    for alias, reason in option.aliases:
        if fit := _fit_of_part(words, alias):
            yield _Match(fit, number, reason or f"also called {alias}")


def _fit_of_part(typed: list[str], name: str) -> _Fit | None:
    words, letters = _words(_fold(name)), "".join(typed)
    if _paired(typed, words, eq):
        return _Fit.WHOLE_WORDS
    run_together = ("".join(words[at:]) for at in range(len(words)))
    if _paired(typed, words, str.startswith) or any(w.startswith(letters) for w in run_together):
        return _Fit.WORD_STARTS
    # In scripts without spaces, one wide character can be a whole word.
    telling = len(letters) >= _FEWEST_LETTERS_INSIDE or any(
        unicodedata.east_asian_width(letter) == "W" for letter in letters
    )
    return _Fit.INSIDE if telling and " ".join(typed) in " ".join(words) else None


def _paired(typed: list[str], words: list[str], fits: Callable[[str, str], bool]) -> bool:
    """Whether each typed word fits a word of its own, in any order: "jam jar", "a jar of jam"."""
    left = list(words)
    for part in sorted(typed, key=len, reverse=True):
        if (word := next((word for word in left if fits(word, part)), None)) is None:
            return False
        left.remove(word)
    return True


def plain_words(text: str) -> list[str]:
    """In lower case, and without accents, articles or punctuation."""
    return _words(_fold(text))


def _fold(text: str) -> str:
    """Forgives what phone keyboards do: capitals, accents, curly quotes and stray spaces."""
    letters = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES))
    return one_line("".join(c for c in letters if not unicodedata.combining(c))).casefold()


def _words(folded: str) -> list[str]:
    """Without articles, punctuation or invisible marks. "Miner's" stays one word."""
    words = "".join(map(_as_spelling, folded)).split()
    return [word for word in words if word not in _ARTICLES]


def _as_spelling(character: str) -> str:
    category = unicodedata.category(character)
    if character in "'\ufe0f" or category == "Cf":
        return ""
    return " " if category.startswith("P") else character
