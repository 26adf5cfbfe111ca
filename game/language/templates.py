"""Writes what there is to translate, and says what a translation lacks."""

import io
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from game.language.catalogues import Entries
from game.language.grammar import places_in
from game.words import quoted

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog


class Text(NamedTuple):
    """One thing to translate."""

    context: str | None
    source: str
    note: str = ""
    """For translators."""
    plural: str | None = None
    file: str | None = None


def template(texts: Iterable[Text]) -> "Catalog":
    from babel.messages.catalog import Catalog

    catalogue = Catalog(header_comment="", fuzzy=False)
    for text in texts:
        catalogue.add(
            (text.source, text.plural) if text.plural else text.source,
            context=text.context,
            auto_comments=[text.note] if text.note else [],
            locations=[(text.file, 0)] if text.file else [],
        )
    return catalogue


def brought_up_to_date(texts: Iterable[Text], code: str, old: "Catalog | None") -> "Catalog":
    """One whose English has changed keeps its translation, marked as in need of work."""
    from babel.messages.catalog import Catalog

    catalogue = old or Catalog(code.replace("-", "_"), header_comment="", fuzzy=False)
    catalogue.update(template(texts), update_creation_date=False)
    return catalogue


def written(catalogue: "Catalog") -> str:
    """With no dates or line numbers, so that it changes only when a text does."""
    from babel.messages.pofile import write_po

    for message in catalogue:
        # Other tools would take a name's form for a mistake in a place.
        message.flags &= {"fuzzy"}
    body = io.BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False)
    headers = {"Content-Type": "text/plain; charset=UTF-8"}
    if catalogue.locale:
        headers |= {"Language": str(catalogue.locale), "Plural-Forms": catalogue.plural_forms}
    header = "".join(f'"{name}: {value}\\n"\n' for name, value in headers.items())
    return f'msgid ""\nmsgstr ""\n{header}\n{body.getvalue().decode().rstrip()}\n'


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
