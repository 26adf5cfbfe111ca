"""Finds what is wrong with a test's cards and forms in other languages."""

import re
from contextlib import contextmanager
from functools import cache
from unittest import mock

from simcord.components import ComponentValidationError, validate_components, validate_modal

from bot.core.languages import own_name
from bot.ui.rendering import render
from game.files import BUNDLED
from game.language import catalogues, po_files
from game.language.catalogues import ENGLISH, LANGUAGES, shipped
from game.language.po_files import read_po_file
from game.language.speech import speaking
from game.world.model import World
from tests.phone.own_words import OwnWords, words_in
from tests.phone.pseudo import PSEUDO, in_pseudo, latin_words, name_of, pseudo_language
from tests.phone.rehearsing import rehearsing
from tests.support.cards import parts_of, refusals

COMPONENTS_V2 = 1 << 15
READ = ("content", "label", "description", "placeholder", "title")
"""The fields of a card or a form that the game writes and a player reads."""
THE_SAME_EVERYWHERE = ("gRUe", "UTC", *map(own_name, shipped()))
ENGLISH_NAME = re.compile(in_pseudo("also called ") + r"[^)]*")
"""It is cited to whoever has typed it."""

_read_once = cache(read_po_file)


class Proofreader:
    def __init__(self, codes, gathering):
        self._codes, self._gathering = codes, gathering
        self._already_read = set()
        self.faults = {}
        """Each with the first test that showed it, and the text."""

    @contextmanager
    def during(self, item):
        self._test, self._own, credit = item.name, OwnWords(item.function), World.credit
        self._own.add(THE_SAME_EVERYWHERE)

        def credited(world, thing):
            self._own.add([creator := credit(world, thing)])
            return creator

        with (
            pseudo_language(),
            mock.patch.object(World, "credit", credited),
            mock.patch.object(po_files, "read_po_file", _read_once_if_bundled),
            rehearsing(self._gathering, self._review),
        ):
            yield

    def _review(self, interaction, database, rehearse):
        if catalogues.LANGUAGES != LANGUAGES:
            return  # The test has languages of its own.
        self._own.note_arrivals(interaction, database)
        english = rehearse(ENGLISH)
        self._own.note_stored(english.stored)
        if not self._is_new(english):
            return
        for code in self._codes:
            rehearsal = rehearse(code)
            for card in rehearsal.cards:
                self._gathering.keep(code, *card)
            for fault, text in self._faults(rehearsal, english):
                self.faults.setdefault(f"{name_of(code)}: {fault}", (self._test, text))

    def _is_new(self, english):
        """Most answers have been seen before, but for their figures."""
        shown = re.sub("[2-9]", "0", _text(_payloads(english)))
        kinds = (frozenset(vars(card).get("kinds", ())) for card, *_ in english.cards)
        key = shown, *kinds, self._gathering.is_measured
        is_new = key not in self._already_read
        self._already_read.add(key)
        return is_new

    def _faults(self, rehearsal, english):
        for error in rehearsal.errors if not english.errors else ():
            yield f"it fails with {error.splitlines()[-1]}", error
        shown = _payloads(rehearsal)
        for payload in shown:
            yield from ((f"Discord would refuse {why}", _text(payload)) for why in _over(payload))
        if rehearsal.language != PSEUDO:
            return
        for line in [*_text(shown).split("\n"), *rehearsal.lettered]:
            if words := latin_words(ENGLISH_NAME.sub("", line)) - self._own.words:
                yield f"not translated: {' '.join(sorted(words))}", line
        for use, values in ("stored", rehearsal.stored), ("hashed for an id", rehearsal.hashed):
            for value in values:
                if words := [w for w in words_in([value]) - self._own.words if not w.isascii()]:
                    yield f"a translation is {use}: {min(words)}", value


def _read_once_if_bundled(path):
    """Or each test that loads the bundled world would read its catalogues again."""
    return (_read_once if path.is_relative_to(BUNDLED) else read_po_file)(path)


def _payloads(rehearsal):
    """Each card both with its pictures and with the words that stand for them."""
    with speaking(rehearsal.language):
        views = [
            render(card, each)
            for card, pictures, *_ in rehearsal.cards
            for each in ([pictures, None] if card.has_pictures else [None])
        ]
    return [*({"components": view.to_components()} for view in views), *rehearsal.forms]


def _over(payload):
    yield from refusals(payload)
    try:
        if "title" in payload:
            validate_modal(payload)
        else:
            validate_components(payload["components"], flags=COMPONENTS_V2)
    except ComponentValidationError as error:
        yield str(error)


def _text(payloads):
    return "\n".join(part[key] for part in parts_of(payloads) for key in READ if part.get(key))
