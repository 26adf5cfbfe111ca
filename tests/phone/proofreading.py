"""Finds what is wrong with a test's cards and forms in other languages."""

import json
import re
from contextlib import contextmanager
from functools import cache
from unittest import mock

from simcord.components import ComponentValidationError, validate_components, validate_modal

from bot.ui.rendering import render
from game.files import BUNDLED
from game.language import catalogues, po_files
from game.language.po_files import read_po_file
from game.language.speech import speaking
from game.world.model import World
from tests.phone.pseudo import PSEUDO, latin_words, name_of, pseudo_language, pseudo_words
from tests.phone.rehearsing import rehearsing
from tests.support.cards import parts_of, refusals

SHIPPED = catalogues.LANGUAGES
COMPONENTS_V2 = 1 << 15
READ = ("content", "label", "description", "placeholder", "title")
"""The fields of a card or a form that the game writes and a player reads."""
TYPED = ("value", "username", "global_name", "nick")

_read_once = cache(read_po_file)


class Proofreader:
    def __init__(self, codes, gathering):
        self._codes, self._gathering = codes, gathering
        self.faults = {}
        """Each with the first test that showed it, and the text."""

    @contextmanager
    def during(self, test):
        self._test = test
        self._players_words, self._bots_words, self._values = set(), set(), set()
        credit = World.credit

        def credited(world, thing):
            self._players_words |= _words([creator := credit(world, thing)])
            return creator

        with (
            pseudo_language(),
            mock.patch.object(World, "credit", credited),
            mock.patch.object(po_files, "read_po_file", _read_once_if_bundled),
            rehearsing(self._codes, self._gathering, self._review),
        ):
            yield

    def _review(self, interaction, database, english, others):
        if catalogues.LANGUAGES != SHIPPED:
            return  # The test has languages of its own.
        self._note_who_wrote_what(interaction, database, english)
        for rehearsal in others:
            for card in rehearsal.cards:
                self._gathering.keep(rehearsal.language, *card)
            for fault, text in self._faults(rehearsal, english):
                self.faults.setdefault(
                    f"{name_of(rehearsal.language)}: {fault}", (self._test, text)
                )

    def _note_who_wrote_what(self, interaction, database, english):
        """A player's word came from Discord, or is in the database and the bot never wrote it."""
        new_values = set(_values_in(database)) - self._values
        self._values |= new_values
        self._players_words |= _words(new_values) - self._bots_words
        self._players_words |= _words(_typed(interaction) if interaction else ())
        self._bots_words |= _words(english.stored)

    def _faults(self, rehearsal, english):
        for error in rehearsal.errors if not english.errors else ():
            yield f"it fails with {error.splitlines()[-1]}", error
        shown = _payloads(rehearsal)
        for payload in shown:
            yield from ((f"Discord would refuse {why}", _text(payload)) for why in _over(payload))
        if rehearsal.language != PSEUDO:
            return
        for line in [*"\n".join(map(_text, shown)).split("\n"), *rehearsal.lettered]:
            if words := latin_words(line) - self._players_words:
                yield f"not translated: {' '.join(sorted(words))}", line
        for value in map(_unescaped, rehearsal.stored):
            if words := pseudo_words(value) - self._players_words:
                yield f"a translation is stored: {min(words)}", value
        ours, theirs = _ids(shown), _ids(_payloads(english))
        # Longer text may fold or page a card, which then has other controls.
        if ours != theirs and list(map(_action, ours)) == list(map(_action, theirs)):
            differing = sorted(set(ours) ^ set(theirs))
            yield f"an id depends on the language: {_action(min(differing))}", " ".join(differing)


def _read_once_if_bundled(path):
    """Or each test that loads the bundled world would read its catalogues again."""
    return (_read_once if path.is_relative_to(BUNDLED) else read_po_file)(path)


def _typed(interaction):
    """What the players have written: names, and options and answers that were not on a list."""
    options = getattr(interaction.command, "parameters", ())
    listed = [choice.value for option in options for choice in option.choices]
    yield from (interaction.user.display_name, str(interaction.guild or ""))
    for part in parts_of(interaction.data):
        yield from (str(part[key]) for key in TYPED if part.get(key) and part[key] not in listed)


def _values_in(database):
    for (table,) in database.execute("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        for row in database.execute(f"SELECT * FROM {table}"):
            yield from (value for value in row if isinstance(value, str))


def _words(values):
    text = _unescaped("\n".join(value for value in values if isinstance(value, str)))
    return latin_words(text) | pseudo_words(text)


def _payloads(rehearsal):
    """Each card both with its pictures and with the words that stand for them."""
    cards = [(card, each) for card, pictures, *_ in rehearsal.cards for each in (pictures, None)]
    with speaking(rehearsal.language):
        return [
            *({"components": render(*each).to_components()} for each in cards),
            *rehearsal.forms,
        ]


def _over(payload):
    yield from refusals(payload)
    try:
        if "title" in payload:
            validate_modal(payload)
        else:
            validate_components(payload["components"], flags=COMPONENTS_V2)
    except ComponentValidationError as error:
        yield str(error)


def _text(payload):
    return "\n".join(part[key] for part in parts_of(payload) for key in READ if part.get(key))


def _ids(payloads):
    """A menu's option counts as a control of its own."""
    return sorted(
        {
            f"{part['custom_id'].partition('#')[0]}:{option.get('value', '')}"
            for part in parts_of(payloads)
            if "custom_id" in part
            for option in part.get("options", [{}])
        }
    )


def _action(control_id):
    return control_id.removeprefix("grue:").partition(":")[0]


def _unescaped(value):
    """JSON may spell a letter by its number."""
    return re.sub(r"\\u04..", lambda found: json.loads(f'"{found[0]}"'), str(value))
