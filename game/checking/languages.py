"""Checks each of a world's translations: what it lacks, and that the game can be played in it."""

from collections import ChainMap
from collections.abc import Iterable, Iterator, MutableMapping
from pathlib import Path

from msgspec import Struct

from game.errors import BadFile
from game.language.po_files import read_po_file
from game.language.retelling import source_of
from game.language.speech import speaking
from game.spelling import plain_words
from game.words import quoted
from game.world.answers import closest, gist
from game.world.briefing import wordings_for
from game.world.model import World
from game.world.puzzles import Riddle
from game.world.things import LINT
from game.world.translating import fitted, translated, translations_of
from game.world.wordings import TYPED, Wording

_Named = tuple[str, str, str]
"""What is named, the context of that name, and the name."""


class Coverage(Struct, frozen=True):
    language: str
    done: int
    missing: list[str]
    """Contexts with no translation."""
    stale: list[str]
    """Those whose translation is of an earlier text, or is marked as needing work."""
    unused: int
    """Translations of what the world no longer has."""


def check_languages(world: World) -> list[Coverage]:
    """Raises `BadFile`, with every language's problems."""
    found, problems = [], list[str]()
    for code, files in sorted(translations_of(world).files.items()):
        try:
            found.append(read_through(world, code))
        except BadFile as error:
            problems += error.problems
            continue
        with speaking(code):
            told = translated(world, code)
            trouble = dict.fromkeys([*_confusions(told), *_riddle_trouble(told, world, code)])
        problems += (f"{files[-1]}: {context}: {problem}" for context, problem in trouble)
    if problems:
        raise BadFile(problems)
    return found


def read_through(world: World, code: str) -> Coverage:
    """Raises `BadFile` for a broken file, or a text that could not be shown."""
    wanted = {(each.context, each.source): each for each in wordings_for(world, code)}
    done, doubtful, problems = set[object](), set[object](), list[str]()
    left_behind: list[str | None] = []
    for path in translations_of(world).files[code]:
        file = read_po_file(path)
        entries = file.entries
        for message in (each for each in file.messages if each.string):
            key = message.context or "", str(message.id)
            if key not in wanted:
                left_behind.append(message.context)
            elif message.fuzzy:
                doubtful.add(key)
            else:
                done.add(key)
                problems += _misfit(path, message.lineno, wanted[key], entries[key][0])
    if problems:
        raise BadFile(problems)
    missing, stale = list[str](), list[str]()
    for key, wording in wanted.items():
        if key in done:
            continue
        if has_changed := key not in doubtful and wording.context in left_behind:
            left_behind.remove(wording.context)
        (stale if has_changed or key in doubtful else missing).append(wording.context)
    return Coverage(code, len(done), missing, stale, len(left_behind))


def _misfit(path: Path, line: int | None, wording: Wording, translation: str) -> Iterator[str]:
    try:
        fitted(wording, translation)
    except ValueError as error:
        yield f"{path}: line {line}: {wording.context}: {error}"


def _confusions(world: World) -> Iterator[tuple[str, str]]:
    """Names that can be on one list must be told apart, if their sources could be."""
    treasures: list[_Named] = [
        (f"treasures.{key}", f"treasures.{key}.name", treasure.name)
        for key, treasure in {"lint": LINT, **world.treasures}.items()
    ]
    rooms = [(key, f"rooms.{key}.name", room.name) for key, room in world.rooms.items()]
    monsters = {key: (key, f"monsters.{key}.title", m.title) for key, m in world.monsters.items()}
    portable: dict[str, _Named] = {}
    yield from _clashes(treasures, portable)
    yield from _clashes(rooms, {})
    yield from _clashes(monsters.values(), {})
    for key, room in world.rooms.items():
        at = f"rooms.{key}"
        things = [
            *((f"people.{p}", f"people.{p}.name", world.people[p].name) for p in room.people),
            *map(monsters.__getitem__, room.monsters),
            *((source_of(s.name), f"{at}.scenery.name", s.name) for s in room.scenery),
        ]
        exits = [
            (link.key, context, name)
            for link in world.links[key]
            for context, name in (
                (f"rooms.{link.exit.to}.name", world.rooms[link.exit.to].name),
                (f"{at}.exits.description", link.exit.description),
            )
            if name
        ]
        yield from _clashes(things, ChainMap({}, portable))
        yield from _clashes(exits, {})
        yield from _clashes(((r.id, f"{at}.riddles.name", r.name) for r in room.riddles), {})


def _clashes(
    names: Iterable[_Named], taken: MutableMapping[str, _Named]
) -> Iterator[tuple[str, str]]:
    for named in names:
        what, context, name = named
        spelt = _spelling(name)
        other, its_context, its_name = taken.setdefault(spelt, named)
        if not _can_be_typed(spelt) and _can_be_typed(_as_first_spelt(name)):
            yield context, f"{quoted(name)} needs a word that a player could type."
        elif other != what and _as_first_spelt(name) != _as_first_spelt(its_name):
            twin = f"{quoted(its_name)} ({its_context})"
            yield context, f"whoever types {quoted(name)} could mean {twin}. Rename one."


def _spelling(name: str) -> str:
    return "".join(plain_words(name))


def _as_first_spelt(name: str) -> str:
    with speaking(None):
        return _spelling(source_of(name))


def _can_be_typed(spelt: str) -> bool:
    """A number alone is taken for a place on the list."""
    return bool(spelt) and not spelt.isdigit()


def _riddle_trouble(told: World, world: World, code: str) -> Iterator[tuple[str, str]]:
    entries = translations_of(world).entries(code)
    listed = wordings_for(world, code)
    unanswered = {
        id(each.table)
        for each in listed
        if each.field == TYPED[0] and (each.context, each.source) not in entries
    }
    for key, room in told.rooms.items():
        for riddle, source in zip(room.riddles, world.rooms[key].riddles, strict=True):
            at = f"rooms.{key}.riddles"
            if riddle.question != source.question and id(source) in unanswered:
                problem = f"{quoted(riddle.question)} is translated, so its answers must be too."
                yield f"{at}.answers", problem
            yield from ((f"{at}.{part}", said) for part, said in _misheard(riddle, source))


def _misheard(riddle: Riddle, source: Riddle) -> Iterator[tuple[str, str]]:
    options = [*riddle.answers, *riddle.near]
    for word in riddle.answers:
        if word not in source.answers and not (gist(word) and closest(word, options)):
            yield "answers", f"{quoted(word)} has no word that a player could type."
    for word in riddle.near:
        if word not in source.near and closest(word, options) in riddle.answers:
            yield "near", f"{quoted(word)} would be taken for a right answer."
