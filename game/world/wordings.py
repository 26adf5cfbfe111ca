"""Finds every text in a world's tables, and makes copies that are worded otherwise."""

import re
import typing
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple, TypeVar

from msgspec import NODEFAULT
from msgspec.structs import asdict, fields, replace

from game.language.retelling import retelling, source_of
from game.words import without_article
from game.world.fields import LONGEST_DESCRIPTION, LONGEST_NAME, Prose
from game.world.manners import LONGEST_TRICKY_TELL
from game.world.tables import WorldTable
from game.world.things import Monster

Table = TypeVar("Table", bound=WorldTable)

TYPED = ("Riddle.answers", "Riddle.near", "Scenery.also")
"""Lists of words that players type. Each list is one text."""
_KEPT = ("creator", "short_name")
"""Nobody's name is translated, and a short name is one of a name's forms."""
_NO_TEXT = Prose(0)
_COMMA = re.compile(r"(?<!\d),|,(?!\d)")


class Wording(NamedTuple):
    context: str
    """Its key path without list positions, or for a default, its table's class and key."""
    source: str = ""
    field: str = ""
    """Such as "Exit.description"."""
    prose: Prose = _NO_TEXT
    table: Any = None
    """The one that holds it."""
    is_default: bool = False
    is_english: bool = True
    cap: Prose | None = None
    """A lower limit, which a table above it has set."""

    @property
    def tidy(self) -> Prose:
        return self.cap or self.prose

    @property
    def is_name(self) -> bool:
        return self.prose.longest <= LONGEST_NAME and self.field not in TYPED


Voice = Callable[[Wording], str]
"""Gives back the source itself, where it has no other words."""


def reworded(table: Table, voice: Voice, context: str = "", *, is_english: bool = True) -> Table:
    """Whatever is unchanged is shared."""
    return _table(table, Wording(context, is_english=is_english), voice)


def wordings(table: WorldTable, context: str = "", *, is_english: bool = True) -> list[Wording]:
    """Those of its own, in order."""
    found: list[Wording] = []
    reworded(table, _noting(found), context, is_english=is_english)
    return [each for each in found if not each.is_default]


def default_wordings() -> list[Wording]:
    """What any table says where its author has said nothing."""
    found: list[Wording] = []
    for model in sorted(set(_models(WorldTable)), key=lambda model: model.__name__):
        for _, field, prose, default in _keys(model):
            _reworded(default, Wording(field, "", field, prose, is_default=True), _noting(found))
    return list({(each.context, each.source): each for each in found}.values())


def words_in(listing: str) -> list[str]:
    """A comma inside a number divides nothing."""
    return list(filter(None, map(str.strip, _COMMA.split(listing))))


def _noting(found: list[Wording]) -> Voice:
    def note(wording: Wording) -> str:
        found.append(wording)
        return wording.source

    return note


def _table(table: Table, at: Wording, voice: Voice) -> Table:
    changes = {}
    for key, field, prose, default in _keys(type(table)):
        if value := getattr(table, key):
            context = f"{at.context}.{key}".lstrip(".")
            here = at._replace(context=context, field=field, prose=prose, table=table)
            if key == "tells" and isinstance(table, Monster) and table.trick:
                here = here._replace(cap=Prose(LONGEST_TRICKY_TELL))
            if value == default:
                here = here._replace(context=field, is_default=True)
            if (new := _reworded(value, here, voice)) is not value:
                changes[key] = new
    table = replace(table, **changes) if changes else table
    return _with_title(table, at, voice) if hasattr(table, "type") else table


def _reworded(value: Any, at: Wording, voice: Voice) -> Any:  # noqa: ANN401
    if isinstance(value, WorldTable):
        return _table(value, at, voice)
    if isinstance(value, str):
        return voice(at._replace(source=value)) if at.prose.longest else value
    if at.field in TYPED and value and isinstance(value, list | dict):
        return _replies(value, at, voice) if isinstance(value, dict) else _words(value, at, voice)
    if isinstance(value, list):
        items = [_reworded(each, at, voice) for each in value]
        return value if all(a is b for a, b in zip(items, value, strict=True)) else items
    if isinstance(value, dict):
        entries = {
            key: _reworded(each, at._replace(context=f"{at.context}.{key}"), voice)
            for key, each in value.items()
        }
        return value if all(entries[key] is each for key, each in value.items()) else entries
    return value


def _words(words: list[str], at: Wording, voice: Voice) -> list[str]:
    """The source's words are still understood."""
    source = ", ".join(_COMMA.sub("", word) for word in words)
    listing = voice(at._replace(source=source))
    if listing is source:
        return words
    told = [retelling(source, word) for word in words_in(listing)]
    # A menu looks into the source of an alias by itself, and ranks it below the reader's words.
    return list(told) if at.field == "Scenery.also" else list(dict.fromkeys([*told, *words]))


def _replies(near: dict[str, str], at: Wording, voice: Voice) -> dict[str, str]:
    """The words that get the same reply are one list."""
    reply_at = at._replace(
        context=f"{at.context}.reply", field=f"{at.field}.reply", prose=Prose(LONGEST_DESCRIPTION)
    )
    replies: dict[str, str] = {}
    for reply in dict.fromkeys(near.values()):
        words = _words([word for word in near if near[word] == reply], at, voice)
        replies |= dict.fromkeys(words, voice(reply_at._replace(source=reply)))
    return near if list(replies.items()) == list(near.items()) else replies


def _with_title(table: Table, at: Wording, voice: Voice) -> Table:
    """A creature's name and type are translated once more, together."""
    keys = asdict(table)
    name, kind = keys["name"], source_of(keys["type"])
    source = source_of(name) + (f" the {without_article(kind)}" if at.is_english else f" ({kind})")
    at = at._replace(
        context=f"{at.context}.title",
        field=f"{type(table).__name__}.title",
        prose=Prose(LONGEST_NAME),
        table=table,
    )
    if (title := voice(at._replace(source=source))) is source:
        return table
    name = retelling(source_of(name), name, getattr(name, "forms", None))
    name.titles = {kind: title}
    return replace(table, name=name)  # type: ignore[call-arg]


@cache
def _keys(model: type[WorldTable]) -> list[tuple[str, str, Prose, object]]:
    return [
        (
            key.name,
            f"{model.__name__}.{key.name}",
            next(_prose_in((key.type,)), _NO_TEXT),
            key.default if key.default_factory is NODEFAULT else key.default_factory(),
        )
        for key in fields(model)
        if key.name not in _KEPT
    ]


def _prose_in(annotations: tuple[object, ...]) -> Iterator[Prose]:
    for annotation in annotations:
        if isinstance(annotation, Prose):
            yield annotation
        yield from _prose_in(typing.get_args(annotation))


def _models(base: type[WorldTable]) -> Iterator[type[WorldTable]]:
    for model in base.__subclasses__():
        yield from (model, *_models(model))
