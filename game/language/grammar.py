"""What a language does with the places in a message."""

import gettext
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime
from functools import lru_cache
from pathlib import Path
from string import Formatter

from game.language.catalogues import ENGLISH
from game.language.nouns import Noun
from game.language.templates import Entries
from game.words import short_names, without_article

_FIRST_LETTER = re.compile(r"^([*_\u2068]*)(.)")
_ENGLISH_FORMS: dict[str, Callable[[str], str]] = {
    "bare": without_article,
    "the": lambda name: f"the {without_article(name)}",
    "short": lambda name: short_names([name])[0],
}
_DATE_FIELD = re.compile(r"([A-Za-z])\1*")
_ENGLISH_DATE_FIELDS = {
    "EEEE": "{:%A}",
    "EEE": "{:%a}",
    "d": "{0.day}",
    "dd": "{:%d}",
    "MM": "{:%m}",
    "MMMM": "{:%B}",
    "MMM": "{:%b}",
    "y": "{0.year}",
    "yyyy": "{:%Y}",
    "HH": "{:%H}",
    "mm": "{:%M}",
}
"""As Babel would show them, without the 5 MiB that its locale data takes."""


class Language:
    """English, which needs no catalogue and is the only language whose grammar is guessed."""

    code = ENGLISH

    def look_up(self, context: str | None, text: str) -> str:
        return text

    def look_up_count(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def number(self, value: float, spec: str) -> str:
        return format(value, spec)

    def day(self, value: date, pattern: str) -> str:
        return _DATE_FIELD.sub(lambda field: _ENGLISH_DATE_FIELDS[field[0]].format(value), pattern)

    def join(self, items: Sequence[str], style: str) -> str:
        last = " or " if style == "or" else " and "
        return last.join(filter(None, (", ".join(items[:-1]), *items[-1:])))

    def bend(self, name: str, form: str) -> str:
        if isinstance(name, Noun):
            return name.forms.get(form, name)
        return _ENGLISH_FORMS.get(form, str)(name)

    def fill(self, message: str, places: Mapping[str, object]) -> str:
        filled = []
        for words, place, spec, conversion in _parsed(message):
            filled.append(words)
            if place:
                shown = self.show(places[place], spec or "")
                filled.append(_capital(shown) if conversion else shown)
        return "".join(filled)

    def show(self, value: object, spec: str) -> str:
        if isinstance(value, str):
            if not spec:
                return value
            return _agreeing(value, spec) if "=" in spec else self.bend(value, spec)
        if isinstance(value, int | float):
            return self.number(value, spec)
        if isinstance(value, date):
            return self.day(value, spec or "d MMM y")
        return format(value, spec)


class Translation(Language):
    """Any other language. Whatever its catalogues lack is said in English."""

    def __init__(self, code: str, files: Iterable[Path]) -> None:
        from babel import Locale, numbers

        from game.language.po_files import read_po_file

        self.code = code
        self.entries: Entries = {}
        self._locale = locale = Locale.parse(code, sep="-")
        self._plural: Callable[[int], int] = lambda count: int(count != 1)
        self._symbols = str.maketrans(
            {",": numbers.get_group_symbol(locale), ".": numbers.get_decimal_symbol(locale)}
        )
        for catalogue in map(read_po_file, files):
            self.entries |= catalogue.entries
            self._plural = gettext.c2py(catalogue.plural_expr)

    def look_up(self, context: str | None, text: str) -> str:
        return self.entries.get((context, text), (text,))[0]

    def look_up_count(self, one: str, many: str, count: int) -> str:
        plurals, which = self.entries.get((None, one), ()), self._plural(count)
        return plurals[which] if which < len(plurals) else super().look_up_count(one, many, count)

    def number(self, value: float, spec: str) -> str:
        return format(value, spec).translate(self._symbols)

    def day(self, value: date, pattern: str) -> str:
        from babel.dates import format_date, format_datetime

        if isinstance(value, datetime):
            return format_datetime(value, pattern, locale=self._locale)
        return format_date(value, pattern, self._locale)

    def join(self, items: Sequence[str], style: str) -> str:
        from babel.lists import format_list

        return format_list(items, "or" if style == "or" else "standard", self._locale)

    def bend(self, name: str, form: str) -> str:
        """A name that has no forms is cited, which needs no agreement."""
        if forms := getattr(name, "forms", None):
            return str(forms.get(form, name))
        cited = self.look_up(*CITED)
        return self.fill(getattr(cited, "forms", {}).get(form, cited), {"name": name})


def to_say(text: str) -> str:
    """Marks English for the catalogues where it is written, to be passed to `say` when needed."""
    return text


def to_say_as(context: str, text: str) -> tuple[str, str]:
    """The same, for `say_as`."""
    return context, text


# Translators: stands in for a name whose forms are unknown, such as one that a player wrote,
# wherever a message asks for a form. Put it in your language's quotation marks. It can have
# forms itself, for those that include a preposition.
CITED = to_say_as("a name that cannot be bent", "{name}")


@lru_cache(maxsize=4096)
def _parsed(message: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(message))


def _agreeing(name: str, spec: str) -> str:
    """From `m=er|f=sie|else=es`, the choice for the name's gender, or else the last."""
    choices = dict(choice.partition("=")[::2] for choice in spec.split("|"))
    gender = getattr(name, "forms", {}).get("gender", "")
    return choices.get(gender, list(choices.values())[-1])


def _capital(text: str) -> str:
    return _FIRST_LETTER.sub(lambda found: found[1] + found[2].upper(), text)
