"""Finds and reads gettext catalogues. They are read as they were saved, with nothing compiled."""

import io
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from game.errors import BadFile
from game.files import BUNDLED
from game.files.text import read_text
from game.language.nouns import with_forms
from game.words import one_line

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

ENGLISH = "en"
LANGUAGES = BUNDLED / "languages"
MOST_BYTES = 16 * 1024 * 1024

Entries = dict[tuple[str | None, str], tuple[str, ...]]
"""By context and source text: the translation, or one for each of the language's plurals."""


@cache
def shipped() -> tuple[str, ...]:
    """Each folder of catalogues is a language, named as Discord names it."""
    return (ENGLISH, *sorted(file.parent.name for file in LANGUAGES.glob("*/messages.po")))


@lru_cache(maxsize=64)
def nearest(locale: str | None, among: tuple[str, ...] | None = None) -> str:
    """To a locale such as `pt_PT.UTF-8`: the same, or else the same language, or else English."""
    wanted = (locale or "").partition(".")[0].replace("_", "-").casefold()
    akin = [
        code
        for code in (shipped() if among is None else among)
        if code.casefold().partition("-")[0] == wanted.partition("-")[0]
    ]
    return max(akin, key=lambda code: code.casefold() == wanted, default=ENGLISH)


def read_catalogue(path: Path) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po

    try:
        return read_po(io.StringIO(read_text(path, MOST_BYTES)), abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise BadFile([f"{path}: not a gettext catalogue: {one_line(str(error))}"]) from None


def entries_in(catalogue: "Catalog") -> Entries:
    """Those that are finished."""
    entries: Entries = {}
    for message in catalogue:
        source = message.id if isinstance(message.id, str) else message.id[0]
        texts = [message.string] if isinstance(message.string, str) else message.string or ()
        if source and texts and all(texts) and not message.fuzzy:
            entries[message.context, source] = tuple(map(with_forms, texts))
    return entries
