"""Reads words as an action and the rest, whatever is in the room."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game import vocabulary
from game.spelling import (
    after,
    cached_by_language,
    entries,
    firsts,
    is_one_of,
    phrases,
    round_star,
    spelling,
)
from game.vocabulary import STAR, Listing
from game.words import one_line

_MOST_WORDS_IN_A_NAME = 16


class Phrase(NamedTuple):
    action: str
    """Empty if the verb is not known. The rest then starts at the second word."""
    rest: str


class Division(NamedTuple):
    before: str
    joint: str
    after: str


def understand(line: str, verbs: Mapping[str, Listing] = vocabulary.VERBS) -> Phrase:
    words = bare(line).split()
    if direction := direction_of(" ".join(words)):
        return Phrase("go", entries(vocabulary.COMPASS[direction])[0])
    spelt = tuple(map(spelling, words))
    for action, head, tail, takes_more in _phrasings(*verbs.items()):
        end = len(words) - len(tail)
        has_room = end >= len(head) + bool(tail) if takes_more else end == len(head)
        if has_room and spelt[: len(head)] == head and spelt[end:] == tail:
            return Phrase(action, " ".join(words[len(head) : end]))
    verb, _, pronoun = "".join(words[:1]).rpartition("-")
    if verb and is_one_of(pronoun, vocabulary.IT, vocabulary.THEM, vocabulary.SOMEBODY):
        return understand(" ".join([verb, pronoun, *words[1:]]), verbs)  # As in "pegue-o".
    return Phrase("", " ".join(words[1:]))


def is_an_action(line: str) -> bool:
    """A letter or two is more likely a slip."""
    return len(bare(line)) > 2 and bool(understand(line).action)


def name_of(action: str, verbs: Mapping[str, Listing] = vocabulary.VERBS) -> str:
    """The plainest way to type it."""
    return names_of(action, verbs)[0]


def names_of(action: str, verbs: Mapping[str, Listing] = vocabulary.VERBS) -> list[str]:
    """In the reader's language, and in English."""
    return [one_line(phrasing.replace(STAR, "")) for phrasing in firsts(verbs[action])]


def direction_of(typed: str) -> str | None:
    return next((way for way, each in vocabulary.COMPASS.items() if is_one_of(typed, each)), None)


def bare(line: str) -> str:
    """Without a slash, a closing full stop or a courtesy."""
    text = re.sub(r"(?<=\w) ?[.!?,;]+$", "", line.strip().removeprefix("/"))
    text = after(text, vocabulary.COURTESIES) or text
    words = text.split()
    for courtesy in phrases(vocabulary.COURTESIES):
        start, end = words[: -len(courtesy)], words[-len(courtesy) :]
        if len(start) > 1 and tuple(map(spelling, end)) == courtesy:
            return " ".join(start).rstrip(",")
    return text


def divisions(typed: str, *joints: Listing) -> Iterator[Division]:
    """Each way to read it as two parts: round one of the `joints`, or with none, at any space."""
    words = typed.split()
    for at in range(1, min(len(words), _MOST_WORDS_IN_A_NAME)):
        before, rest = " ".join(words[:at]), " ".join(words[at:])
        if later := after(rest, *joints) if joints else rest:
            yield Division(before, rest.removesuffix(later).strip(), later)


@cached_by_language
def _phrasings(
    *verbs: tuple[str, Listing],
) -> list[tuple[str, tuple[str, ...], tuple[str, ...], bool]]:
    """Each one's action, its words before and after any star, and whether it has one."""
    found = [
        (action, *round_star(words), STAR in words)
        for action, listing in verbs
        for words in phrases(listing)
    ]
    return sorted(found, key=lambda each: (-len(each[1] + each[2]), each[3], -len(each[1])))
