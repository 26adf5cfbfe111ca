"""Reading a card in any language, and finding translated words where none may be."""

import json
import re
from contextlib import suppress
from functools import cache

from game.language.catalogues import ENGLISH, shipped
from game.language.speech import language, speaking

PLACE = re.compile(r"\{[^}]*\}")
SHORTEST_PHRASE = 12
TRANSLATED = "§"
"""Marks every text of the world's translations."""


@cache
def wording(*messages, codes=None):
    """Matches any of the game's messages. Its groups are their places."""
    texts = (language(code).look_up(None, each) for each in messages for code in codes or shipped())
    return re.compile("|".join("(.*?)".join(map(re.escape, PLACE.split(each))) for each in texts))


def says(text, *messages):
    return any(
        all(part in text for part in parts) for each in messages for parts in _parts_of(each)
    )


@cache
def _parts_of(message):
    return [PLACE.split(language(code).look_up(None, message)) for code in shipped()]


def in_each_language(tell):
    told = []
    for code in shipped():
        with speaking(code):
            told.append(tell())
    return told


@cache
def _translations():
    """Whole texts, and the longest phrase of each, less any that English has too."""
    entries = [
        each for code in shipped() if code != ENGLISH for each in language(code).entries.items()
    ]
    english = "\n".join(source for (_, source), _ in entries).casefold()
    texts = {str(text) for _, forms in entries for text in forms}
    phrases = {max(PLACE.split(text), key=len).strip() for text in texts}
    return (
        {text for text in texts if len(text) > 3 and text.casefold() not in english},
        [p for p in phrases if len(p) >= SHORTEST_PHRASE and p.casefold() not in english],
    )


def _texts_in(value):
    if isinstance(value, str):
        if value.startswith(("{", "[")):
            with suppress(ValueError):
                yield from _texts_in(json.loads(value))
                return
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(each)


def translated_in(query):
    """Each table that holds a translated text, and one such text."""
    whole, phrases = _translations()
    for (table,) in query("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        texts = set(_texts_in(query(f"SELECT * FROM {table}")))
        joined = "\n".join(texts)
        found = [*(texts & whole), *(each for each in texts if TRANSLATED in each)]
        for text in (found or [phrase for phrase in phrases if phrase in joined])[:1]:
            yield table, text


def audit_languages(stage):
    for table, text in translated_in(stage.query):
        stage.problems.append(f"{table} holds a translated text: {text}")
