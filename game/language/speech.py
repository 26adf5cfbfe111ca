"""Says things in the language of whoever is being answered. Each task has its own."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from game.language.catalogues import ENGLISH, LANGUAGES, nearest
from game.language.grammar import Language, Translation
from game.language.grammar import to_say as to_say
from game.language.grammar import to_say_as as to_say_as
from game.language.nouns import in_every_form

_SOURCE = Language()
_spoken = ContextVar("language", default=_SOURCE)


@cache
def language(code: str) -> Language:
    """Read when it is first wanted."""
    if code == ENGLISH:
        return _SOURCE
    return Translation(code, sorted((LANGUAGES / code).glob("*.po")))


@contextmanager
def speaking(locale: str | None) -> Iterator[None]:
    """The shipped language that is nearest."""
    before = _spoken.set(language(nearest(locale)))
    try:
        yield
    finally:
        _spoken.reset(before)


def spoken() -> str:
    return _spoken.get().code


def say(message: str, /, **places: object) -> str:
    """A whole sentence or label, with its `{places}` filled."""
    tongue = _spoken.get()
    found = tongue.look_up(None, message)
    return _filled(tongue, found, message, places) if places else found


def say_as(context: str, message: str, /, **places: object) -> str:
    """For English that means different things in different places."""
    tongue = _spoken.get()
    found = tongue.look_up(context, message)
    return _filled(tongue, found, message, places) if places else found


def say_count(one: str, many: str, count: int, /, **places: object) -> str:
    """The number is the place `{count}`."""
    tongue = _spoken.get()
    found, english = tongue.look_up_count(one, many, count), _SOURCE.look_up_count(one, many, count)
    return _filled(tongue, found, english, {"count": count, **places})


def _filled(tongue: Language, found: str, english: str, places: dict[str, object]) -> str:
    """A translation with a wrong place counts as missing."""
    try:
        return tongue.fill(found, places)
    except (LookupError, ValueError):
        return _SOURCE.fill(english, places)


def shown(value: object, spec: str = "") -> str:
    """What a place would show: for a number, a date or a name's form that stands by itself."""
    return _spoken.get().show(value, spec)


def all_of(items: Sequence[str]) -> str:
    return in_every_form(lambda *each: _spoken.get().join(each, "and"), *items)


def any_of(items: Sequence[str]) -> str:
    return in_every_form(lambda *each: _spoken.get().join(each, "or"), *items)
