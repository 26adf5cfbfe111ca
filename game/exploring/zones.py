"""A gated world as a search sees it: zones, with gates between them.

A zone is a set of rooms that are joined both ways by open exits with no gate. Walking about in one
changes nothing. What is open stays open, so zones only ever grow and merge.
"""

from bisect import bisect_left, insort
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator

from game.exploring.belongings import Places, treasure_ids
from game.exploring.explorer import Explorer
from game.exploring.gates import is_held_down
from game.exploring.routes import spread
from game.exploring.scene import Scene
from game.world.model import Link, World
from game.world.things import LINT_ID

Zone = int

Spot = int
"""Where a treasure can be: the floor of a zone, by the zone's number, the backpack, or a plate."""
BACKPACK: Spot = -1

_Place = tuple[str, int]
"""A room and a number on its ground, or "" and a backpack slot."""
_ON_THE_BACK = ""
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


class Contents:
    """What lies in each zone, indexed so that no question about it need look at every room.

    To a search it matters only which zone a treasure lies in, and whether it is on a live plate.
    """

    def __init__(self, zones: Zones, scene: Scene, rooms: Iterable[str]) -> None:
        """Only the rooms that it is told of are used, and only the gates between them."""
        self.zones, self._world = zones, zones.world
        self.rooms: set[str] = set()
        self.space: Counter[Spot] = Counter()
        """Without any places that an edit has removed, which last only while they are filled."""
        self._plates = {room: BACKPACK - n for n, room in enumerate(self._world.live_plates, 1)}
        self._plate_rooms = {spot: room for room, spot in self._plates.items()}
        self._held_at_first = {
            room for room in self._plates if is_held_down(room, self._world, scene.belongings)
        }
        self._grounds: dict[str, list[str]] = {}
        self._lasting: dict[str, int] = {}
        self._spots: dict[_Place, Spot] = {}
        self._places: defaultdict[str, dict[Spot, dict[_Place, None]]] = defaultdict(dict)
        """For each treasure, lint included. The latest seen comes last."""
        self._by_weight: defaultdict[Spot, list[tuple[float, str]]] = defaultdict(list)
        self._note_backpack(scene)
        for room, ground in scene.belongings.grounds(rooms).items():
            self._note_room(scene, room, ground)

    def note(self, scene: Scene) -> None:
        """Takes in the backpack and the explorer's room, as they now are."""
        self._note_backpack(scene)
        self._note_room(scene, scene.room_id, scene.ground_places)

    def rezone(self, rooms: Iterable[str]) -> None:
        for room in filter(self._grounds.__contains__, rooms):
            self._restock(room, self._grounds[room], self._lasting[room])

    def exchange(self, slot: int, place: _Place) -> None:
        """Doing it twice puts both back."""
        room, number = place
        backpack, ground = list(self.backpack), list(self._grounds[room])
        backpack[slot - 1], ground[number - 1] = ground[number - 1], backpack[slot - 1]
        self._restock(_ON_THE_BACK, backpack, len(backpack))
        self._restock(room, ground, self._lasting[room])

    @property
    def backpack(self) -> list[str]:
        return self._grounds[_ON_THE_BACK]

    @property
    def plates(self) -> dict[str, Spot]:
        """The live ones that are within reach, by room."""
        return {room: spot for room, spot in self._plates.items() if room in self._grounds}

    @property
    def spots(self) -> Iterable[Spot]:
        return self._by_weight.keys()

    def spot_of(self, room: str, number: int) -> Spot:
        if room == _ON_THE_BACK:
            return BACKPACK
        on_plate = room in self._plates and self._world.live_plates[room].place == number
        return self._plates[room] if on_plate else self.zones.of_room[room]

    def zone_of(self, spot: Spot) -> Zone:
        """Of a floor or a plate."""
        return self.zones.of_room[self._plate_rooms[spot]] if spot < BACKPACK else spot

    def copies(self, name: str) -> dict[Spot, int]:
        return {spot: len(places) for spot, places in self._places[name].items()}

    def place_of(self, name: str, spot: Spot) -> _Place:
        return next(reversed(self._places[name][spot]))

    def lightest(self, spot: Spot, passed_over: Container[str], least: float = 0) -> str | None:
        """Of what is there and weighs at least that much."""
        there = self._by_weight[spot]
        names = (there[at][1] for at in range(bisect_left(there, (least, "")), len(there)))
        return next((name for name in names if name not in passed_over), None)

    def is_held(self, room: str) -> bool:
        if room not in self._grounds:
            return room in self._held_at_first
        plate = self._world.live_plates[room]
        return plate.is_pressed_by(self._world.treasure(self._grounds[room][plate.place - 1]))

    def _note_backpack(self, scene: Scene) -> None:
        if (names := treasure_ids(scene.backpack_places)) != self._grounds.get(_ON_THE_BACK):
            self._restock(_ON_THE_BACK, names, len(names))

    def _note_room(self, scene: Scene, room: str, ground: Places) -> None:
        self.rooms.add(room)
        if scene.explorer.can_see_ground(room, self._world):
            self._restock(room, treasure_ids(ground), len(scene.belongings.stocked(room)))

    def _restock(self, room: str, names: list[str], lasting: int) -> None:
        for place, name, lasts in self._stock(room):
            spot = self._spots.pop(place)
            self.space[spot] -= lasts
            del self._places[name][spot][place]
            if not self._places[name][spot]:
                del self._places[name][spot]
                there = self._by_weight[spot]
                del there[bisect_left(there, (self._world.treasure(name).weight, name))]
                if not there:
                    del self._by_weight[spot]
        self._grounds[room], self._lasting[room] = names, lasting
        for place, name, lasts in self._stock(room):
            spot = self._spots[place] = self.spot_of(*place)
            self.space[spot] += lasts
            if spot not in self._places[name]:
                insort(self._by_weight[spot], (self._world.treasure(name).weight, name))
            self._places[name].setdefault(spot, {})[place] = None

    def _stock(self, room: str) -> Iterator[tuple[_Place, str, bool]]:
        """Each place, what is in it, and whether it would last if it were emptied."""
        for number, name in enumerate(self._grounds.get(room, ()), 1):
            if (lasts := number <= self._lasting[room]) or name != LINT_ID:
                yield (room, number), name, lasts
