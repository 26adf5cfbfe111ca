"""Turns what a player typed into a number on a list."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from operator import eq
from typing import NamedTuple

from game.errors import Refusal
from game.language.retelling import Retold
from game.language.speech import any_of, say, say_count
from game.vocabulary import ARTICLES, POINTERS, PREPOSITIONS, STAR, entries
from game.words import one_line, quoted, without_article

MOST_CHOICES_NAMED = 8

_NUMBER = re.compile(r"[\[(#\"'“”„«]{0,2} ?([0-9]{1,9}) ?[\])\"'“”».,!?]{0,3}")
_NUMBER_AND_NAME = re.compile(r"\[([0-9]{1,9})\] (.+)")
_APOSTROPHES = str.maketrans(dict.fromkeys("‘’`\u02bc\u00b4", "'"))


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
    stands_apart: bool = False
    """Whether it is listed even after its like, because its place matters."""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.detail})" if self.detail else self.name


class Keyword(NamedTuple):
    """A word such as "back". Typed alone, it outranks every name but itself."""

    words: str
    """A list from the vocabulary."""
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
    """The whole name as it was before it was translated."""
    SOURCE_WORDS = 5
    WORD_STARTS = 6
    SOURCE_STARTS = 7


class _Match(NamedTuple):
    fit: _Fit
    number: int
    reason: str = ""


@dataclass(frozen=True)
class Menu:
    """A list numbered from 1."""

    options: tuple[Candidate, ...]
    if_absent: str
    """A message still to be said, such as "There is no {wanted} on the ground."."""
    if_empty: str
    keywords: tuple[Keyword, ...] = ()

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
        text, suggested = _fold(typed), None
        if number := _NUMBER.fullmatch(_readings(text)[-1]):
            return self.index(int(number[1])) + 1
        if suggestion := _NUMBER_AND_NAME.fullmatch(text):
            suggested, text = int(suggestion[1]), suggestion[2]
        best = self._best(text, suggested)
        for keyword in self.keywords:
            is_typed = any(is_one_of(" ".join(_words(r)), keyword.words) for r in _readings(text))
            if is_typed and not (best and best[0].fit < _Fit.KEYWORD):
                if keyword.number is None:
                    raise Refusal(keyword.otherwise)
                return keyword.number
        if not best:
            raise Refusal(f"{self.lacks(typed)} {self._offer()}")
        if len(best) > 1:
            either = self._either([(match.number, match.reason) for match in best])
            name = quoted(as_named(typed))
            # Translators: {choices} is like "[1] a brass key or [2] an iron key".
            question = say("{typed} could be {choices}. Which one?", typed=name, choices=either)
            raise Ambiguous(question, self)
        return best[0].number

    def lacks(self, typed: str) -> str:
        """Says that nothing on the list is called that."""
        return say(self.if_absent, wanted=quoted(as_named(typed)))

    def fits(self, typed: str) -> bool:
        """Whether it means at least one option."""
        try:
            self.choose(typed)
        except Refusal as refusal:
            return isinstance(refusal, Ambiguous)
        return True

    def called(self, typed: str, *, in_full: bool = False) -> list[Candidate]:
        """The options that a name fits best. With `in_full`, the start of a word will not do."""
        best = self._best(_fold(typed))
        return [self.options[m.number - 1] for m in best if not in_full or m.fit < _Fit.WORD_STARTS]

    def _best(self, text: str, suggested: int | None = None) -> list[_Match]:
        found = self._matches(text)
        best = [match for match in found if match.fit == found[0].fit]
        # The list may have changed since this was suggested, so the name outranks the number.
        best = [match for match in best if match.number == suggested] or best
        best = [m for m in best if not self.options[m.number - 1].yields] or best
        return sorted({self.options[m.number - 1].identity: m for m in reversed(best)}.values())

    def suggest(self, typed: str) -> list[int]:
        """The numbers that a half-typed answer may be heading for, likeliest first."""
        text = _fold(typed)
        if number := _NUMBER.fullmatch(_readings(text)[-1]):
            return [n for n in self.numbers if str(n).startswith(number[1])]
        if suggestion := _NUMBER_AND_NAME.fullmatch(text):
            text = suggestion[2]
        if not (start := " ".join(_words(text))):
            return list(self.numbers)
        found = self._matches(text) + [
            _Match(_Fit.KEYWORD if word == start else _Fit.WORD_STARTS, meant)
            for listing, meant, _ in self.keywords
            for word in map(" ".join, phrases(listing))
            if meant and word.startswith(start)
        ]
        # "th" is no part of "the key" that could choose it, but it may be on the way there.
        begun = [n for n in self.numbers if _fold(self.options[n - 1].label).startswith(text)]
        return list(dict.fromkeys([*(match.number for match in sorted(found)), *begun]))

    def _matches(self, text: str) -> list[_Match]:
        """Each option's closest match, the closest first."""
        readings = [(each, _words(each)) for each in _readings(text)]
        each = (
            min((m for reading in readings for m in _fits(*reading, number, option)), default=None)
            for number, option in enumerate(self.options, 1)
        )
        return sorted(filter(None, each))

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
    text = _fold(typed)
    return bool(_NUMBER.fullmatch(text) or _NUMBER_AND_NAME.fullmatch(text))


def _readings(text: str) -> list[str]:
    """As typed, and without each small word that leads up to the name: "to", "at my"."""
    readings = [text]
    while len(readings) < 4 and (rest := after(readings[-1], PREPOSITIONS, POINTERS)):
        readings.append(rest)
    return readings


def as_named(typed: str) -> str:
    """Without the small words that lead up to it."""
    return without_article(_readings(one_line(typed))[-1])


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
            yield _Match(fit, number, reason or say("also called {name}", name=alias))
    for name, reason in (Alias(option.name), *option.aliases):
        if isinstance(name, Retold):
            yield from (_Match(fit, number, reason) for fit in _fits_of_retold(text, words, name))


def _fits_of_retold(text: str, words: list[str], name: Retold) -> Iterator[_Fit]:
    """Any of its forms will do. So will its source, which gives way to the reader's language."""
    for form in {form for key, form in name.forms.items() if key != "gender"}:
        if fit := _fit_of_part(words, form):
            yield fit
    bare, source = _words(without_article(text)), without_article(name.source)
    if bare and "".join(bare) == "".join(plain_words(source)):
        yield _Fit.SOURCE
    elif bare and (fit := _fit_of_part(bare, source)):
        yield _Fit.SOURCE_WORDS if fit is _Fit.WHOLE_WORDS else _Fit.SOURCE_STARTS


def _fit_of_part(typed: list[str], name: str) -> _Fit | None:
    words, letters = _words(_fold(name)), "".join(typed)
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


def plain_words(text: str) -> list[str]:
    """In lower case, and without accents, articles or punctuation."""
    return _words(_fold(text))


@lru_cache(maxsize=512)
def spelling(word: str) -> str:
    """One typed word, as it is compared. Punctuation counts only if there is nothing else."""
    return "".join(_all_words(_fold(word))) or word


@lru_cache(maxsize=128)
def phrases(*listings: str) -> tuple[tuple[str, ...], ...]:
    """The spellings in each entry of some lists from the vocabulary, the longest entry first."""
    each = (tuple(map(spelling, e.split())) for listing in listings for e in entries(listing))
    return tuple(sorted(each, key=len, reverse=True))


@lru_cache(maxsize=512)
def after(text: str, *listings: str) -> str | None:
    """What follows, if the text starts with an entry of those lists."""
    words, listed_phrases = text.split(), phrases(*listings)
    start = tuple(map(spelling, words[: max(map(len, listed_phrases), default=0)]))
    for phrase in listed_phrases:
        length = len(phrase) - (phrase[-1] == STAR)
        if start[:length] == phrase[:length]:
            return " ".join(words[length:])
    return None


def is_one_of(text: str, *listings: str) -> bool:
    return after(text, *listings) == ""


@lru_cache(maxsize=512)
def _fold(text: str) -> str:
    """Forgives what phone keyboards do: capitals, accents, curly quotes and stray spaces."""
    letters = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES))
    return one_line("".join(c for c in letters if not unicodedata.combining(c))).casefold()


def _words(folded: str) -> list[str]:
    articles = phrases(ARTICLES)
    return [word for word in _all_words(folded) if (word,) not in articles]


@lru_cache(maxsize=512)
def _all_words(folded: str) -> tuple[str, ...]:
    """Without punctuation or invisible marks. "Miner's" stays one word."""
    return tuple("".join(map(_as_spelling, folded)).split())


def _as_spelling(character: str) -> str:
    category = unicodedata.category(character)
    if character in "'\ufe0f" or category == "Cf":
        return ""
    return " " if category.startswith("P") else character
