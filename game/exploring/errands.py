"""Plans how to get about a gated world, and how to move treasures through its gates.

Most treasures have no bearing on most errands. So a plan is sketched with only a few, and then
rehearsed with all. Whatever spoils the rehearsal is added to the next sketch. Leaving things out
only makes an errand easier, so one that cannot be sketched cannot be done.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from heapq import heappop, heappush
from itertools import filterfalse
from typing import NamedTuple

from msgspec import Struct

from game.exploring.zones import BACKPACK, Contents, Spot, Zone
from game.world.model import Link
from game.world.rooms import Gating, within
from game.world.things import LINT_ID

NO_GATES = Gating(frozenset(), frozenset(), None, None)

Lying = tuple[tuple[Spot, str], ...]
"""Where each treasure is, sorted."""
_State = tuple[Zone, Lying]
"""The explorer's zone comes first."""


class Errand(NamedTuple):
    """A state of affairs to bring about."""

    room: str | None = None
    """Where to be, if that matters."""
    passing: Gating = NO_GATES
    """What must be true of the backpack and the plates."""
    lying: Lying = ()


class SketchedSwap(NamedTuple):
    spot: Spot
    dropped: str
    grabbed: str


class TooLarge(Exception):
    """A search has used up its budget, and has settled nothing."""


class Budget(Struct):
    states: int

    def spend(self, states: int) -> None:
        self.states -= states
        if self.states < 0:
            raise TooLarge


class Sketch:
    """A simpler world, in which only some treasures exist and the others are lint."""

    def __init__(
        self, contents: Contents, errand: Errand, treasures: Collection[str], shut: Collection[str]
    ) -> None:
        """Every plate counts as held down but those in the rooms of `shut`, which are weighed."""
        self._contents, self._errand, self._shut = contents, errand, shut
        zones = self._zones = contents.zones
        self._plates = contents.plates
        self._spots: dict[Zone, list[Spot]] = {}
        """For each zone that has any, its plates."""
        for plate in self._plates.values():
            self._spots.setdefault(contents.zone_of(plate), []).append(plate)
        self._weights = {name: zones.world.treasure(name).weight for name in treasures}
        self._target = zones.of_room[errand.room] if errand.room else None
        carried = ((BACKPACK, name) for name in sorted(errand.passing.needs))
        self._wanted = Counter(want for want in (*carried, *errand.lying) if want[1] in treasures)
        self._weights[LINT_ID] = 0
        self._hauls: dict[tuple[Zone, Spot, Spot], int] = {}

    def search(self, zone: Zone, budget: Budget) -> list[SketchedSwap | Link] | None:
        """Any way to do the errand, or None if there is none.

        States that show something new for their distance come first, and then the nearest. That
        keeps the search from trying every order of things that do not matter.
        """
        lying = (
            (spot, name)
            for name in self._weights.keys() - {LINT_ID}
            for spot, copies in self._contents.copies(name).items()
            for _ in range(copies)
        )
        first: _State = zone, tuple(sorted(lying))
        came_by: dict[_State, tuple[_State, SketchedSwap | Link] | None] = {first: None}
        queue = [(False, self._distance(first), 0, first)]
        shown: dict[tuple[int, Zone], set[tuple[Spot, str]]] = {}
        cost = 1 + len(first[1]) // 16
        while queue:
            _, distance, depth, state = heappop(queue)
            if not distance:
                steps = []
                while earlier := came_by[state]:
                    state, step = earlier
                    steps.append(step)
                return steps[::-1]
            for step, after in self._moves(state):
                if after not in came_by:
                    budget.spend(cost)
                    came_by[after] = state, step
                    distance = self._distance(after)
                    seen = shown.setdefault((distance, after[0]), set())
                    is_stale = bool(distance and seen) and seen.issuperset(after[1])
                    seen.update(after[1])
                    heappush(queue, (is_stale, distance, depth + 1, after))
        return None

    def _moves(self, state: _State) -> Iterator[tuple[SketchedSwap | Link, _State]]:
        zones, weights, rooms = self._zones, self._weights, self._contents.rooms
        zone, lying = state
        carried = self._in(BACKPACK, lying)
        for link in zones.exits[zone]:
            is_known, gating = link.room in rooms and link.exit.to in rooms, link.exit.gating
            if is_known and (not gating or self._passes(gating, carried, lying)):
                yield link, (zones.beyond(link), lying)
        load, droppable = self._load(carried), dict.fromkeys(carried)
        for spot in (zone, *self._spots.get(zone, ())):
            for grabbed in dict.fromkeys(self._in(spot, lying)):
                for dropped in droppable:
                    heavier = weights[grabbed] - weights[dropped]
                    if dropped != grabbed and zones.world.can_lift(load + heavier):
                        after = list(lying)
                        if dropped != LINT_ID:
                            after[after.index((BACKPACK, dropped))] = spot, dropped
                        if grabbed != LINT_ID:
                            after[after.index((spot, grabbed))] = BACKPACK, grabbed
                        yield SketchedSwap(spot, dropped, grabbed), (zone, tuple(sorted(after)))

    def _in(self, spot: Spot, lying: Lying) -> list[str]:
        """With one lint, if there is any."""
        names = [name for at, name in lying if at == spot]
        return [*names, LINT_ID] if len(names) < self._contents.space[spot] else names

    def _load(self, carried: list[str]) -> float:
        return sum(map(self._weights.__getitem__, carried))

    def _passes(self, gating: Gating, carried: list[str], lying: Lying) -> bool:
        return (
            self._weights.keys().isdisjoint(gating.needs.difference(carried))
            and gating.forbids.isdisjoint(carried)
            and (gating.max_load is None or within(self._load(carried), gating.max_load))
            and (gating.held_by not in self._shut or self._is_held(gating.held_by or "", lying))
        )

    def _is_held(self, room: str, lying: Lying) -> bool:
        world = self._zones.world
        spot, plate = self._plates.get(room), world.live_plates[room]
        return any(at == spot and plate.is_pressed_by(world.treasure(name)) for at, name in lying)

    def _distance(self, state: _State) -> int:
        """A guess at the work that is left, which is 0 only when there is none."""
        zone, lying = state
        total = 0
        for want, count in self._wanted.items():
            if (short := count - lying.count(want)) > 0:
                spot, name = want
                hauls = [self._haul(zone, at, spot) for at, n in lying if n == name and at != spot]
                total += short * (min(hauls) if hauls else 1)
        if not self._passes(self._errand.passing, self._in(BACKPACK, lying), lying):
            total += 1
        if self._target is not None:
            total += self._zones.distances(self._target)[zone]
        return total

    def _haul(self, zone: Zone, source: Spot, spot: Spot) -> int:
        """To walk to a treasure, and to carry it where it is wanted."""
        if known := self._hauls.get((zone, source, spot)):
            return known
        here = zone if source == BACKPACK else self._contents.zone_of(source)
        there = self._target if spot == BACKPACK else self._contents.zone_of(spot)
        gates = self._zones.distances(here)
        haul = self._hauls[zone, source, spot] = (
            1 + (source != BACKPACK) + 2 * gates[zone] + (0 if there is None else 3 * gates[there])
        )
        return haul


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

    def _sketch(
        self, sketch: Sketch, budget: Budget, can_widen: bool
    ) -> list[SketchedSwap | Link] | None:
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
        found, no_use = [], treasures | world.built_treasures
        for room in rooms & plates.keys():
            gates = self._zones.distances(self._zones.of_room[room])
            for spot in contents.spots:
                if name := contents.lightest(spot, no_use, world.live_plates[room].weight):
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

    def run(self, steps: list[SketchedSwap | Link], errand: Errand) -> list[Swap | Link]:
        planned: list[Swap | Link] = []
        for step in steps:
            if isinstance(step, SketchedSwap):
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

    def _swap(self, trade: SketchedSwap) -> Swap:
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
