"""The fewest moves to the goal from every position of a dungeon.

An arrangement says where each treasure is: a number with one digit per treasure, which is a ground
place or the backpack. A set of arrangements is an integer with those bits set. A gate is then a
mask, and a swap a mask and a shift, so the search takes a whole layer of positions at a step.
"""

from collections.abc import Iterator
from functools import cache, reduce
from itertools import combinations, permutations, product
from operator import and_, or_

from game.daily.dungeon import (
    PRIZE,
    Dungeon,
    DungeonPosition,
    Forbids,
    Gate,
    HeldBy,
    Lock,
    MaxLoad,
    Move,
    Needs,
)

_Spot = tuple[int, bool]
"""A room, and whether the lock has been opened."""
_Layer = dict[_Spot, int]


class Distances:
    def __init__(self, dungeon: Dungeon) -> None:
        """Searches back from the goal. Where the dungeon starts makes no difference."""
        self._dungeon = dungeon
        self._sets = _arrangements(
            len(dungeon.weights), len(dungeon.places), len(dungeon.start.backpack)
        )
        self._layers = list(self._search())

    def to_goal(self, position: DungeonPosition) -> int | None:
        """None if it cannot be reached, which is never so after a start from which it can."""
        spot, bit = (position.room, position.unlocked), self._sets.number(position)
        found = (n for n, layer in enumerate(self._layers) if layer.get(spot, 0) >> bit & 1)
        return next(found, None)

    def best_moves(self, position: DungeonPosition) -> list[Move]:
        """Each of these gets one move closer."""
        dungeon, distance = self._dungeon, self.to_goal(position)
        moves = dungeon.moves(position) if distance else []
        return [m for m in moves if self._is_at(dungeon.after(position, m), (distance or 0) - 1)]

    def solution(self, position: DungeonPosition) -> tuple[Move, ...]:
        moves = []
        while best := self.best_moves(position):
            moves.append(best[0])
            position = self._dungeon.after(position, best[0])
        return tuple(moves)

    def starts(self, distance: int) -> Iterator[DungeonPosition]:
        """The positions so far from the goal in which nothing is carried or unlocked."""
        layer = self._layers[distance] if distance < len(self._layers) else {}
        for (room, unlocked), arrangements in layer.items():
            left = 0 if unlocked else arrangements & self._sets.carrying[()]
            while left:
                number = left.bit_length() - 1
                left ^= 1 << number
                yield DungeonPosition(room, self._dungeon.start.backpack, self._sets.ground(number))

    @property
    def farthest_start(self) -> int:
        distances = reversed(range(len(self._layers)))
        return next((distance for distance in distances if any(self.starts(distance))), 0)

    def _is_at(self, position: DungeonPosition, distance: int) -> bool:
        arrangements = self._layers[distance].get((position.room, position.unlocked), 0)
        return bool(arrangements >> self._sets.number(position) & 1)

    def _search(self) -> Iterator[_Layer]:
        dungeon, sets = self._dungeon, self._sets
        entrances = self._entrances()
        swaps = {
            room: [swap for place in dungeon.places_in(room) for swap in sets.swaps[place]]
            for room in dungeon.rooms
        }
        unseen = dict.fromkeys(entrances, sets.every)
        layer = {spot: sets.carried[PRIZE] for spot in entrances if spot[0] == dungeon.goal}
        while layer:
            yield layer
            before = dict.fromkeys(entrances, 0)
            for spot, arrangements in layer.items():
                unseen[spot] ^= arrangements
                for origin, allowed in entrances[spot]:
                    before[origin] |= arrangements & allowed
                swapped = 0
                for lower, shift in swaps[spot[0]]:
                    swapped |= (arrangements & lower) << shift | (arrangements >> shift) & lower
                before[spot] |= swapped
            layer = {spot: new for spot, found in before.items() if (new := found & unseen[spot])}

    def _entrances(self) -> dict[_Spot, list[tuple[_Spot, int]]]:
        """For each spot, those that lead to it, and with which arrangements."""
        dungeon = self._dungeon
        has_lock = any(isinstance(gate, Lock) for gate in dungeon.gates)
        stages = (False, True) if has_lock else (False,)
        found: dict[_Spot, list[tuple[_Spot, int]]] = {
            spot: [] for spot in product(dungeon.rooms, stages)
        }
        for passage, unlocked in product(dungeon.passages, stages):
            is_lock = isinstance(passage.gate, Lock)
            allowed = self._allowed(None if is_lock and unlocked else passage.gate)
            for origin, room in permutations(passage.rooms):
                found[room, unlocked or is_lock].append(((origin, unlocked), allowed))
        return found

    def _allowed(self, gate: Gate | None) -> int:
        dungeon, sets = self._dungeon, self._sets
        match gate:
            case None:
                return sets.every
            case Lock(treasure) | Needs(treasure):
                return sets.carried[treasure]
            case Forbids(treasure):
                return sets.every ^ sets.carried[treasure]
            case MaxLoad(pounds):
                loads = sets.carrying.items()
                return reduce(or_, (s for load, s in loads if dungeon.weight(*load) <= pounds), 0)
            case HeldBy(pounds, room):
                on_plate = zip(dungeon.weights, sets.lying[dungeon.places.index(room)], strict=True)
                return reduce(or_, (s for weight, s in on_plate if weight >= pounds), 0)


class _Arrangements:
    """The sets that depend only on a dungeon's size."""

    def __init__(self, treasures: int, places: int, slots: int) -> None:
        self._backpack = places
        self._units: list[int] = [(places + 1) ** treasure for treasure in range(treasures)]
        count: int = (places + 1) ** treasures
        *lying, carried = (
            [_with_digit(digit, unit, places + 1, count) for unit in self._units]
            for digit in range(places + 1)
        )
        crowded = reduce(or_, (a & b for place in lying for a, b in combinations(place, 2)), 0)
        uncrowded = ((1 << count) - 1) ^ crowded
        self.carrying = {
            load: reduce(and_, (s if t in load else ~s for t, s in enumerate(carried)), uncrowded)
            for size in range(slots + 1)
            for load in combinations(range(treasures), size)
        }
        """By exactly what is carried."""
        self.every = reduce(or_, self.carrying.values())
        self.carried = [arrangements & self.every for arrangements in carried]
        self.lying = [[arrangements & self.every for arrangements in place] for place in lying]
        """By place, then by the treasure in it."""
        self.swaps = [list(self._swaps(place)) for place in range(places)]

    def number(self, position: DungeonPosition) -> int:
        digits = {treasure: place for place, treasure in enumerate(position.ground)}
        return sum(unit * digits.get(t, self._backpack) for t, unit in enumerate(self._units))

    def ground(self, number: int) -> tuple[int | None, ...]:
        lying = {number // unit % (self._backpack + 1): t for t, unit in enumerate(self._units)}
        return tuple(lying.get(place) for place in range(self._backpack))

    def _swaps(self, place: int) -> Iterator[tuple[int, int]]:
        """A swap and its undoing link two arrangements: the set of the lower, and the gap."""
        lifts = [unit * (self._backpack - place) for unit in self._units]
        for taken, lift in enumerate(lifts):
            yield self.lying[place][taken] & self.carried[taken] >> lift, lift
            for dropped in range(taken):
                yield self.lying[place][taken] & self.carried[dropped], lift - lifts[dropped]


def _with_digit(digit: int, unit: int, base: int, count: int) -> int:
    """The set of numbers below `count` that have that digit in the column worth `unit`."""
    period = "0" * unit * (base - 1 - digit) + "1" * unit + "0" * unit * digit
    return int(period * (count // len(period)), 2)


_arrangements = cache(_Arrangements)
