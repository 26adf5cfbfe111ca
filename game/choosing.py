"""Turns what a player typed into a number on a list."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from operator import eq
from typing import NamedTuple

from msgspec import Struct

from game.errors import Refusal
from game.language.notation import echoed
from game.language.retelling import Retold, source_of
from game.language.speech import any_of, say, say_count
from game.spelling import (
    after,
    as_named,
    cached_by_language,
    fold,
    is_one_of,
    phrases,
    plain_words,
    readings,
)
from game.vocabulary import ARTICLES, Listing
from game.words import without_article

MOST_CHOICES_NAMED = 8

_NUMBER = re.compile(r"[\[(#\"'“”„«]{0,2} ?([0-9]{1,9}) ?[\])\"'“”».,!?]{0,3}")
_NUMBER_AND_NAME = re.compile(r"\[([0-9]{1,9})\] (.+)")
_NICKNAMES = ("short", "also")
_NOT_THE_WHOLE_NAME = ("gender", *_NICKNAMES)


class Alias(NamedTuple):
    """Something besides its name that an option can be called by."""

    text: str
    reason: str = ""
    """Explains a match to the player, if "also called" would not."""
    is_source: bool = False
    """Whether it is not in the reader's language."""

    @property
    def own_spellings(self) -> list[str]:
        return [] if self.is_source else [*_own_forms(self.text), *_nicknames(self.text)]


def also_called(*texts: str | None) -> tuple[Alias, ...]:
    return tuple(Alias(text) for text in texts if text)


def with_its_sources(words: Sequence[str]) -> tuple[Alias, ...]:
    """For a list of words that keeps those that it was translated from."""
    is_translated = any(isinstance(word, Retold) for word in words)
    return tuple(Alias(w, is_source=is_translated and not isinstance(w, Retold)) for w in words)


class Candidate(Struct, frozen=True):
    name: str
    identity: str
    """Options with one identity are interchangeable, so choosing among them is not ambiguous."""
    detail: str = ""
    aliases: tuple[Alias, ...] = ()
    yields: bool = False
    """Whether it gives way to any other option that fits as well."""
    stands_apart: bool = False
    """Whether it is listed even after its like, because its place matters."""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.detail})" if self.detail else self.name

    @property
    def spellings(self) -> list[str]:
        """All that it can be called, in any language."""
        aliases = (Alias(self.name), *self.aliases)
        return [text for each in aliases for text in (*each.own_spellings, source_of(each.text))]


class Keyword(NamedTuple):
    """A word such as "back". Typed alone, it outranks every name but itself."""

    words: Listing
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
    SOURCE = 4
    """The name that it was translated from."""
    WORDS_OF_SOURCE = 5
    WORD_STARTS = 6
    STARTS_OF_SOURCE = 7


class _Spelt(NamedTuple):
    text: str
    """Folded, and without its article."""
    words: list[str]


_Test = Callable[[_Spelt, Candidate], Iterator[tuple[_Fit, str]]]


class _Match(NamedTuple):
    fit: _Fit
    number: int
    reason: str = ""


class Menu(Struct, frozen=True):
    """A list numbered from 1."""

    options: tuple[Candidate, ...]
    if_absent: str
    """A message still to be said, such as "There is no {wanted} on the ground."."""
    if_empty: str
    keywords: tuple[Keyword, ...] = ()
    of_things: bool = False
    """Whether its options are in sight, and so share their names with everything else that is."""

    @property
    def numbers(self) -> range:
        return range(1, len(self.options) + 1)

    @property
    def distinct(self) -> list[int]:
        """The numbers worth offering: the first of each kind. The others can still be typed."""
        kinds = [n if o.stands_apart else o.identity for n, o in enumerate(self.options, 1)]
        firsts = {kind: n for n, kind in reversed(list(enumerate(kinds, 1)))}
        return sorted(firsts.values())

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
            # Translators: fills {wanted} in messages such as "There is no {wanted} on the ground."
            wanted = say("number {number}", number=number)
            raise Refusal(f"{say(self.if_absent, wanted=wanted)} {self._offer()}")
        return number - 1

    def choose(self, typed: str) -> int:
        """The number meant by a number, a keyword, a name, or the part of one that fits best."""
        self.require_options()
        text, suggested = fold(typed), None
        if number := _NUMBER.fullmatch(readings(text)[-1]):
            return self.index(int(number[1])) + 1
        if suggestion := _NUMBER_AND_NAME.fullmatch(text):
            suggested, text = int(suggestion[1]), suggestion[2]
        best = self._best(text, suggested)
        for keyword in self.keywords:
            is_typed = any(
                is_one_of(" ".join(plain_words(r)), keyword.words) for r in readings(text)
            )
            if is_typed and not (best and best[0].fit < _Fit.KEYWORD):
                if keyword.number is None:
                    raise Refusal(keyword.otherwise)
                return keyword.number
        if not best:
            raise Refusal(f"{self.lacks(typed)} {self._offer()}")
        if len(best) > 1:
            either = self._either([(match.number, match.reason) for match in best])
            name = echoed(as_named(typed))
            # Translators: {choices} is like "[1] a brass key or [2] an iron key".
            question = say("{typed} could be {choices}. Which one?", typed=name, choices=either)
            raise Ambiguous(question, self)
        return best[0].number

    def lacks(self, typed: str) -> str:
        """Says that nothing on the list is called that."""
        return say(self.if_absent, wanted=echoed(as_named(typed)))

    def fits(self, typed: str) -> bool:
        """Whether it means at least one option."""
        try:
            self.choose(typed)
        except Refusal as refusal:
            return isinstance(refusal, Ambiguous)
        return True

    def called(self, typed: str, *, in_full: bool = False) -> list[Candidate]:
        """The options that a name fits best. With `in_full`, the start of a word will not do."""
        best = self._best(fold(typed))
        return [self.options[m.number - 1] for m in best if not in_full or m.fit < _Fit.WORD_STARTS]

    def _best(self, text: str, suggested: int | None = None) -> list[_Match]:
        found = self._matches(text, _whole_fits) or self._matches(text, _other_fits)
        best = [match for match in found if match.fit == found[0].fit]
        # The list may have changed since this was suggested, so the name outranks the number.
        best = [match for match in best if match.number == suggested] or best
        best = [m for m in best if not self.options[m.number - 1].yields] or best
        return sorted({self.options[m.number - 1].identity: m for m in reversed(best)}.values())

    def suggest(self, typed: str) -> list[int]:
        """The numbers that a half-typed answer may be heading for, likeliest first."""
        text = fold(typed)
        if number := _NUMBER.fullmatch(readings(text)[-1]):
            return [n for n in self.numbers if str(n).startswith(number[1])]
        if suggestion := _NUMBER_AND_NAME.fullmatch(text):
            text = suggestion[2]
        if not (start := " ".join(plain_words(text))):
            return list(self.numbers)
        found = self._matches(text, _whole_fits, _other_fits) + [
            _Match(_Fit.KEYWORD if word == start else _Fit.WORD_STARTS, meant)
            for listing, meant, _ in self.keywords
            for word in map(" ".join, phrases(listing))
            if meant and word.startswith(start)
        ]
        # The reader cannot see why such a one is offered, so it is a last resort.
        found = [match for match in found if match.fit is not _Fit.STARTS_OF_SOURCE] or found
        # "th" is no part of "the key" that could choose it, but it may be on the way there.
        begun = [n for n in self.numbers if fold(self.options[n - 1].label).startswith(text)]
        return list(dict.fromkeys([*(match.number for match in sorted(found)), *begun]))

    def _matches(self, text: str, *tests: _Test) -> list[_Match]:
        """Each option's closest match, the closest first."""
        spelt = [_spelt(reading) for reading in readings(text)]
        return sorted(
            _Match(closest[0], number, closest[1])
            for number, option in enumerate(self.options, 1)
            if (fits := [fit for test in tests for each in spelt for fit in test(each, option)])
            for closest in [min(fits)]
        )

    def _offer(self) -> str:
        if len(self.distinct) > MOST_CHOICES_NAMED:
            return say("Choose a number from 1 to {last}, or a name.", last=len(self.options))
        choices = self._either([(number, "") for number in self.distinct])
        # Translators: {choices} is like "[1] a brass key or [2] lint". Its names cannot be bent.
        return say("Choose {choices}.", choices=choices)

    def _either(self, reasons: Sequence[tuple[int, str]]) -> str:
        names = [
            f"[{number}] {self.options[number - 1].name}" + (f" ({reason})" if reason else "")
            for number, reason in reasons[:MOST_CHOICES_NAMED]
        ]
        if unnamed := len(reasons) - len(names):
            # Translators: ends a list that is cut short, as in "a key, a rope or 12 more".
            names.append(say_count("{count} more", "{count} more", unnamed))
        return any_of(names)


def is_numbered(typed: str) -> bool:
    """Whether it points at a place on some list, as "2" and "[2] lint" do."""
    text = fold(typed)
    return bool(_NUMBER.fullmatch(text) or _NUMBER_AND_NAME.fullmatch(text))


def _own_forms(name: str) -> list[str]:
    """The whole name, in each form that its language gives it."""
    forms = getattr(name, "forms", {})
    return [name, *(as_named(forms[form]) for form in forms if form not in _NOT_THE_WHOLE_NAME)]


def _nicknames(name: str) -> list[str]:
    forms = getattr(name, "forms", {})
    return [text.strip() for form in _NICKNAMES if form in forms for text in forms[form].split(",")]


@cached_by_language
def _spelt(text: str) -> _Spelt:
    folded = fold(text)
    return _Spelt(after(folded, ARTICLES) or folded, plain_words(text))


def _whole_fits(typed: _Spelt, option: Candidate) -> Iterator[tuple[_Fit, str]]:
    for name in map(_spelt, (*_own_forms(option.name), option.label)):
        if typed.text and typed.text == name.text:
            yield _Fit.EXACT, ""
        elif typed.words and "".join(typed.words) == "".join(name.words):
            yield _Fit.SAME_LETTERS, ""


def _other_fits(typed: _Spelt, option: Candidate) -> Iterator[tuple[_Fit, str]]:
    """Each with the reason to give for it."""
    if all(map(str.isdigit, typed.words)):
        return  # A mistyped number, such as -1, is not a part of "cog 1".
    for alias in (Alias(option.name), *option.aliases):
        own, source = alias.own_spellings, source_of(alias.text)
        fits = [(_fit_of_part(typed.words, text), text) for text in own]
        if source not in own:
            fits.append((_fit_of_source(typed.words, source, option), source))
        for fit, text in fits:
            if fit:
                is_plain = text in _own_forms(option.name)
                # Translators: in brackets after a name, to say why it is offered.
                yield fit, "" if is_plain else alias.reason or say("also called {name}", name=text)


def _fit_of_source(typed: list[str], source: str, option: Candidate) -> _Fit | None:
    """It gives way to a fit of the same kind in the reader's language."""
    name = without_article(source)
    if source == source_of(option.name) and "".join(typed) == "".join(_spelt(name).words):
        return _Fit.SOURCE
    if (fit := _fit_of_part(typed, name)) is None:
        return None
    return _Fit.WORDS_OF_SOURCE if fit is _Fit.WHOLE_WORDS else _Fit.STARTS_OF_SOURCE


def _fit_of_part(typed: list[str], name: str) -> _Fit | None:
    words, letters = _spelt(name).words, "".join(typed)
    if _paired(typed, words, eq):
        return _Fit.WHOLE_WORDS
    run_together = ("".join(words[at:]) for at in range(len(words)))
    if _paired(typed, words, str.startswith) or any(w.startswith(letters) for w in run_together):
        return _Fit.WORD_STARTS
    # In scripts without spaces, a word can start at any wide character.
    is_wide = unicodedata.east_asian_width(letters[0]) == "W"
    return _Fit.WORD_STARTS if is_wide and letters in "".join(words) else None


def _paired(typed: list[str], words: list[str], fits: Callable[[str, str], bool]) -> bool:
    """Whether each typed word fits a word of its own, in any order: "jam jar", "a jar of jam"."""
    left = list(words)
    for part in sorted(typed, key=len, reverse=True):
        if (word := next((word for word in left if fits(word, part)), None)) is None:
            return False
        left.remove(word)
    return True
