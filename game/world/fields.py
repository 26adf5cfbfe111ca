"""The kinds of value in a world file, with their limits."""

import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Annotated

from msgspec import Struct

from game.language.speech import (
    say_as,
    say_count,
)
from game.words import did_you_mean, if_visible, one_line, quoted
from game.world import catalogue
from game.world.objections import objecting
from game.world.tables import First

LONGEST_NAME = 80
LONGEST_WORD = 40
LONGEST_DESCRIPTION = 400
LONGEST_PASSAGE = 1000
LONGEST_URL = 500
MOST_SLOTS = 1000
MOST_NEEDS = 10
HEAVIEST = 1_000_000

_ID = re.compile(r"[\w-]{1,64}")
_HTTPS = re.compile(r"https://(?:[^\W_][\w-]*\.)+[^\W_]+(?::[0-9]{1,5})?(?:[/?#][!-~]*)?", re.ASCII)
_LANGUAGE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z0-9]{2,4}))?", re.ASCII | re.IGNORECASE)
_MOST_HINTS = 100  # A hint searches every id, and more would not be shown anyway.


OneOrMore = First(lambda value: [value] if isinstance(value, str) else value)


class KnownIds:
    """Which ids the world that is being read declares, by table."""

    def __init__(self, ids: dict[str, set[str]]) -> None:
        self._ids = ids
        self._hints_left = _MOST_HINTS

    def require(self, table: str, noun: str, value: str) -> None:
        if value not in self._ids[table]:
            hint = self.hint(value, self._ids[table])
            raise ValueError(f"there is no {noun} with the id {quoted(value)}.{hint}")

    def hint(self, value: str, known: Iterable[str]) -> str:
        self._hints_left -= 1
        return did_you_mean(value, sorted(known)) if self._hints_left > 0 else ""

    @contextmanager
    def in_force(self) -> Iterator[None]:
        """At any other time, every id is taken on trust."""
        token = _known_ids.set(self)
        try:
            yield
        finally:
            _known_ids.reset(token)


_known_ids: ContextVar[KnownIds | None] = ContextVar("known_ids", default=None)


class Prose(Struct, frozen=True):
    """Tidies text that players read. It also marks that text as something to translate."""

    longest: int
    paragraphs: bool = False

    def __call__(self, value: str) -> str:
        blocks = re.split(r"\n[ \t]*\n", value) if self.paragraphs else [value]
        text = "\n\n".join(filter(None, map(one_line, blocks)))
        if not if_visible(text):
            # Translators: every "objection" follows the label of a form's field and a colon, as in
            # "Name: must not be empty." It can be a whole sentence, with no subject but "that".
            raise objecting(lambda: say_as("objection", "must not be empty."))
        if len(text) > self.longest:
            raise objecting(
                # Translators: follows the label of a form's field and a colon.
                lambda: say_count(
                    "has {count:,} character, and the limit is {most:,}.",
                    "has {count:,} characters, and the limit is {most:,}.",
                    len(text),
                    most=self.longest,
                )
            )
        return text


def between(least: int, most: float = math.inf) -> First:
    def check(value: object) -> object:
        if isinstance(value, bool) or not isinstance(value, int | float):
            return value
        if isinstance(value, float) and not math.isfinite(value):
            raise ValueError(f"must be an ordinary number, not {quoted(value)}.")
        if value < least:
            raise ValueError(f"must be at least {least:,}, not {value}.")
        if value > most:
            figures = {"most": most, "number": value}
            raise objecting(
                lambda: say_as("objection", "must be at most {most:,.0f}, not {number}.", **figures)
            )
        return value

    return First(check)


def at_most(most: int) -> First:
    def check(value: object) -> object:
        if isinstance(value, list | dict) and len(value) > most:
            raise ValueError(f"has {len(value):,} entries; the limit is {most:,}.")
        return value

    return First(check)


def not_empty(entries: Sized) -> Sized:
    if not entries:
        raise ValueError("must not be empty.")
    return entries


def _known(table: str, noun: str) -> Callable[[str], str]:
    def check(value: str) -> str:
        if ids := _known_ids.get():
            ids.require(table, noun, value)
        return value

    return check


def art(noun: str, names: Callable[[], Collection[str]]) -> Callable[[str], str]:
    def check(value: str) -> str:
        if value not in (known := names()):
            hint = ids.hint if (ids := _known_ids.get()) else did_you_mean
            raise ValueError(f"there is no {noun} named {quoted(value)}.{hint(value, known)}")
        return value

    return check


def _id(value: str) -> str:
    if not _ID.fullmatch(value):
        raise ValueError("an id is 1 to 64 letters, digits, hyphens or underscores.")
    return value


def language_code(value: str) -> str:
    """As Discord spells it, from any of pt-BR, pt_BR and pt-br."""
    if not (found := _LANGUAGE.fullmatch(value)):
        raise ValueError(f'must be a language code such as "de" or "pt-BR", not {quoted(value)}.')
    language, variety = found[1].lower(), found[2] or ""
    return f"{language}-{variety.title() if len(variety) == 4 else variety.upper()}".rstrip("-")


def _https(value: str) -> str:
    if len(value) > LONGEST_URL or not _HTTPS.fullmatch(value):
        raise objecting(
            lambda: say_as(
                "objection",
                "must be an https:// address of at most {most} characters.",
                most=LONGEST_URL,
            )
        )
    return value


Id = Annotated[str, _id]
RoomId = Annotated[str, _known("rooms", "room")]
RegionId = Annotated[str, _known("regions", "region")]
PersonId = Annotated[str, _known("people", "person")]
MonsterId = Annotated[str, _known("monsters", "monster")]
TreasureId = Annotated[str, _known("treasures", "treasure")]
TreasureIds = Annotated[list[TreasureId], OneOrMore, at_most(MOST_NEEDS)]
"""One id, or a list of them."""
SomeTreasures = Annotated[TreasureIds, not_empty]
QuestionId = Annotated[str, _known("questions", "question")]
_PuzzleId = Annotated[str, _known("puzzles", "riddle, trade or scenery")]
PuzzleIds = Annotated[list[_PuzzleId], OneOrMore, at_most(MOST_NEEDS)]

SpriteName = Annotated[
    str, art("sprite", lambda: catalogue.sprite_names("treasures", "people", "monsters"))
]
PropName = Annotated[str, art("prop", lambda: catalogue.sprite_names("props"))]
LookName = Annotated[str, art("look", lambda: catalogue.sprite_names("exits"))]
BackdropName = Annotated[str, art("backdrop", catalogue.backdrop_names)]
ColourName = Annotated[str, art("colour", catalogue.colour_names)]

Name = Annotated[str, Prose(LONGEST_NAME)]
Word = Annotated[str, Prose(LONGEST_WORD)]
Description = Annotated[str, Prose(LONGEST_DESCRIPTION)]
Passage = Annotated[str, Prose(LONGEST_PASSAGE, paragraphs=True)]
LanguageCode = Annotated[str, language_code]
PictureUrl = Annotated[str, _https]
Pounds = Annotated[float, between(0, HEAVIEST)]
Slots = Annotated[int, between(1, MOST_SLOTS)]
