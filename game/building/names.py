"""Whether players could tell a name from the others on the lists where it would appear."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.building.blueprints import Answers, Unsaid
from game.building.contribution import Contribution, name_in
from game.building.faults import labelled
from game.choosing import Candidate, Menu
from game.language.catalogues import ENGLISH
from game.language.notation import echoed
from game.language.speech import (
    say,
    say_as,
    speaking,
    spoken,
    to_say_as,
)
from game.spelling import entries
from game.vocabulary import BACK, START
from game.words import one_line
from game.world.answers import gist
from game.world.model import World
from game.world.things import LINT
from game.world.translating import in_language

_LIST_NUMBER = re.compile(r"\[[0-9]+\]")
_DOOR, _ANSWERS = "entrance.description", "entrance.answers"

_TAKEN = to_say_as("objection", "that is too like {name}, which is taken. Choose another.")
_ROOM = to_say_as("objection", "that is too like {name}, another room. Choose another.")
_EXIT = to_say_as(
    "objection", "that is too like {name}, another way out of {room}. Choose another."
)
_BACK = to_say_as("objection", "that is too like {name}, the word that leads back. Choose another.")
_START = to_say_as(
    "objection", "that is too like {name}, the word that leads to the start. Choose another."
)
_NUMBER = to_say_as("objection", "{name} would be taken for a number on a list. Choose another.")
_NO_WORD = to_say_as("objection", "{name} has no word that players could call it by.")
_NO_ANSWER = to_say_as("objection", "{name} has no word that a player could type.")


class _Clash(NamedTuple):
    """A name, and what to say of one that is like it. It may be the builder's own."""

    name: str
    objection: Unsaid


def name_trouble(
    world: World, sleeping: Sequence[Contribution], contribution: Contribution, answers: Answers
) -> str:
    """Empty if there is none in the builder's language, or in English, which every player can type.

    Those that are `sleeping` may return, so they keep their names.
    """
    own, blueprint = spoken(), contribution.blueprint
    for code in dict.fromkeys((own, ENGLISH)):
        with speaking(code):
            found = next(_clashes(in_language(world), sleeping, contribution, answers), None)
        if found:
            key, clash = found
            place = in_language(world).rooms.get(answers.get(blueprint.place_key, ""))
            # Translators: stands before what is wrong with the name of a new room's door.
            label = say("The way in") if key == _DOOR else blueprint.label((key,))
            objection = say_as(*clash.objection, name=echoed(clash.name), room=place and place.name)
            said = labelled(label, objection)
            return (
                said
                if code == own
                else f"{said} {say('That is so for players who read another language.')}"
            )
    return ""


def _clashes(
    world: World, sleeping: Iterable[Contribution], contribution: Contribution, answers: Answers
) -> Iterator[tuple[str, _Clash]]:
    """Each after the key of the answer that is at fault."""
    own_id, table = contribution.thing_id, contribution.blueprint.table
    place = answers.get(contribution.blueprint.place_key, "")
    others = [
        (its_table, its_place, name)
        for thing_id, its_table, its_place, name in _everything(world, sleeping)
        if thing_id != own_id
    ]
    if table != "rooms":
        # A treasure can be carried into any room, but people and monsters stay where they are.
        things = [
            _Clash(name, _TAKEN)
            for its_table, its_place, name in others
            if its_table != "rooms" and ("treasures" in (table, its_table) or its_place == place)
        ]
        yield from _trouble("name", name_in(answers), [_Clash(LINT.name, _TAKEN), *things])
        return
    rooms = [_Clash(name, _ROOM) for its_table, _, name in others if its_table == "rooms"]
    start = [_Clash(word, _START) for word in entries(START)]
    exits = [*(_Clash(word, _BACK) for word in entries(BACK)), *_exits(world, place, own_id)]
    yield from _trouble("name", name_in(answers), [*start, *rooms, *exits])
    if door := one_line(answers.get(_DOOR, "")):
        yield from _trouble(_DOOR, door, exits)
    words = list(filter(None, map(one_line, answers.get(_ANSWERS, "").splitlines())))
    if words and not any(map(gist, words)):
        yield _ANSWERS, _Clash(words[0], _NO_ANSWER)


def _everything(
    world: World, sleeping: Iterable[Contribution]
) -> Iterator[tuple[str, str, str, str]]:
    """Each name, after its owner's id, table and room."""
    for thing_id, treasure in world.treasures.items():
        yield thing_id, "treasures", "", treasure.name
    for room_id, room in world.rooms.items():
        yield room_id, "rooms", "", room.name
        for thing_id in room.people:
            yield thing_id, "people", room_id, world.people[thing_id].name
        for thing_id in room.monsters:
            yield thing_id, "monsters", room_id, world.monsters[thing_id].name
            yield thing_id, "monsters", room_id, world.monsters[thing_id].title
    for each in sleeping:
        live, blueprint = each.live or {}, each.blueprint
        yield each.thing_id, blueprint.table, live.get(blueprint.place_key, ""), name_in(live)


def _exits(world: World, place: str, own_id: str) -> Iterator[_Clash]:
    """An exit goes by its looks until it is taken, and then by where it leads."""
    for door in world.rooms[place].exits if place in world.rooms else ():
        if door.to != own_id:
            for name in filter(None, (door.description, world.rooms[door.to].name)):
                yield _Clash(name, _EXIT)


def _trouble(key: str, name: str, rivals: list[_Clash]) -> Iterator[tuple[str, _Clash]]:
    has_words = any(c.isalpha() or unicodedata.category(c) == "So" for c in name)
    # In quotation marks it is nobody's exact spelling, so names that differ only slightly tie.
    typed, own = f"“{name}”", Candidate(name, "")
    options = (*(Candidate(rival.name, rival.name) for rival in rivals), own)
    if _LIST_NUMBER.match(name) or (not has_words and any(map(str.isdigit, name))):
        yield key, _Clash(name, _NUMBER)
    elif not Menu((own,), "", "").fits(typed):
        # "Den" is only an article in German, where it can still be typed just as it stands.
        if spoken() == ENGLISH:
            yield key, _Clash(name, _NO_WORD)
    elif (likeliest := Menu(options, "", "").suggest(typed)[0]) < len(options):
        yield key, rivals[likeliest - 1]
