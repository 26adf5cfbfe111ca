"""A gated world as a search sees it: zones, with gates between them.

A zone is a set of rooms that are joined both ways by open exits with no gate. Walking about in one
changes nothing. What is open stays open, so zones only ever grow and merge.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator

from game.exploring._spreading import spread
from game.exploring.explorer import Explorer
from game.world.model import Link, World

Zone = int

_FAR = 1000


class Zones:
    def __init__(self, world: World, explorer: Explorer, rooms: Iterable[str]) -> None:
        """Of those rooms, and of all that open exits lead on to. Gates count as open."""
        self.world = world
        self.of_room: dict[str, Zone] = {}
        self.exits: dict[Zone, list[Link]] = {}
        """The open ones that lead to another zone: gates, and any that has no way back."""
        self.sizes: Counter[Zone] = Counter()
        """How many open exits each has, within it or out of it."""
        self._rooms: dict[Zone, list[str]] = {}
        self._shut: dict[str, list[Link]] = {}
        self._distances: dict[Zone, dict[Zone, int]] = {}
        self.survey(explorer, rooms)

    def survey(self, explorer: Explorer, rooms: Iterable[str]) -> list[str]:
        """Takes in any exit of those rooms that has opened. Returns the rooms that changed zone."""
        opened: list[Link] = []

        def newly_beyond(room: str) -> Iterator[str]:
            if room not in self.of_room:
                zone = self.of_room[room] = len(self.of_room)
                self._rooms[zone], self.exits[zone] = [room], []
            waiting, self._shut[room] = self._shut.get(room, self.world.links[room]), []
            for link in waiting:
                is_open = link.exit.is_free or explorer.can_pass(link, self.world)
                (opened if is_open else self._shut[room]).append(link)
                if is_open and link.exit.to not in self.of_room:
                    yield link.exit.to

        list(spread(rooms, newly_beyond))
        for link in opened:
            self._distances.clear()
            self.sizes[zone := self.of_room[link.room]] += 1
            if self.beyond(link) != zone:
                self.exits[zone].append(link)
        return [room for link in opened for room in self._join(link)]

    def beyond(self, link: Link) -> Zone:
        return self.of_room[link.exit.to]

    def reached(self, zone: Zone, admits: Callable[[Link], bool]) -> Iterator[Zone]:
        """Nearest first, starting with `zone`."""
        return spread([zone], lambda near: map(self.beyond, filter(admits, self.exits[near])))

    def distances(self, zone: Zone) -> dict[Zone, int]:
        """The fewest gates between it and each zone."""
        if zone not in self._distances:
            gates = self._distances[zone] = defaultdict(lambda: _FAR, {zone: 0})
            for near in self.reached(zone, lambda _: True):
                for link in self.exits[near]:
                    gates.setdefault(self.beyond(link), gates[near] + 1)
        return self._distances[zone]

    def _join(self, link: Link) -> list[str]:
        """Merges the zones on any round trip that starts with that exit, and has no gate."""
        home = self.of_room[link.room]
        if link.exit.gating or self.beyond(link) == home:
            return []
        sources: defaultdict[Zone, list[Zone]] = defaultdict(list)
        for zone in self.reached(home, lambda way: not way.exit.gating):
            for way in self.exits[zone]:
                if not way.exit.gating:
                    sources[self.beyond(way)].append(zone)
        joined = list(spread([home], sources.__getitem__))
        # The largest keeps its number, so no room is renumbered more than a few times.
        kept = max(joined, key=self.sizes.__getitem__)
        rooms = [room for zone in joined if zone != kept for room in self._rooms.pop(zone)]
        self._rooms[kept] += rooms
        self.of_room |= dict.fromkeys(rooms, kept)
        self.sizes[kept] = sum(self.sizes.pop(zone, 0) for zone in joined)
        exits = [way for zone in joined for way in self.exits.pop(zone)]
        self.exits[kept] = [way for way in exits if self.beyond(way) != kept]
        return rooms
