"""Numbers that an answer spells out."""

import re

from game.spelling import all_words, cached_by_language, is_one_of, pairs, phrases, spelling
from game.vocabulary import AND, ARTICLES, NUMBERS

_TENS = range(20, 100, 10)


def words_of(text: str) -> list[str]:
    """Without articles, but for one that is a number too, beside another or at the end."""
    words, values, articles = all_words(text), _values(), phrases(ARTICLES)

    def is_counting(at: int) -> bool:
        sides = (reversed(words[:at]), words[at + 1 :])
        beside = (next((w for w in side if not is_one_of(w, AND)), "") for side in sides)
        return words[at] in values and (at + 1 == len(words) or any(w in values for w in beside))

    return [word for at, word in enumerate(words) if (word,) not in articles or is_counting(at)]


def in_figures(words: list[str]) -> list[str]:
    """As in "three hundred and eleven". Numbers that do not add up stay apart: "ten sixty-six"."""
    words, values = [part for word in words for part in _taken_apart(word)], _values()
    found: list[str] = []
    number = 0
    for word, following in zip(words, [*words[1:], ""], strict=False):
        value = values.get(word)
        if value == 1000:
            number = 1000 * (number or 1)
        elif value == 100:
            number += 100 * (number % 100 or 1) - number % 100
        elif value and number % 10 ** len(str(value)) == 0 and number % 100 != 10:
            number += value
        elif not (number >= 20 and following in values and is_one_of(word, AND)):
            found += [str(number)] * bool(number)
            found += [] if value else [word if value is None else "0"]
            number = value or 0
    return found + [str(number)] * bool(number)


def _taken_apart(word: str) -> list[str]:
    """A number that is written as one word, with its tens before its units: "einundzwanzig"."""
    parts, values = _parts().findall(word), _values()
    if "".join(parts) != word or parts[0] not in values or parts[-1] not in values:
        return [word]
    for at in range(1, len(parts) - 1):
        unit, joint, tens = parts[at - 1 : at + 2]
        if joint not in values and values.get(unit, 10) < 10 and values.get(tens) in _TENS:
            parts[at - 1], parts[at + 1] = tens, unit
    return parts


@cached_by_language
def _values() -> dict[str, int]:
    return {spelling(word): int(n) for word, n in reversed(pairs(NUMBERS)) if n.isdecimal()}


@cached_by_language
def _parts() -> re.Pattern[str]:
    words = filter(None, [*_values(), *map("".join, phrases(AND))])
    return re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True))))
