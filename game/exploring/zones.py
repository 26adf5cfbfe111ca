"""A gated world as a search sees it: zones, with gates between them.

A zone is a set of rooms that are joined by open exits with no gate. Walking about in one changes
nothing, so it matters only which zone a treasure lies in, and whether it is on a live plate.
"""

from collections import Counter
from collections.abc import Collection

from game.exploring.belongings import treasure_ids
from game.exploring.gates import is_held_down
from game.exploring.routes import open_rooms
from game.exploring.scene import Scene
from game.world.model import Link
from game.world.things import LINT_ID

Spot = int
"""Where a treasure can be: the backpack, the floor of a zone, or a live plate.

A zone is known by the spot of its floor.
"""
BACKPACK: Spot = -1

Place = tuple[str, int]
"""A room and a number on its ground, or "" and a backpack slot."""
Contents = dict[Spot, dict[Place, str]]
"""The id of the treasure in each place, lint included."""

_FAR = 1000


class Zones:
    def __init__(self, scene: Scene, rooms: Collection[str]) -> None:
        """Only the ground of the given `rooms` is used, and only the gates between them."""
        world, explorer = scene.world, scene.explorer
        self.world = world
        self.of_room: dict[str, Spot] = {}
        self.zone_of: list[Spot] = []
        """For each spot."""
        for first in (scene.room_id, *rooms):
            if first not in self.of_room:
                zone = self._new_spot()
                for room in open_rooms(world, explorer, first, lambda link: not link.exit.gating):
                    self.of_room.setdefault(room, zone)
        self.gates: list[list[Link]] = [[] for _ in self.zone_of]
        for link in world.gated_links:
            if link.room in rooms and link.exit.to in rooms and explorer.can_pass(link, world):
                self.gates[self.of_room[link.room]].append(link)

        usable = [room for room in rooms if explorer.can_see_ground(room, world)]
        self.spots = [[zone] for zone in self.zone_of]
        """For each zone, its floor and then its plates."""
        self.plates: dict[str, Spot] = {}
        for room in filter(world.live_plates.__contains__, usable):
            self.plates[room] = self._new_spot(self.of_room[room])
            self.spots[self.of_room[room]].append(self.plates[room])
        out_of_reach = world.live_plates.keys() - self.plates.keys()
        self.held_out_of_reach = {
            r for r in out_of_reach if is_held_down(r, world, scene.belongings)
        }

        self.contents: Contents = {spot: {} for spot in range(BACKPACK, len(self.zone_of))}
        for slot, name in enumerate(treasure_ids(scene.backpack_places), 1):
            self.contents[BACKPACK]["", slot] = name
        self.space = Counter({BACKPACK: len(scene.backpack_places)})
        self.spare: set[Place] = set()
        """Places that an edit has removed, and that last only while a treasure is in them."""
        for room, ground in scene.belongings.grounds(usable).items():
            lasting = len(scene.belongings.stocked(room))
            for number, name in enumerate(treasure_ids(ground), 1):
                spot = self.spot_of(room, number)
                if number <= lasting:
                    self.space[spot] += 1
                else:
                    self.spare.add((room, number))
                if number <= lasting or name != LINT_ID:
                    self.contents[spot][room, number] = name
        self._distances: dict[Spot, list[int]] = {}

    def spot_of(self, room: str, number: int) -> Spot:
        on_plate = room in self.plates and self.world.live_plates[room].place == number
        return self.plates[room] if on_plate else self.of_room[room]

    def distances(self, zone: Spot) -> list[int]:
        """The fewest gates between it and each zone."""
        if zone not in self._distances:
            gates = self._distances[zone] = [_FAR] * len(self.gates)
            gates[zone], queue = 0, [zone]
            for near in queue:
                for link in self.gates[near]:
                    if gates[far := self.of_room[link.exit.to]] == _FAR:
                        gates[far] = min(gates[near] + 1, _FAR - 1)
                        queue.append(far)
        return self._distances[zone]

    def _new_spot(self, zone: Spot | None = None) -> Spot:
        self.zone_of.append(len(self.zone_of) if zone is None else zone)
        return len(self.zone_of) - 1
