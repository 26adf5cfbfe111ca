"""Titles that are made from a pattern and a puzzle's own names. A volume holds them in English."""

import re
from functools import cache
from string import capwords

from game.daily.puzzle import Puzzle
from game.daily.themes import DAILY
from game.files.bundled import read_bundled
from game.language.retelling import source_of
from game.words import without_article


@cache
def patterns() -> list[str]:
    return list(read_bundled(DAILY / "titles.toml")["patterns"])


def taken_apart(title: str, puzzle: Puzzle) -> tuple[str, dict[str, str]] | None:
    """Its pattern, and which of the puzzle's names is in each place."""
    things = {capwords(thing.id): thing.short for thing in puzzle.things}
    rooms = {capwords(source_of(name)): name for name in puzzle.rooms.values()}
    labels = (fiction.label for fiction in puzzle.fictions.values())
    gates = {capwords(without_article(source_of(label))): label for label in labels}
    names = {"prize": things, "tool": things, "goal": rooms, "room": rooms}
    for pattern, shape in _shapes():
        if found := shape.fullmatch(title):
            words = found.groupdict().items()
            places = {place: names.get(place, gates).get(word, "") for place, word in words}
            if all(places.values()):
                return pattern, places
    return None


@cache
def _shapes() -> list[tuple[str, re.Pattern[str]]]:
    return [
        (pattern, re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+)", re.escape(pattern))))
        for pattern in patterns()
    ]
