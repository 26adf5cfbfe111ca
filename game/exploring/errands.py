"""Plans how to get about a gated world, and how to move treasures through its gates.

Most treasures have no bearing on most errands. So a plan is sketched with only a few, and then
rehearsed with all. Whatever spoils the rehearsal is added to the next sketch. Leaving things out
only makes an errand easier, so one that cannot be sketched cannot be done.
"""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from game.exploring._sketch import NO_GATES, Budget, Errand, Sketch, TooLarge, Trade
from game.exploring.scene import Scene
from game.exploring.zones import BACKPACK, Contents, Spot, Zones
from game.world.model import Link
from game.world.rooms import Gating, within
from game.world.things import LINT_ID

__all__ = ["NO_GATES", "Budget", "Errand", "Planner", "Swap", "TooLarge"]


class Swap(NamedTuple):
    room: str
    slot: int
    place: int


class _Spoilt(Exception):
    """By treasures that the sketch left out, or by a plate that it took for held down."""

    def __init__(self, treasures: list[str], plate: str | None = None) -> None:
        self.treasures, self.plate = treasures, plate


class Planner:
    """Each plan starts where the last one ended."""

    def __init__(self, scene: Scene, zones: Zones) -> None:
        self._zones = zones
        self._zone, self.contents = zones.of_room[scene.room_id], zones.contents

    def plan(self, errand: Errand, budget: Budget) -> list[Swap | Link] | None:
        """The swaps to make and the gates to take, or None if it cannot be done.

        Raises `TooLarge` if the budget does not settle which.
        """
        treasures = {*errand.passing.needs, *_misplaced(errand, self.contents)} - {LINT_ID}
        shut: set[str] = set()
        while True:
            weights = self._other_weights(shut, treasures)
            steps = self._sketch(
                Sketch(self._zones, errand, treasures, shut), budget, bool(weights)
            )
            if steps is None:
                # One weight for each plate usually does, but only all of them can prove a no.
                if not weights:
                    return None
                treasures.add(weights[0])
                continue
            rehearsal = _Rehearsal(self._zones, self.contents, treasures)
            try:
                planned = rehearsal.run(steps, errand)
            except _Spoilt as spoilt:
                treasures.update(spoilt.treasures)
                if spoilt.plate:
                    shut.add(spoilt.plate)
                    treasures.update(self._other_weights({spoilt.plate}, treasures)[:1])
            else:
                self.contents = rehearsal.contents
                for link in (step for step in planned if isinstance(step, Link)):
                    self._zone = self._zones.of_room[link.exit.to]
                return planned

    def _sketch(self, sketch: Sketch, budget: Budget, can_widen: bool) -> list[Trade | Link] | None:
        budget.spend(1)
        if not can_widen:
            return sketch.search(self._zone, self.contents, budget)
        share = budget.states // 3
        allowed, steps = Budget(share), None
        with suppress(TooLarge):
            steps = sketch.search(self._zone, self.contents, allowed)
        budget.spend(share - allowed.states)
        return steps

    def _other_weights(self, rooms: set[str], treasures: set[str]) -> list[str]:
        """What else would hold down any of those rooms' plates, the nearest to one first."""
        zones, world = self._zones, self._zones.world
        found = []
        for room in rooms & zones.plates.keys():
            plate, gates = zones.plates[room], zones.distances(zones.of_room[room])
            for spot, places in self.contents.items():
                away = gates[self._zone if spot == BACKPACK else zones.zone_of[spot]]
                for name in set(places.values()) - treasures:
                    if (weight := world.treasure(name).weight) >= world.live_plates[room].weight:
                        found.append((spot != plate, away, weight, name))
        return [name for *_, name in sorted(found)]


def _misplaced(errand: Errand, contents: Contents) -> list[str]:
    if not errand.lying:
        return []
    lying = Counter((spot, name) for spot in contents for name in contents[spot].values())
    return [name for _, name in Counter(errand.lying) - lying]


class _Rehearsal:
    """Follows a sketch with every treasure in its place."""

    def __init__(self, zones: Zones, contents: Contents, sketched: set[str]) -> None:
        self._zones, self._sketched = zones, sketched
        self.contents = {spot: dict(places) for spot, places in contents.items()}

    def run(self, steps: list[Trade | Link], errand: Errand) -> list[Swap | Link]:
        planned: list[Swap | Link] = []
        for step in steps:
            if isinstance(step, Trade):
                planned.append(self._swap(step))
            else:
                self._pass(step.exit.gating or NO_GATES)
                planned.append(step)
        self._pass(errand.passing)
        if disturbed := _misplaced(errand, self.contents):
            raise _Spoilt(disturbed)
        return planned

    def _swap(self, trade: Trade) -> Swap:
        backpack, ground = self.contents[BACKPACK], self.contents[trade.spot]
        # What the sketch took for lint may be anything, so be rid of the heaviest for the lightest.
        slot = max(
            self._holding(BACKPACK, trade.dropped), key=lambda at: self._weight(backpack[at])
        )
        place = min(
            self._holding(trade.spot, trade.grabbed), key=lambda at: self._weight(ground[at])
        )
        backpack[slot], ground[place] = ground[place], backpack[slot]
        if ground[place] == LINT_ID and place in self._zones.spare:
            del ground[place]
        self._weigh(self._zones.world.weight_limit)
        return Swap(place[0], slot[1], place[1])

    def _holding(self, spot: Spot, name: str) -> list[tuple[str, int]]:
        places = self.contents[spot].items()
        if name == LINT_ID:
            return [place for place, found in places if found not in self._sketched]
        return [place for place, found in places if found == name]

    def _pass(self, gating: Gating) -> None:
        carried = set(self.contents[BACKPACK].values())
        if wrong := (gating.needs - carried - {LINT_ID}) | (gating.forbids & carried):
            raise _Spoilt(list(wrong))
        if LINT_ID in gating.needs - carried:
            raise _Spoilt(list(carried))
        self._weigh(gating.max_load)
        if gating.held_by and not self._is_held(gating.held_by):
            raise _Spoilt([], gating.held_by)

    def _weigh(self, limit: float | None) -> None:
        carried = self.contents[BACKPACK].values()
        if not within(sum(map(self._weight, carried)), limit):
            unsketched = sorted(set(carried) - self._sketched - {LINT_ID}, key=self._weight)
            raise _Spoilt(unsketched[-1:])

    def _is_held(self, room: str) -> bool:
        zones = self._zones
        if room not in zones.plates:
            return room in zones.held_out_of_reach
        (name,) = self.contents[zones.plates[room]].values()
        return self._weight(name) >= zones.world.live_plates[room].weight

    def _weight(self, name: str) -> float:
        return self._zones.world.treasure(name).weight
