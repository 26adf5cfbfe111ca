"""Tells the words that a test's players and host supply, which show as written, from the game's."""

import ast
import inspect
import json
import re
import textwrap

from tests.phone.pseudo import latin_words, pseudo_words
from tests.support.cards import parts_of

TYPED = ("value", "username", "global_name", "nick")
"""The fields of an interaction that people write."""
LOOKING_FOR = ("taps", "picks", "types")


class OwnWords:
    """They are given by the test, come from Discord, or were not put in the database by the bot."""

    def __init__(self, test):
        self.words, self._bots_words, self._values = set(), set(), set()
        self.add(_given_in(ast.parse(textwrap.dedent(inspect.getsource(test))).body[0].body))

    def add(self, texts):
        self.words |= words_in(texts)

    def note_arrivals(self, interaction, database):
        new = set(_values_in(database)) - self._values
        self._values |= new
        self.words |= words_in(new) - self._bots_words
        self.add(_typed(interaction) if interaction else ())

    def note_stored(self, values):
        self._bots_words |= words_in(values)


def words_in(values):
    texts = (each.decode(errors="ignore") if isinstance(each, bytes) else each for each in values)
    text = "\n".join(each for each in texts if isinstance(each, str))
    text = re.sub(r"\\(u04..|n)", lambda escaped: json.loads(f'"{escaped[0]}"'), text)
    return latin_words(text) | pseudo_words(text)


def _given_in(nodes):
    """A test's literals, but for those that it looks for."""
    for node in nodes:
        called = getattr(getattr(node, "func", None), "attr", None)
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.Constant):
            yield node.value
        elif isinstance(node, ast.Compare):
            yield from _given_in(child for child in children if isinstance(child, ast.Await))
        elif called not in LOOKING_FOR:
            yield from _given_in(children)


def _typed(interaction):
    """Names, and whatever was not chosen from a list."""
    options = getattr(interaction.command, "parameters", ())
    listed = [choice.value for option in options for choice in option.choices]
    yield from (interaction.user.name, interaction.user.display_name, str(interaction.guild or ""))
    for part in parts_of(interaction.data):
        yield from (part[key] for key in TYPED if key in part and part[key] not in listed)


def _values_in(database):
    for (table,) in database.execute("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        for row in database.execute(f"SELECT * FROM {table}"):
            yield from row
