"""Finds contributions their places in a world, and the validator's objections to them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from game.building import faults
from game.building.blueprints import Answers
from game.building.contribution import Contribution
from game.exploring.routes import spread
from game.language.speech import (
    speaking,
)
from game.world.model import World
from game.world.objections import Objection
from game.world.rooms import MOST_BEINGS, MOST_EXITS, MOST_TREASURES_IN_A_ROOM, Room
from game.world.tables import Content, Mistakes, WorldTable
from game.world.things import Monster, Person, Treasure
from game.world.validation import MOST_ENTRIES, validate_world

_Entry = tuple[str, str]
"""A table of the world, and an id in it."""

_KINDS: dict[str, type[WorldTable]] = {
    "rooms": Room,
    "treasures": Treasure,
    "people": Person,
    "monsters": Monster,
}
_LISTS = {
    "rooms": ("exits", MOST_EXITS),
    "treasures": ("treasures", MOST_TREASURES_IN_A_ROOM),
    "people": ("people", MOST_BEINGS),
    "monsters": ("monsters", MOST_BEINGS),
}
"""For each table, the list of a room that its entries join, and that list's limit."""


def mistakes_in(contribution: Contribution, answers: Answers) -> Objection | None:
    """What would be wrong with the answers in any world."""
    blueprint = contribution.blueprint
    try:
        content = blueprint.data({"creator": "", **answers})
        with speaking(None):
            _KINDS[blueprint.table].read(content)
    except Mistakes as error:
        return faults.together(faults.in_a_field(blueprint, *mistake) for mistake in error.found)
    return None


def joined(content: Content, additions: Iterable[tuple[Contribution, Answers]]) -> World:
    """For answers that have no mistakes of their own. Raises `Mistakes` if they do not fit."""
    for contribution, answers in additions:
        blueprint = contribution.blueprint
        content[blueprint.table][contribution.thing_id] = blueprint.data(answers)
    with speaking(None):  # What counts as a word must not depend on who is asking.
        return validate_world(content)


class Placement:
    """The world's files, and the contributions that have been given a place so far."""

    def __init__(self, base: World) -> None:
        self.placed: list[Contribution] = []
        self._base = base
        self._names: dict[_Entry, str] = {
            (table, thing_id): thing.name
            for table in _LISTS
            for thing_id, thing in getattr(base, table).items()
        }
        self._sizes = Counter(table for table, _ in self._names)
        self._added: Counter[tuple[str, str]] = Counter()

    def supports(self, contribution: Contribution) -> bool:
        return all(need in self._names for need in _needs(contribution))

    def crowding(self, contribution: Contribution) -> Objection | None:
        """Why there is no space for a contribution that it supports."""
        table, room_id = contribution.blueprint.table, contribution.live_place
        things, most = _LISTS[table]
        room = self._base.rooms.get(room_id)
        # A contributed room starts with its way out, and its lint.
        at_first = len(getattr(room, things)) if room else things in ("exits", "treasures")
        if at_first + self._added[room_id, table] >= most:
            return faults.full_room(self._base, room_id, self._names["rooms", room_id], table, most)
        if self._sizes[table] >= MOST_ENTRIES:
            return faults.full_world(table, MOST_ENTRIES)
        return None

    def add(self, contribution: Contribution) -> None:
        table = contribution.blueprint.table
        self.placed.append(contribution)
        self._names[_entry(contribution)] = contribution.live_name
        self._sizes[table] += 1
        self._added[contribution.live_place, table] += 1


def in_order(base: World, contributions: Sequence[Contribution]) -> list[Contribution]:
    """Those whose room and key exist, each after whatever it relies on."""
    placement, waiting = Placement(base), {c.thing_id: c for c in contributions}
    while any(map(placement.supports, waiting.values())):
        for contribution in filter(placement.supports, list(waiting.values())):
            placement.add(waiting.pop(contribution.thing_id))
    return placement.placed


def unplaceable(base: World, contributions: Sequence[Contribution]) -> dict[str, Objection]:
    """Those whose own room or key is gone, or lies beyond themselves, and the words for that."""
    placement = Placement(base)
    for contribution in contributions:
        placement.add(contribution)
    ordered = set(map(_entry, in_order(base, contributions)))
    stranded = {_entry(c): c for c in contributions if _entry(c) not in ordered}
    found = {}
    for c in stranded.values():
        if not placement.supports(c):
            found[c.thing_id] = faults.stranded()
        elif _relies_on_itself(c, stranded):
            found[c.thing_id] = faults.behind_its_own_door(c)
    return found


def dependants(left_out: Sequence[Contribution]) -> dict[str, Objection]:
    """Those that rely on another of them, and the words for that."""
    by_entry = {_entry(c): c for c in left_out}
    return {
        c.thing_id: faults.relying_on(by_entry[need])
        for c in left_out
        for need in reversed(_needs(c))
        if need in by_entry
    }


def _relies_on_itself(first: Contribution, among: Mapping[_Entry, Contribution]) -> bool:
    def needs(entry: _Entry) -> list[_Entry]:
        return [need for need in _needs(among[entry]) if need in among]

    return _entry(first) in spread(needs(_entry(first)), needs)


def _entry(contribution: Contribution) -> _Entry:
    return contribution.blueprint.table, contribution.thing_id


def _needs(contribution: Contribution) -> list[_Entry]:
    key = (contribution.live or {}).get("entrance.needs")
    return [("rooms", contribution.live_place), *([("treasures", key)] if key else [])]
