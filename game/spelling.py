"""Typed words as they are compared, and the vocabulary's lists, in the reader's language.

English is understood in every language, but for any entry that the language has another use for.
"""

import unicodedata
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar, TypeVarTuple

from game.language.speech import language, say_as, spoken
from game.vocabulary import ARTICLES, POINTERS, PREPOSITIONS, SAME_LETTERS, STAR, Listing, listings
from game.words import one_line

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")
_APOSTROPHES = str.maketrans(dict.fromkeys("‘’`\u02bc\u00b4", "'"))
_MOST_SMALL_WORDS = 3


def cached_by_language(
    function: Callable[[*_Arguments], _Result],
) -> Callable[[*_Arguments], _Result]:
    """Players of different languages are read in turn, so no result is another's."""
    cached = lru_cache(maxsize=512)(lambda _, *arguments: function(*arguments))
    return wraps(function)(lambda *arguments: cached(language(spoken()), *arguments))  # type: ignore[return-value]


@cached_by_language
def entries(listing: Listing) -> tuple[str, ...]:
    """The language's own come first."""
    english = kept = _split(listing[1])
    if _holds_words(listing):
        kept = [entry for entry in english if _starless(entry) not in _claimed()]
    return tuple(dict.fromkeys([*_own(listing), *kept] or english))


def firsts(listing: Listing) -> list[str]:
    """The plainest entry in the reader's language, and then in English."""
    return [entries(listing)[0], _split(listing[1])[0]]


def pairs(listing: Listing) -> list[tuple[str, str]]:
    """The two sides of each entry such as "two=2". With no sign, the first is empty."""
    sides = (entry.rpartition("=") for entry in entries(listing))
    return [(left.strip(), right.strip()) for left, _, right in sides]


@cached_by_language
def phrases(*lists: Listing) -> tuple[tuple[str, ...], ...]:
    """The spellings in each entry of some lists, the longest entry first."""
    each = (tuple(map(spelling, e.split())) for listing in lists for e in entries(listing))
    return tuple(sorted(each, key=len, reverse=True))


def round_star(phrase: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Its words before and after any star."""
    star = phrase.index(STAR) if STAR in phrase else len(phrase)
    return phrase[:star], phrase[star + 1 :]


@cached_by_language
def after(text: str, *lists: Listing) -> str | None:
    """What is left, if the text starts with an entry of those lists, or an entry encloses it."""
    words = text.split()
    spelt = tuple(map(spelling, words))
    for head, tail in map(round_star, phrases(*lists)):
        end = len(words) - len(tail)
        if spelt[: len(head)] == head and spelt[end:] == tail and end >= len(head):
            return " ".join(words[len(head) : end])
    return None


def is_one_of(text: str, *lists: Listing) -> bool:
    return after(text, *lists) == ""


@cached_by_language
def readings(text: str) -> tuple[str, ...]:
    """As typed, and without each small word that leads up to the name: "to", "at my"."""
    found = [text]
    while len(found) <= _MOST_SMALL_WORDS and (rest := after(found[-1], PREPOSITIONS, POINTERS)):
        found.append(rest)
    return tuple(found)


def as_named(typed: str) -> str:
    """Without the small words that lead up to it."""
    name = readings(one_line(typed))[-1]
    return after(name, ARTICLES) or name


@cached_by_language
def fold(text: str) -> str:
    """Forgives what phone keyboards do: capitals, accents, curly quotes and stray spaces."""
    return folded_afresh(text)


def folded_afresh(text: str) -> str:
    """For a text that is too long to keep."""
    if not (text := text.translate(_APOSTROPHES)).isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(c for c in letters if not unicodedata.combining(c))
    text = one_line(text).casefold()
    for letters, read_as in reversed(pairs(SAME_LETTERS)):
        text = text.replace(letters, read_as) if letters else text
    return text


@cached_by_language
def spelling(word: str) -> str:
    """One typed word, as it is compared. Punctuation counts only if there is nothing else."""
    return "".join(all_words(word)) or word


@cached_by_language
def all_words(text: str) -> tuple[str, ...]:
    """In lower case, and without accents, punctuation or invisible marks. "Miner's" is one."""
    return tuple("".join(map(_as_spelling, fold(text))).split())


def plain_words(text: str) -> list[str]:
    """The same, without articles."""
    articles = phrases(ARTICLES)
    return [word for word in all_words(text) if (word,) not in articles]


def _as_spelling(character: str) -> str:
    category = unicodedata.category(character)
    if character in "'\ufe0f" or category == "Cf":
        return ""
    return " " if category.startswith("P") else character


def _split(written: str) -> list[str]:
    return [entry for entry in map(str.strip, written.split(",")) if entry.strip(f"{STAR} ")]


def _own(listing: Listing) -> list[str]:
    return [] if (said := say_as(*listing)) == listing[1] else _split(said)


def _holds_words(listing: Listing) -> bool:
    return listing[0].startswith("typed")


def _starless(entry: str) -> tuple[str, ...]:
    return tuple(spelling(word) for word in entry.split() if word != STAR)


@cached_by_language
def _claimed() -> set[tuple[str, ...]]:
    """What the language lists where English does not, such as the German preposition "an"."""
    return {
        entry
        for listing in filter(_holds_words, listings())
        for entry in {*map(_starless, _own(listing))} - {*map(_starless, _split(listing[1]))}
    }
