"""The commands in other languages. Each has a small catalogue for them, read only to register them.

Interactions still carry the English names, and a mention can be tapped only under those.
"""

import logging
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from discord import Locale, app_commands
from discord.app_commands import Command, ContextMenu, TranslationContextLocation
from discord.app_commands.commands import validate_context_menu_name, validate_name

from bot.core.registry import Features
from bot.ui.markup import width
from game.errors import BadFile
from game.language import catalogues
from game.language.catalogues import ENGLISH, nearest, shipped
from game.language.po_files import read_po_file
from game.language.templates import Entries, Text
from game.words import quoted

log = logging.getLogger(__name__)


class _Kind(NamedTuple):
    context: str
    longest: int
    rule: str


_ONE_WORD = "1 to 32 small letters, digits or hyphens, with no spaces"
_COMMAND = _Kind("command", 32, f"{_ONE_WORD}, and unlike any other command's in either language")
_OPTION = _Kind("option", 32, f"{_ONE_WORD}, and unlike the command's others in either language")
_ENTRY = _Kind("menu entry", 32, "at most 32 letters, digits, hyphens or spaces")
_CHOICE = _Kind("choice", 100, "at most 100 characters, and unlike the option's others")
_DESCRIPTION = _Kind("description", 100, "at most 100 characters")
_KINDS = {
    TranslationContextLocation.command_name: _COMMAND,
    TranslationContextLocation.parameter_name: _OPTION,
    TranslationContextLocation.choice_name: _CHOICE,
}


class _Field(NamedTuple):
    kind: _Kind
    english: str
    what: str
    among: object = None
    """Those of a kind that share this must differ."""


def texts(features: Features) -> Iterator[Text]:
    for kind, english, what, _ in _fields(features):
        yield Text(kind.context, english, f"{what}: {kind.rule}.")


def read_names(features: Features, code: str) -> Entries:
    """Raises `BadFile` for anything that would make Discord refuse all the commands."""
    path = catalogues.LANGUAGES / code / "commands.po"
    entries = read_po_file(path).entries if path.exists() else {}
    if faults := dict.fromkeys(_faults(list(_fields(features)), entries)):
        raise BadFile(f"{path}: {fault}" for fault in faults)
    return entries


class Translator(app_commands.Translator):
    def __init__(self, features: Features) -> None:
        self._entries: dict[str, Entries] = {}
        for code in set(shipped()) - {ENGLISH}:
            try:
                self._entries[code] = read_names(features, code)
            except BadFile as error:
                log.warning("The commands stay in English for the language %s: %s", code, error)

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        kind = _KINDS.get(context.location, _DESCRIPTION)
        if isinstance(context.data, ContextMenu):
            kind = _ENTRY
        found = self._entries.get(nearest(locale.value), {}).get((kind.context, string.message))
        return str(found[0]) if found else None


def _fields(features: Features) -> Iterator[_Field]:
    for command in features.all(Command):
        yield from _fields_of(command)
    for entry in features.all(ContextMenu):
        yield _Field(_ENTRY, entry.name, "In the Apps menu of a player", "all")


def _fields_of(command: Command[Any, ..., Any]) -> Iterator[_Field]:
    typed = f"/{command.name}"
    yield _Field(_COMMAND, command.name, f"The name of {typed} ({command.description})", "all")
    yield _Field(_DESCRIPTION, command.description, f"What {typed} does")
    for option in command.parameters:
        name, place = option.display_name, f"{typed} {option.display_name}:"
        yield _Field(_OPTION, name, f"An option of {typed} ({option.description})", typed)
        yield _Field(_DESCRIPTION, option.description, f"What {place} takes")
        for choice in option.choices:
            yield _Field(_CHOICE, choice.name, f"A choice for {place[:-1]}", place)


def _faults(fields: Sequence[_Field], entries: Entries) -> Iterator[str]:
    owners = {(each.kind, each.among, each.english): each.english for each in fields}
    for kind, english, _, among in fields:
        (name, *_) = entries.get((kind.context, english), (english,))
        clashes = among and owners.setdefault((kind, among, name), english) != english
        if clashes or not _is_allowed(kind, name):
            yield f"the {kind.context} {quoted(name)}, for {quoted(english)}, must be {kind.rule}."


def _is_allowed(kind: _Kind, name: str) -> bool:
    try:
        if kind in (_COMMAND, _OPTION):
            validate_name(name)
        elif kind is _ENTRY:
            validate_context_menu_name(name)
    except ValueError:
        return False
    return width(name) <= kind.longest and name == name.strip() and "\n" not in name
