"""The kinds of value in a world file, with their limits."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from operator import not_
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo

from game.language.speech import (
    say_as,
    say_count,
)
from game.words import did_you_mean, if_visible, one_line, quoted
from game.world import catalogue
from game.world.objections import objecting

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


KeyPath = tuple[str | int, ...]

IF_USED = Field(exclude_if=not_)
"""Keeps a newer key out of a dump, so that a world without it keeps its edition."""

OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)


class WorldTable(BaseModel):
    """A table of a world file. The field names are its keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True)


class Mistakes(ValueError):
    """Several at once, each with its key path below the table being validated."""

    def __init__(self, found: list[tuple[KeyPath, str]]) -> None:
        super().__init__("; ".join(problem for _, problem in found))
        self.found = found


class KnownIds:
    """The validation context: which ids a world declares, by table."""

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


@dataclass(frozen=True)
class Prose:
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


def _known(table: str, noun: str) -> Callable[[str, ValidationInfo], str]:
    def check(value: str, info: ValidationInfo) -> str:
        if isinstance(info.context, KnownIds):
            info.context.require(table, noun, value)
        return value

    return check


def _art(noun: str, names: Callable[[], Collection[str]]) -> AfterValidator:
    def check(value: str, info: ValidationInfo) -> str:
        if value not in (known := names()):
            hint = info.context.hint if isinstance(info.context, KnownIds) else did_you_mean
            raise ValueError(f"there is no {noun} named {quoted(value)}.{hint(value, known)}")
        return value

    return AfterValidator(check)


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


Id = Annotated[str, AfterValidator(_id)]
RoomId = Annotated[str, AfterValidator(_known("rooms", "room"))]
RegionId = Annotated[str, AfterValidator(_known("regions", "region"))]
PersonId = Annotated[str, AfterValidator(_known("people", "person"))]
MonsterId = Annotated[str, AfterValidator(_known("monsters", "monster"))]
TreasureId = Annotated[str, AfterValidator(_known("treasures", "treasure"))]
TreasureIds = Annotated[list[TreasureId], OneOrMore, Field(max_length=MOST_NEEDS)]
"""One id, or a list of them."""
SomeTreasures = Annotated[TreasureIds, Field(min_length=1)]
QuestionId = Annotated[str, AfterValidator(_known("questions", "question"))]
_PuzzleId = Annotated[str, AfterValidator(_known("puzzles", "riddle, trade or scenery"))]
PuzzleIds = Annotated[list[_PuzzleId], OneOrMore, Field(max_length=MOST_NEEDS)]

SpriteName = Annotated[
    str, _art("sprite", lambda: catalogue.sprite_names("treasures", "people", "monsters"))
]
PropName = Annotated[str, _art("prop", lambda: catalogue.sprite_names("props"))]
LookName = Annotated[str, _art("look", lambda: catalogue.sprite_names("exits"))]
BackdropName = Annotated[str, _art("backdrop", catalogue.backdrop_names)]
ColourName = Annotated[str, _art("colour", catalogue.colour_names)]

Name = Annotated[str, AfterValidator(Prose(LONGEST_NAME))]
Word = Annotated[str, AfterValidator(Prose(LONGEST_WORD))]
Description = Annotated[str, AfterValidator(Prose(LONGEST_DESCRIPTION))]
Passage = Annotated[str, AfterValidator(Prose(LONGEST_PASSAGE, paragraphs=True))]
LanguageCode = Annotated[str, AfterValidator(language_code)]
PictureUrl = Annotated[str, AfterValidator(_https)]
Pounds = Annotated[float, Field(ge=0, le=HEAVIEST, allow_inf_nan=False)]
Slots = Annotated[int, Field(ge=1, le=MOST_SLOTS)]
