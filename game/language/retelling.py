"""Translated data, which remembers what it was translated from."""

from collections.abc import Mapping

from game.language.nouns import Noun
from game.language.speech import say_as

_NO_TITLES: Mapping[str, str] = {}


class Retold(Noun):
    """It is for showing. Whatever is stored or compared takes its `source_of`."""

    __slots__ = ("source", "titles")

    source: str
    titles: Mapping[str, str]
    """For a creature's name: the name together with a type, by that type's source."""


def retelling(source: str, text: str, forms: Mapping[str, str] | None = None) -> Retold:
    told = Retold(text, forms)
    told.source, told.titles = source, _NO_TITLES
    return told


def say_retold(context: str, source: str) -> str:
    """As `say_as`, for a text that stands among a world's."""
    said = say_as(context, source)
    return said if said is source else retelling(source, said, getattr(said, "forms", None))


def source_of(text: str) -> str:
    """As it was written. Any text that is no translation is its own source."""
    return text.source if isinstance(text, Retold) else text


def title_of(name: str, kind: str) -> str | None:
    """What stands for "Gerald the soup", if that has been translated as a whole."""
    return name.titles.get(source_of(kind)) if isinstance(name, Retold) else None
