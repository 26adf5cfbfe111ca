"""Which contributions have somewhere to go: a room that exists and has space, and their key."""

from collections import Counter
from collections.abc import Mapping, Sequence

from game.building.contribution import Contribution
from game.world.model import World
from game.world.rooms import MOST_BEINGS, MOST_EXITS, MOST_TREASURES_IN_A_ROOM
from game.world.validation import MOST_ENTRIES

_Entry = tuple[str, str]
"""A table of the world, and an id in it."""

_LISTS = {
    "rooms": ("exits", MOST_EXITS),
    "treasures": ("treasures", MOST_TREASURES_IN_A_ROOM),
    "people": ("people", MOST_BEINGS),
    "monsters": ("monsters", MOST_BEINGS),
}
"""For each table, the list of a room that its entries join, and that list's limit."""


class Layout:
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

    def crowding(self, contribution: Contribution) -> str:
        """Why there is no space for a contribution that it supports. Empty if there is."""
        table, room_id = contribution.blueprint.table, _place(contribution)
        things, most = _LISTS[table]
        room = self._base.rooms.get(room_id)
        # A contributed room starts with its way out, and its lint.
        at_first = len(getattr(room, things)) if room else things in ("exits", "treasures")
        if at_first + self._added[room_id, table] >= most:
            name = self._names["rooms", room_id]
            return f"There is no space in {name}: a room holds at most {most:,} {things}."
        if self._sizes[table] >= MOST_ENTRIES:
            return f"There is no space: a world holds at most {MOST_ENTRIES:,} {table}."
        return ""

    def add(self, contribution: Contribution) -> None:
        table = contribution.blueprint.table
        self.placed.append(contribution)
        self._names[_entry(contribution)] = contribution.live_name
        self._sizes[table] += 1
        self._added[_place(contribution), table] += 1


def in_order(base: World, contributions: Sequence[Contribution]) -> list[Contribution]:
    """Those whose room and key exist, each after whatever it relies on."""
    layout, waiting = Layout(base), {c.thing_id: c for c in contributions}
    while ready := list(filter(layout.supports, waiting.values())):
        for contribution in ready:
            layout.add(waiting.pop(contribution.thing_id))
    return layout.placed


def unplaceable(base: World, contributions: Sequence[Contribution]) -> dict[str, str]:
    """Those whose own room or key is gone, or lies beyond themselves, and the words for that."""
    layout = Layout(base)
    for contribution in contributions:
        layout.add(contribution)
    ordered = set(map(_entry, in_order(base, contributions)))
    stranded = {_entry(c): c for c in contributions if _entry(c) not in ordered}
    faults = {}
    for c in stranded.values():
        if not layout.supports(c):
            faults[c.thing_id] = "Its room or its key is gone."
        elif _relies_on_itself(c, stranded):
            faults[c.thing_id] = f"Nobody could reach {c.live_name}, behind its own door."
    return faults


def dependants(left_out: Sequence[Contribution]) -> dict[str, str]:
    """Those that rely on another of them, and the words for that."""
    by_entry = {_entry(c): c for c in left_out}
    return {
        c.thing_id: f"It relies on {by_entry[need].live_name}, which is left out of the world."
        for c in left_out
        for need in reversed(_needs(c))
        if need in by_entry
    }


def _relies_on_itself(first: Contribution, among: Mapping[_Entry, Contribution]) -> bool:
    queue, found = [first], set[_Entry]()
    for contribution in queue:
        for need in _needs(contribution):
            if need in among and need not in found:
                found.add(need)
                queue.append(among[need])
    return _entry(first) in found


def _entry(contribution: Contribution) -> _Entry:
    return contribution.blueprint.table, contribution.thing_id


def _place(contribution: Contribution) -> str:
    return (contribution.live or {}).get(contribution.blueprint.place_key, "")


def _needs(contribution: Contribution) -> list[_Entry]:
    key = (contribution.live or {}).get("entrance.needs")
    return [("rooms", _place(contribution)), *([("treasures", key)] if key else [])]
