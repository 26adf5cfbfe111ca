"""A puzzle in the reader's language. The dungeon is the same one, and so is every run of it."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any, TypeVar

from msgspec.structs import replace

from game.daily import titles
from game.daily.puzzle import Puzzle
from game.daily.themes import Destination, Fiction, Theme, Thing, load_theme, theme_ids
from game.language.catalogues import ENGLISH
from game.language.grammar import Language
from game.language.retelling import retelling
from game.language.speech import language, say_as, spoken
from game.language.templates import Text

_Part = TypeVar("_Part", Thing, Destination, Fiction)

_TITLES = "daily.title"
_ROOM = 'A room. Sentences bend it, and need its "in" and "to". Max 11, on a picture.'
_NOTES: dict[type, dict[str, str]] = {
    Thing: {
        "name": "A treasure. Sentences bend it. Max 80.",
        "short": "The same in one word, which is how buttons, rules and titles know it. Sentences "
        'bend it ("Take the key"), so it needs a gender and forms of its own. Max 9.',
        "description": "Said when the treasure is taken or put down. Max 100.",
    },
    Destination: {
        "room": _ROOM,
        "description": "That room, which is the goal. Max 100.",
        "task": "The errand. It must name that treasure and that room as you have. Max 120.",
        "ending": "Said when the errand is done. Max 160.",
    },
    Fiction: {
        "label": 'Who or what bars a way, as a heading. Titles bend it ("Mind the Bog"). Max 11.',
        "text": "Why it bars the way. Max 130.",
        "plate": "Its pressure plate, in the plate's own room. Max 100.",
    },
}
_PATTERN = (
    "Makes a puzzle's title. Most echo a book, film or saying: borrow any from your own language. "
    "A prize or tool is a treasure's one-word name, a gate is a label such as Goose, and a goal "
    "is a room. Each has no article, may be a plural, and can be bent. Max 24 besides the places."
)


def in_language(puzzle: Puzzle) -> Puzzle:
    return (
        puzzle.written if spoken() == ENGLISH else _translated(puzzle.written, language(spoken()))
    )


def said_in(theme: Theme, text: str) -> str:
    said = say_as(_context(theme), text)
    return text if said is text else retelling(text, said, getattr(said, "forms", None))


def texts() -> Iterator[Text]:
    for theme in map(load_theme, theme_ids()):
        text = partial(Text, _context(theme))
        for name, description in theme.rooms.items():
            yield text(name, _ROOM)
            yield text(description, "That room. Max 100.")
        for part, role in _parts(theme):
            for field, note in _NOTES.get(type(part), {}).items():
                if source := getattr(part, field):
                    yield text(source, f"{role} {note}".strip())
        for title in theme.titles:
            yield text(title, f"A title for any puzzle in {theme.name}. Make a new pun. Max 36.")
    yield from (Text(_TITLES, pattern, _PATTERN) for pattern in titles.patterns())


@lru_cache(maxsize=32)
def _translated(puzzle: Puzzle, _: Language) -> Puzzle:
    theme = puzzle.theme
    descriptions = {name: said_in(theme, text) for name, text in theme.rooms.items()}
    told = replace(
        puzzle,
        source=puzzle,
        theme=replace(theme, rooms=descriptions),
        rooms={cell: said_in(theme, name) for cell, name in puzzle.rooms.items()},
        things=tuple(
            replace(_retold(theme, thing), goal=thing.goal and _retold(theme, thing.goal))
            for thing in puzzle.things
        ),
        fictions={gate: _retold(theme, fiction) for gate, fiction in puzzle.fictions.items()},
    )
    return replace(told, title=_title(told))


def _title(told: Puzzle) -> str:
    if told.title in told.theme.titles or not (made := titles.taken_apart(told.title, told)):
        return said_in(told.theme, told.title)
    pattern, places = made
    if say_as(_TITLES, pattern) is pattern:
        return told.title
    return say_as(_TITLES, pattern, **places)


def _retold(theme: Theme, part: _Part) -> _Part:
    said: dict[str, Any] = {
        field: said_in(theme, text)
        for field in _NOTES[type(part)]
        if (text := getattr(part, field))
    }
    return replace(part, **said)


def _parts(theme: Theme) -> Iterator[tuple[Thing | Destination | Fiction | None, str]]:
    """Each with what a translator needs to know of it."""
    for thing in theme.treasures.values():
        yield from ((thing, ""), (thing.goal, f"Wants the {thing.id}."))
        yield thing.needs, f"Passed only with the {thing.id}."
        yield thing.forbids, f"Never passed with the {thing.id}."
        yield thing.lock, f"Unlocked by the {thing.id}."
    yield from ((each, "Passed only with a light load.") for each in theme.loads.values())
    yield from ((each, "Open while a plate is weighed down.") for each in theme.plates.values())


def _context(theme: Theme) -> str:
    return f"daily.{theme.id}"
