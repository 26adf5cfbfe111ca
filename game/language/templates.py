"""What there is to translate, and what a translation lacks."""

from collections.abc import Iterable, Iterator
from string import Formatter
from typing import NamedTuple

from game.words import quoted

Entries = dict[tuple[str | None, str], tuple[str, ...]]
"""By context and source text: the translation, or one for each of the language's plurals."""


class Text(NamedTuple):
    """One thing to translate."""

    context: str | None
    source: str
    note: str = ""
    """For translators."""
    plural: str | None = None
    file: str | None = None


def missing(texts: Iterable[Text], entries: Entries) -> list[Text]:
    return [text for text in texts if (text.context, text.source) not in entries]


def wrong_places(texts: Iterable[Text], entries: Entries) -> Iterator[str]:
    """A plural's sentence may leave out the count, as in "a room"."""
    for text in texts:
        wanted = places_in(text.source) | places_in(text.plural or "")
        optional = {"count"} if text.plural else set()
        for translation in entries.get((text.context, text.source), ()):
            try:
                differing = (places_in(translation) ^ wanted) - optional
            except ValueError:
                differing = {"a stray brace"}
            if differing:
                yield f"{quoted(text.source)} and its translation differ in {sorted(differing)}."


def places_in(message: str) -> set[str]:
    """Raises ValueError if a brace is astray."""
    return {place for _, place, _, _ in Formatter().parse(message) if place is not None}
