"""Exactly what a map's picture shows, and what its layout may know."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.language.retelling import retelling
from game.language.speech import say_as
from game.pictures.maps.atlas import Atlas, MapSheet, Marks, summed
from game.pictures.maps.chart import (
    Crossing,
    GatedPairs,
    arrivals,
    connections,
    easiest,
    gated_pairs,
    joined,
)
from game.pictures.maps.layout import Arrival

REGIONS_ON_AN_OVERVIEW = 11
MOST_SIGNPOSTS = 6


class MapPlace(Struct, frozen=True):
    kind: Literal["room", "region", "signpost"]
    name: str
    number: int
    """The room's, or that of the first room found there."""
    region: int
    part: int = 0
    marks: Marks = ()
    here: bool = False
    scenery: tuple[str | None, str | None] | None = None
    """A region's backdrop and colour, once one of its rooms has been seen."""


class MapView(Struct, frozen=True):
    heading: MapPlace
    places: tuple[MapPlace | None, ...]
    """None keeps a space for a signpost whose way has not been walked yet."""
    arrivals: tuple[Arrival, ...]
    joins: tuple[tuple[int, int], ...]
    """Pairs of indexes of places."""
    strays: tuple[int, ...]
    """The places with a way off the map that has no signpost."""
    gates: GatedPairs


class _Network(NamedTuple):
    """Rooms or regions, by index in the order found."""

    arrivals: Sequence[Arrival]
    joins: Sequence[tuple[int, int]]
    gates: GatedPairs

    def crossings(self) -> list[tuple[tuple[int, int], Crossing]]:
        gates = dict(self.gates)
        return [(pair, gates.get(pair, "plain")) for pair in self.joins]


def sheet_view(atlas: Atlas, index: int) -> MapView:
    """One sheet's rooms, with signposts to the sheets that the explorer has walked to or from."""
    sheet = atlas.sheets[index]
    shown = {
        room.number - 1: MapPlace(
            "room", room.name, room.number, sheet.region, 0, room.marks, room.here
        )
        for room in sheet.rooms
    }
    signposts = [_signpost(other) for other in atlas.sheets]
    pages = _groups([[other] for other in atlas.sheets])
    return _cut(_rooms(atlas), signposts[index], shown, [signposts[page] for page in pages])


def overview_view(atlas: Atlas, index: int) -> MapView:
    """The regions found, or the sheets of the only one. Of many, those around the given sheet."""
    regions = [list(sheets) for _, sheets in groupby(atlas.sheets, lambda sheet: sheet.region)]
    if len(regions) == 1:
        regions = [[sheet] for sheet in atlas.sheets]
    chosen = next(at for at, sheets in enumerate(regions) if atlas.sheets[index] in sheets)
    places = [_region(atlas, sheets) for sheets in regions]
    pages = [overview_with(at, len(places)) for at in range(len(places))]
    shown = {at: place for at, place in enumerate(places) if pages[at] == pages[chosen]}
    part = pages[chosen] + 1 if pages[-1] else 0
    # Translators: the map of all regions. A button, and a signpost of at most 13 letters.
    name = retelling("Overview", say_as("map", "Overview"))
    heading = MapPlace("region", name, 1, 0, part)
    own = next(page for page, place in zip(pages, places, strict=True) if place.here)
    signposts = [MapPlace("signpost", name, 1, 0, p + 1, here=p == own) for p in pages]
    lane = atlas.scene.world.lane
    lanes = [at for at, sheets in enumerate(regions) if sheets[0].rooms[0].room_id == lane]
    return _cut(_merged(_rooms(atlas), _groups(regions), lanes), heading, shown, signposts)


def overview_with(region: int, regions: int) -> int:
    """Which overview a region is on. One that needs no signposts has space for another region."""
    return region // REGIONS_ON_AN_OVERVIEW if regions > REGIONS_ON_AN_OVERVIEW + 1 else 0


def _signpost(sheet: MapSheet) -> MapPlace:
    first = sheet.rooms[0].number
    return MapPlace("signpost", sheet.name, first, sheet.region, sheet.part, here=sheet.here)


def _region(atlas: Atlas, sheets: list[MapSheet]) -> MapPlace:
    world, rooms = atlas.scene.world, [room for sheet in sheets for room in sheet.rooms]
    seen = (world.rooms[room.room_id] for room in rooms if ("unlit", 1) not in room.marks)
    scenery = None
    if room := next(seen, None):
        source = world.regions[room.region] if room.region else room
        scenery = source.backdrop or room.backdrop, source.colour
    return replace(
        _signpost(sheets[0]),
        kind="region",
        part=sheets[0].part if len(sheets) == 1 else 0,
        marks=summed([room.marks for room in rooms]),
        here=any(room.here for room in rooms),
        scenery=scenery,
    )


def _groups(groups: list[list[MapSheet]]) -> list[int]:
    """For each room in the order found, the index of the group that holds it."""
    homes = {
        room.number: at for at, sheets in enumerate(groups) for s in sheets for room in s.rooms
    }
    return [homes[number] for number in sorted(homes)]


def _rooms(atlas: Atlas) -> _Network:
    found = sorted(room for sheet in atlas.sheets for room in sheet.rooms)
    numbers = {room.room_id: room.number for room in found}
    joins = [(a - 1, b - 1) for a, b in connections(atlas.scene, numbers)]
    gates = gated_pairs(atlas.scene, {room: number - 1 for room, number in numbers.items()})
    return _Network(arrivals(atlas.scene.world, numbers), joins, gates)


def _merged(rooms: _Network, groups: list[int], dead_ends: list[int]) -> _Network:
    """Each group arrives as its first room did. Any but the dead ends may lead on."""
    firsts: dict[int, Arrival] = {}
    for group, arrival in zip(groups, rooms.arrivals, strict=True):
        if group not in firsts:
            beside = tuple(dict.fromkeys(groups[at] for at in arrival.beside))
            firsts[group] = Arrival(beside, int(group not in dead_ends))
    ways = [((groups[a], groups[b]), crossing) for (a, b), crossing in rooms.crossings()]
    return _Network(list(firsts.values()), joined(pair for pair, _ in ways), easiest(ways))


def _cut(
    network: _Network, heading: MapPlace, shown: dict[int, MapPlace], beyond: list[MapPlace]
) -> MapView:
    """Signposts take their turn among the places as they are found, so nothing moves later."""
    draft = _Draft(beyond)
    for at, arrival in enumerate(network.arrivals):
        if at in shown:
            draft.arrive(at, shown[at], arrival)
        for other in arrival.beside:
            draft.join(at, other)
    ways = []
    strays: set[int] = set()
    for (a, b), crossing in network.crossings():
        if pair := draft.join(a, b):
            ways.append((pair, crossing))
        else:
            strays.update(draft.spots[end] for end in (a, b) if end in shown)
    joins = joined(pair for pair, _ in ways)
    walked = {end for pair, _ in ways for end in pair}
    places = (
        place if place.kind != "signpost" or spot in walked else None
        for spot, place in enumerate(draft.places)
    )
    return MapView(
        heading, tuple(places), tuple(draft.arrivals), joins, tuple(sorted(strays)), easiest(ways)
    )


class _Draft:
    """A view in the making. A spot is an index of its places."""

    def __init__(self, beyond: list[MapPlace]) -> None:
        self.places: list[MapPlace] = []
        self.arrivals: list[Arrival] = []
        self.spots: dict[int, int] = {}
        """Of what is shown."""
        self._beyond = beyond
        """For everything in the network, the signpost that would stand for it."""
        self._signposts: dict[int | tuple[int, MapPlace], int] = {}
        """One serves every way to the same far place, and from the same near one to its sheet."""

    def arrive(self, at: int, place: MapPlace, arrival: Arrival) -> None:
        beside = [self.spots[other] for other in arrival.beside if other in self.spots]
        if arrival.beside and not beside:
            way_in = self._signpost(at, arrival.beside[0], Arrival((), 1))
            beside = [] if way_in is None else [way_in]
        self.spots[at] = self._add(place, Arrival(tuple(beside), arrival.onward))

    def join(self, a: int, b: int) -> tuple[int, int] | None:
        """The spots at each end of a way, putting up a signpost if one is needed and allowed."""
        near, far = (a, b) if a in self.spots else (b, a)
        if (start := self.spots.get(near)) is None:
            return None
        if far in self.spots:
            return start, self.spots[far]
        end = self._signpost(near, far, Arrival((start,), 0))
        return None if end is None else (start, end)

    def _signpost(self, near: int, far: int, arrival: Arrival) -> int | None:
        place = self._beyond[far]
        spot = self._signposts.get((near, place), self._signposts.get(far))
        if spot is None:
            if len(self.places) - len(self.spots) >= MOST_SIGNPOSTS:
                return None
            spot = self._signposts[far] = self._add(place, arrival)
        self._signposts[near, place] = spot
        return spot

    def _add(self, place: MapPlace, arrival: Arrival) -> int:
        self.places.append(place)
        self.arrivals.append(arrival)
        return len(self.places) - 1
