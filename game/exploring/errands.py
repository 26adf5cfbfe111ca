"""Plans how to get about a gated world, and how to move treasures through its gates.

Most treasures have no bearing on most errands. So a plan is sketched with only a few, and then
rehearsed with all. Whatever spoils the rehearsal is added to the next sketch. Leaving things out
only makes an errand easier, so one that cannot be sketched cannot be done.
"""

from collections import Counter
from contextlib import suppress
from itertools import filterfalse
from typing import NamedTuple

from game.exploring._contents import BACKPACK, Contents
from game.exploring._sketch import NO_GATES, Budget, Errand, Sketch, TooLarge, Trade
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
    """Each plan starts where the last one ended, and leaves the contents as it would."""

    def __init__(self, contents: Contents, room: str) -> None:
        self._contents, self._zones = contents, contents.zones
        self._zone = contents.zones.of_room[room]

    def plan(self, errand: Errand, budget: Budget) -> list[Swap | Link] | None:
        """The swaps to make and the gates to take, or None if it cannot be done.

        Raises `TooLarge` if the budget does not settle which.
        """
        contents = self._contents
        treasures = {*errand.passing.needs, *_misplaced(errand, contents)} - {LINT_ID}
        shut: set[str] = set()
        while True:
            weights = self._another_weight(shut, treasures)
            steps = self._sketch(Sketch(contents, errand, treasures, shut), budget, bool(weights))
            if steps is None:
                # One weight for each plate usually does, but only all of them can prove a no.
                if not weights:
                    return None
                treasures.update(weights)
                continue
            rehearsal = _Rehearsal(contents, treasures)
            try:
                planned = rehearsal.run(steps, errand)
            except _Spoilt as spoilt:
                rehearsal.undo()
                treasures.update(spoilt.treasures)
                if spoilt.plate:
                    shut.add(spoilt.plate)
                    treasures.update(self._another_weight({spoilt.plate}, treasures))
            else:
                for link in (step for step in planned if isinstance(step, Link)):
                    self._zone = self._zones.beyond(link)
                return planned

    def _sketch(self, sketch: Sketch, budget: Budget, can_widen: bool) -> list[Trade | Link] | None:
        budget.spend(1)
        if not can_widen:
            return sketch.search(self._zone, budget)
        share = budget.states // 3
        allowed, steps = Budget(share), None
        with suppress(TooLarge):
            steps = sketch.search(self._zone, allowed)
        budget.spend(share - allowed.states)
        return steps

    def _another_weight(self, rooms: set[str], treasures: set[str]) -> list[str]:
        """The nearest other thing that would hold down one of those rooms' plates, if any would."""
        contents, world, plates = self._contents, self._zones.world, self._contents.plates
        found = []
        for room in rooms & plates.keys():
            gates = self._zones.distances(self._zones.of_room[room])
            for spot in contents.spots:
                if name := contents.lightest(spot, treasures, world.live_plates[room].weight):
                    away = gates[self._zone if spot == BACKPACK else contents.zone_of(spot)]
                    found.append((spot != plates[room], away, world.treasure(name).weight, name))
        return [min(found)[-1]] if found else []


def _misplaced(errand: Errand, contents: Contents) -> list[str]:
    wanted = Counter(errand.lying).items()
    return [name for (spot, name), count in wanted if contents.copies(name).get(spot, 0) < count]


class _Rehearsal:
    """Follows a sketch with every treasure in its place."""

    def __init__(self, contents: Contents, sketched: set[str]) -> None:
        self._contents, self._sketched = contents, sketched
        self._world = contents.zones.world
        self._swaps: list[Swap] = []

    def run(self, steps: list[Trade | Link], errand: Errand) -> list[Swap | Link]:
        planned: list[Swap | Link] = []
        for step in steps:
            if isinstance(step, Trade):
                planned.append(self._swap(step))
            else:
                self._pass(step.exit.gating or NO_GATES)
                planned.append(step)
        self._pass(errand.passing)
        if disturbed := _misplaced(errand, self._contents):
            raise _Spoilt(disturbed)
        return planned

    def undo(self) -> None:
        for room, slot, place in reversed(self._swaps):
            self._contents.exchange(slot, (room, place))

    def _swap(self, trade: Trade) -> Swap:
        contents, (spot, dropped, grabbed) = self._contents, trade
        # What the sketch took for lint may be anything, so be rid of the heaviest for the lightest.
        if dropped == LINT_ID:
            dropped = max(
                filterfalse(self._sketched.__contains__, contents.backpack), key=self._weight
            )
        if grabbed == LINT_ID:
            grabbed = contents.lightest(spot, self._sketched) or LINT_ID
        slot, (room, place) = contents.backpack.index(dropped) + 1, contents.place_of(grabbed, spot)
        contents.exchange(slot, (room, place))
        self._swaps.append(swap := Swap(room, slot, place))
        self._weigh(self._world.weight_limit)
        return swap

    def _pass(self, gating: Gating) -> None:
        carried = set(self._contents.backpack)
        if wrong := (gating.needs - carried - {LINT_ID}) | (gating.forbids & carried):
            raise _Spoilt(list(wrong))
        if LINT_ID in gating.needs - carried:
            raise _Spoilt(list(carried))
        self._weigh(gating.max_load)
        if gating.held_by and not self._contents.is_held(gating.held_by):
            raise _Spoilt([], gating.held_by)

    def _weigh(self, limit: float | None) -> None:
        carried = self._contents.backpack
        if not within(sum(map(self._weight, carried)), limit):
            unsketched = sorted(set(carried) - self._sketched - {LINT_ID}, key=self._weight)
            raise _Spoilt(unsketched[-1:])

    def _weight(self, name: str) -> float:
        return self._world.treasure(name).weight
