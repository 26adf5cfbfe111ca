"""Whether what a player typed is the answer to a riddle."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import starmap

from game import vocabulary
from game.spelling import (
    after,
    entries,
    fold,
    folded_afresh,
    is_one_of,
    pairs,
    phrases,
    plain_words,
)
from game.world.numbers import in_figures, words_of

_LETTERS_FOR_SLIPS = (5, 9)
"""An answer this long forgives one slip, and then two, though never two in one word."""
_LETTERS_FOR_NEXT_KEY, _LETTERS_FOR_ANY_KEY = 5, 7
"""In a shorter word, such a wrong letter is too likely to make another word."""


def gist(text: str) -> str:
    """Without case, accents, articles, spaces or punctuation, and with numbers in figures."""
    return "".join(in_figures(words_of(text)))


def closest(
    typed: str, answers: Sequence[str], setting: str = "", prose: Callable[[], str] = str
) -> str | None:
    """The answer that was meant, if any was. Of equally close ones, the first.

    Words of the `setting` may stand round it, as in "set dials to 9901". A word that is found in
    the `prose` is a word in its own right, and so never a slip.
    """
    spelt = [in_figures(words_of(answer)) for answer in answers]
    scenery = set(plain_words(setting)).difference(*spelt, *phrases(vocabulary.DOUBTS))
    for attempt in _attempts(words_of(typed), scenery):
        fits = [
            (slips, at)
            for at, answer in enumerate(spelt)
            if (slips := _slips(attempt, answer, prose)) is not None
        ]
        if fits:
            return answers[min(fits)[1]]
    return None


def _attempts(words: list[str], setting: set[str]) -> Iterator[list[str]]:
    """The whole, and then with less and less of what leads up to an answer or follows it."""
    setting = setting.union(*phrases(vocabulary.ANSWER_NOUNS))
    saying = (vocabulary.VERBS["answer"], vocabulary.ENTERING)
    small = (vocabulary.PREAMBLES, vocabulary.PREPOSITIONS, vocabulary.COURTESIES)
    while words:
        for end in range(len(words), 0, -1):
            tail = " ".join(words[end:])
            whom = after(tail, vocabulary.PREPOSITIONS)
            is_addressed = whom and setting.issuperset(whom.split())
            if not tail or is_addressed or is_one_of(tail, vocabulary.COURTESIES):
                yield in_figures(words[:end])
        rest = after(" ".join(words), *saying, *small)
        if rest is None and words[0] not in setting:
            return
        words = words[1:] if rest is None else rest.split()


def _is_plural(one: str, many: str) -> bool:
    endings = ((fold(old), fold(new)) for old, new in pairs(vocabulary.PLURAL_ENDINGS))
    return len(one) > 2 and any(
        one.endswith(old) and many == one.removesuffix(old) + new for old, new in endings
    )


def _slips(typed: list[str], answer: list[str], prose: Callable[[], str]) -> int | None:
    """None if there are too many. A plural is one, and a wrong figure is never one."""
    said, right = "".join(typed), "".join(answer)
    if said == right:
        return 0
    if re.findall(r"\d+", said) != re.findall(r"\d+", right):
        return None
    if _is_plural(said, right) or _is_plural(right, said):
        return 1
    allowed = sum(len(right) >= letters for letters in _LETTERS_FOR_SLIPS)
    if len(typed) == len(answer):
        wrong = [pair for pair in zip(typed, answer, strict=True) if pair[0] != pair[1]]
        slips = len(wrong) if len(wrong) <= allowed and all(starmap(_is_slip, wrong)) else None
    else:
        slips = next((n for n in range(1, allowed + 1) if _is_within(said, answer, n)), None)
    if slips and (strangers := set(typed).difference(answer)):
        known = folded_afresh(" ".join(set(re.findall(r"\w+", prose())))).split()
        return slips if strangers.isdisjoint(known) else None
    return slips


def _is_within(said: str, words: list[str], slips: int) -> bool:
    """Whether the letters spell those words, wherever the spaces were."""
    if not words:
        return not said
    word, *rest = words
    if said.startswith(word) and _is_within(said[len(word) :], rest, slips):
        return True
    return bool(slips) and any(
        _is_slip(said[:end], word) and _is_within(said[end:], rest, slips - 1)
        for end in range(len(word) - 1, len(word) + 2)
    )


def _is_slip(typed: str, word: str) -> bool:
    """Two letters swapped, one left out or doubled, or the next key hit as well or instead.

    Inside a long word, any one letter may also be wrong or extra.
    """
    at = next((n for n, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    at = min(len(typed), len(word)) if at is None else at
    mine, right = typed[at:], word[at:]
    if mine == right[1:]:
        return at > 0
    if mine == right[:2][::-1] + right[2:]:
        return True
    if mine and mine[1:] == right:
        beside = word[max(at - 1, 0) : at + 1]
    elif mine and mine[1:] == right[1:]:
        beside = right[:1]
    else:
        return False
    if mine[0] in beside or (len(word) >= _LETTERS_FOR_ANY_KEY and 0 < at < len(typed) - 1):
        return True
    return len(word) >= _LETTERS_FOR_NEXT_KEY and any(_are_neighbours(mine[0], b) for b in beside)


def _are_neighbours(one: str, other: str) -> bool:
    rows = map(fold, entries(vocabulary.KEYBOARD_ROWS))
    return any(one + other in row or other + one in row for row in rows)
