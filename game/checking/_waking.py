"""Where a lost fight ends: `routes.waking_room` again, by zones. A test holds the two equal."""

from collections.abc import Iterable

from game.exploring.explorer import Explorer
from game.exploring.routes import open_rooms
from game.exploring.zones import Zone, Zones


class WakingRooms:
    def __init__(self, zones: Zones, known: Explorer) -> None:
        """Both change in place."""
        self._zones, self._known = zones, known
        self._nearest: dict[tuple[frozenset[str], tuple[tuple[Zone, int], ...]], str] = {}

    def room(self, lair: str, walkable_zones: Iterable[Zone]) -> str:
        zones, start = self._zones, self._zones.world.start
        if not zones.world.gated_links:
            return start
        walkable, home = set(walkable_zones), zones.of_room[start]
        outside: list[Zone] = []
        entrances = {start}
        if home not in walkable:
            outside += zones.reached(home, lambda link: zones.beyond(link) not in walkable)
            exits = (link for zone in outside for link in zones.exits[zone])
            entrances = {link.exit.to for link in exits if zones.beyond(link) in walkable}
        if not entrances or not all(room in self._known.visited for room in entrances):
            return self._search(lair, walkable)
        if len(entrances) == 1:
            return entrances.pop()
        # Which of them is nearest the start can change only when an exit opens on the way.
        key = frozenset(entrances), tuple((zone, zones.sizes[zone]) for zone in outside)
        if key not in self._nearest:
            self._nearest[key] = self._search(lair, walkable)
        return self._nearest[key]

    def _search(self, lair: str, walkable: set[Zone]) -> str:
        world, known = self._zones.world, self._known
        homeward = filter(known.visited.__contains__, open_rooms(world, known, world.start))
        return next((room for room in homeward if self._zones.of_room[room] in walkable), lair)
