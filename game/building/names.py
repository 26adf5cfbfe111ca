"""Whether players could tell a name from the others on the lists where it would appear."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.building.blueprints import Answers
from game.building.contribution import Contribution, name_in
from game.choosing import Candidate, Menu
from game.errors import Refusal
from game.words import one_line, quoted
from game.world.model import World
from game.world.things import LINT

_LIST_NUMBER = re.compile(r"\[[0-9]+\]")


class _Rival(NamedTuple):
    name: str
    what: str


_BACK = _Rival("back", "the word that leads back")
_START = _Rival("start", "the word that leads to the start")


def name_trouble(
    world: World, sleeping: Iterable[Contribution], contribution: Contribution, answers: Answers
) -> str:
    """Empty if there is none. Those that are `sleeping` may return, so they keep their names."""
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
            _Rival(name, "which is taken")
            for its_table, its_place, name in others
            if its_table != "rooms" and ("treasures" in (table, its_table) or its_place == place)
        ]
        return _trouble("Name", name_in(answers), [_Rival(LINT.name, "which is taken"), *things])
    rooms = [_Rival(name, "another room") for its_table, _, name in others if its_table == "rooms"]
    exits = [_BACK, *_exits(world, place, own_id)]
    door = one_line(answers.get("entrance.description", ""))
    return _trouble("Name", name_in(answers), [_START, *rooms, *exits]) or (
        door and _trouble("The way in", door, exits)
    )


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


def _exits(world: World, place: str, own_id: str) -> Iterator[_Rival]:
    """An exit goes by its looks until it is taken, and then by where it leads."""
    for door in world.rooms[place].exits if place in world.rooms else ():
        if door.to != own_id:
            for name in filter(None, (door.description, world.rooms[door.to].name)):
                yield _Rival(name, f"another way out of {world.rooms[place].name}")


def _trouble(label: str, name: str, rivals: list[_Rival]) -> str:
    has_words = any(c.isalpha() or unicodedata.category(c) == "So" for c in name)
    if _LIST_NUMBER.match(name) or (not has_words and any(map(str.isdigit, name))):
        return f"{label}: {quoted(name)} would be taken for a number on a list. Choose another."
    # In quotation marks it is nobody's exact spelling, so names that differ only slightly tie.
    typed, own = f"“{name}”", Candidate(name, "")
    try:
        Menu((own,), "", "").choose(typed)
    except Refusal:
        return f"{label}: {quoted(name)} has no word that players could call it by."
    options = (*(Candidate(rival.name, rival.name) for rival in rivals), own)
    if (likeliest := Menu(options, "", "").suggest(typed)[0]) == len(options):
        return ""
    twin = rivals[likeliest - 1]
    return f"{label}: that is too like {quoted(twin.name)}, {twin.what}. Choose another."
