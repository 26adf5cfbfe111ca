"""Finds a dungeon with a given par, by small changes that push its farthest start outwards."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from random import Random

from msgspec.structs import replace

from game.daily.dungeon import (
    SIDE,
    Dungeon,
    DungeonPosition,
    Forbids,
    Gate,
    HeldBy,
    Lock,
    MaxLoad,
    Needs,
    Passage,
)
from game.daily.search import Distances
from game.lab.puzzles.standards import Standard, is_lively, must_take_up_again

# Every theme has a prize and a tool of each of these weights, and so can dress any dungeon.
PRIZE_WEIGHTS = (2, 3, 4)
TOOL_WEIGHTS = (1, 2, 3, 4)
KEY_WEIGHT = 1
MOST_OF_A_KIND = 2

_CELLS = range(SIDE * SIDE)
_NEIGHBOURS = [
    *((cell, cell + 1) for cell in _CELLS if (cell + 1) % SIDE),
    *((cell, cell + SIDE) for cell in _CELLS[:-SIDE]),
]
_PATIENCE = 250
"""Changes tried before beginning afresh."""
_STARTS_TRIED = 3
_CHANGES = {"gate": 9, "open": 1, "dig": 4, "place": 3, "weights": 2, "goal": 1}
"""How often each is tried."""


def breed(standard: Standard, par: int, featured: type[Gate], random: Random) -> Dungeon:
    """It has a gate of the featured kind."""
    while True:
        size = random.choice(standard.rooms), random.choice(standard.treasures)
        dungeon, reach = _seedling(*size, random), 0
        for _ in range(_PATIENCE):
            changed = _changed(dungeon, random)
            if changed == dungeon or not _is_sound(changed, standard):
                continue
            distances = Distances(changed)
            if (new_reach := min(distances.farthest_start, par)) < reach:
                continue
            dungeon, reach = changed, new_reach
            starts = list(islice(distances.starts(par), 50))
            for start in random.sample(starts, min(len(starts), _STARTS_TRIED)):
                found = _finished(replace(dungeon, start=start), distances, standard)
                if found and featured in map(type, found.gates):
                    return found


def _finished(dungeon: Dungeon, distances: Distances, standard: Standard) -> Dungeon | None:
    """The dungeon without the gates that make no difference, if it then meets the standard."""
    loops = len(dungeon.passages) - len(dungeon.rooms) + 1
    has_enough = len(dungeon.gates) in standard.gates and loops >= standard.loops
    if not (has_enough and is_lively(dungeon, distances, standard)):
        return None
    par = distances.to_goal(dungeon.start)
    for passage in dungeon.passages:
        if passage.gate:
            opened = dungeon.with_gate(passage, None)
            if (without := Distances(opened)).to_goal(dungeon.start) == par:
                return _finished(opened, without, standard)
    too_direct = standard.takes_up_again and not must_take_up_again(dungeon, distances)
    return None if too_direct else dungeon


def _seedling(room_count: int, treasures: int, random: Random) -> Dungeon:
    """A tree of rooms with no gates."""
    rooms, pairs = [random.choice(_CELLS)], []
    while len(rooms) < room_count:
        pair = random.choice([(a, b) for a, b in _NEIGHBOURS if (a in rooms) != (b in rooms)])
        rooms += [room for room in pair if room not in rooms]
        pairs.append(pair)
    place_count = min(treasures + random.choice((0, 1, 1, 2)), 6)
    places = tuple(sorted(random.sample([*rooms, rooms[0]], place_count)))
    backpack = (None,) * (3 if random.random() < 0.2 else 2)
    start = DungeonPosition(rooms[0], backpack, (None,) * place_count)
    passages = _in_order(map(Passage, pairs))
    return Dungeon(passages, places, _weights(treasures, random), start, random.choice(rooms))


def _weights(treasures: int, random: Random) -> tuple[int, ...]:
    return random.choice(PRIZE_WEIGHTS), *random.sample(TOOL_WEIGHTS, treasures - 1)


def _in_order(passages: Iterable[Passage]) -> tuple[Passage, ...]:
    return tuple(sorted(passages, key=lambda passage: passage.rooms))


def _changed(dungeon: Dungeon, random: Random) -> Dungeon:
    rooms, passage = dungeon.rooms, random.choice(dungeon.passages)
    others = [other for other in dungeon.passages if other != passage]
    match random.choices(list(_CHANGES), list(_CHANGES.values()))[0]:
        case "gate":
            return dungeon.with_gate(passage, _any_gate(dungeon, random))
        case "open":
            return dungeon.with_gate(passage, None)
        case "dig":
            dug = [other.rooms for other in dungeon.passages]
            free = [pair for pair in _NEIGHBOURS if pair not in dug and set(pair) <= set(rooms)]
            new = [Passage(random.choice(free), _any_gate(dungeon, random))] if free else []
            changed = replace(
                dungeon, passages=_in_order([*random.choice((others, dungeon.passages)), *new])
            )
            return changed if _joined_to(dungeon.goal, changed) == set(rooms) else dungeon
        case "place":
            kept = random.sample(dungeon.places, len(dungeon.places) - 1)
            return replace(dungeon, places=tuple(sorted([*kept, random.choice(rooms)])))
        case "weights":
            return replace(dungeon, weights=_weights(len(dungeon.weights), random))
        case _:
            return replace(dungeon, goal=random.choice(rooms))


def _any_gate(dungeon: Dungeon, random: Random) -> Gate:
    treasures = range(len(dungeon.weights))
    gates: list[Gate] = [
        Needs(random.choice(treasures[1:])),
        Forbids(random.choice(treasures)),
        MaxLoad(random.randint(1, 6)),
        HeldBy(random.choice(dungeon.weights), random.choice(dungeon.places)),
    ]
    if KEY_WEIGHT in dungeon.weights:
        gates.append(Lock(dungeon.weights.index(KEY_WEIGHT)))
    return random.choice(gates)


def _joined_to(room: int, dungeon: Dungeon) -> set[int]:
    joined = {room}
    for _ in _CELLS:
        joined |= {r for p in dungeon.passages if not joined.isdisjoint(p.rooms) for r in p.rooms}
    return joined


def _is_sound(dungeon: Dungeon, standard: Standard) -> bool:
    """Whether a theme could dress it, and a phone could show it."""
    gates = dungeon.gates
    plates = [gate.room for gate in gates if isinstance(gate, HeldBy)]
    keys = [gate.treasure for gate in gates if isinstance(gate, Lock)]
    others = [gate.treasure for gate in gates if isinstance(gate, Needs | Forbids)]
    return (
        len(set(gates)) == len(gates) <= standard.gates[-1]
        and max(Counter(map(type, gates)).values(), default=0) <= MOST_OF_A_KIND
        and len(set(dungeon.places)) >= len(dungeon.places) - 1
        and all(dungeon.places.count(room) == plates.count(room) == 1 for room in plates)
        and all(dungeon.weights[key] == KEY_WEIGHT and key not in others for key in keys)
    )
