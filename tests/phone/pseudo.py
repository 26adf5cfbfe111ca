"""A language that is English in Cyrillic letters, so that any Latin word in it was not translated.

It has what a translator would be given, and no more: the extracted messages, and every world.
"""

import re
import string
from contextlib import ExitStack, contextmanager
from functools import cache
from unittest import mock

from bot.lab.catalogues import DOMAINS
from game.language import speech
from game.world import translating
from game.world.translations import Translations

PSEUDO = "mk"
"""Babel has its dates, lists and cities, in Cyrillic. Discord lacks it, so it is never shipped."""

_LETTERS = "абцдефгхижклмнопчрстувшщыз"
_CYRILLIC = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
_CODE = r"`[^`]*`|(?<!\w)/[a-z]+\b|https?://[^\s)]+"
"""Commands and addresses, which translators leave as they are."""


def name_of(code):
    return "pseudo" if code == PSEUDO else code


def in_pseudo(english):
    return re.sub(
        rf"(\{{[^}}]*\}}|{_CODE})|[A-Za-z]+", lambda m: m[1] or m[0].translate(_CYRILLIC), english
    )


def latin_words(text):
    """But for Discord's markup, and for a letter that stands alone or a word that was cut short."""
    text = re.sub(rf"{_CODE}|</[^>]*>|<t:[^>]*>|\w+…", " ", text.replace("\\", ""))
    return set(re.findall(r"[a-z]{2,}", text.lower()))


def pseudo_words(text):
    return set(re.findall(f"[{_LETTERS}]{{2,}}", text.lower()))


@cache
def _entries():
    texts = (text for domain in ("messages", "data") for text in DOMAINS[domain]())
    return {
        (text.context, text.source): tuple(map(in_pseudo, filter(None, (text.source, text.plural))))
        for text in texts
    }


class _AnyWorld:
    def get(self, key, _):
        return (in_pseudo(key[1]),)


@contextmanager
def pseudo_language():
    """It can be spoken, though it is on no player's list."""
    nearest, made = speech.nearest, speech.Translation
    files, entries = translating._akin_files, Translations.entries

    def translation(code, paths):
        language = made(code, paths)
        language.entries = _entries() if code == PSEUDO else language.entries
        return language

    with ExitStack() as stack:
        for owner, name, new in (
            (speech, "nearest", lambda code: code if code == PSEUDO else nearest(code)),
            (speech, "Translation", translation),
            (translating, "_akin_files", lambda w, c: (c,) if c == PSEUDO else files(w, c)),
            (Translations, "entries", lambda t, c: _AnyWorld() if c == PSEUDO else entries(t, c)),
        ):
            stack.enter_context(mock.patch.object(owner, name, new))
        yield
