"""Whether what a player typed is the answer to a riddle."""

import re
from collections.abc import Iterable

from game.choosing import plain_words

_NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VALUES = {word: n for n, word in enumerate(_NUMBERS)} | {
    word: 10 * n for n, word in enumerate(_TENS, 2)
}
_PREAMBLE = re.compile(r"(?:answer is|i think|is it|it is|its|they are|theyre|my|your) ")
_LETTERS_FOR_SLIPS = (5, 9)
"""An answer this long forgives one slip, and then two. In a shorter, one makes another word."""


def gist(text: str) -> str:
    """Without case, accents, articles, spaces or punctuation, and with numbers in figures."""
    return "".join(_in_figures(plain_words(text)))


def closest(typed: str, answers: Iterable[str]) -> str | None:
    """The answer that was meant, if any was. Of equally close ones, the first."""
    said = " ".join(plain_words(typed))
    tries = [gist(said)]
    while preamble := _PREAMBLE.match(said):
        tries.append(gist(said := said[preamble.end() :]))
    fits = [
        (slips, at, answer)
        for at, answer in enumerate(answers)
        for attempt in filter(None, tries)
        if (slips := _slips(attempt, gist(answer))) is not None
    ]
    return min(fits)[2] if fits else None


def _in_figures(words: list[str]) -> list[str]:
    """Up to 999, as in "three hundred and eleven"."""
    found: list[str] = []
    number = 0
    for word in words:
        value = _VALUES.get(word)
        if word == "hundred":
            number = 100 * (number or 1)
        elif value and number % (10 if value < 10 else 100) == 0 and number % 100 != 10:
            number += value
        elif not (word == "and" and number >= 100):
            found += [str(number)] * bool(number)
            found += [] if value else [word if value is None else "0"]
            number = value or 0
    return found + [str(number)] * bool(number)


def _slips(typed: str, answer: str) -> int | None:
    """None if there are too many. A plural is one, and a wrong figure is never one."""
    if typed == answer:
        return 0
    if re.findall(r"\d+", typed) != re.findall(r"\d+", answer):
        return None
    shorter, longer = sorted((typed, answer), key=len)
    if len(shorter) > 2 and longer in (f"{shorter}s", f"{shorter}es"):
        return 1
    allowed = sum(len(answer) >= letters for letters in _LETTERS_FOR_SLIPS)
    return next((n for n in range(1, allowed + 1) if _is_within(typed, answer, n)), None)


def _is_within(one: str, other: str, slips: int) -> bool:
    """A slip is a letter added, dropped or changed, or two that have changed places."""
    # By hand: rapidfuzz agrees but adds 2.7 MB to the bot, and difflib misjudges 8% of slips.
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    if one == other or not slips:
        return one == other
    mended = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[:2][::-1]:
        mended.append((one[2:], other[2:]))
    return any(_is_within(*pair, slips - 1) for pair in mended)
