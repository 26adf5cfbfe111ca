"""Finds the fewest moves that finish a small world. A move is one go or one swap."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.checking.player import PlayedMove, Player
from game.errors import Refusal
from game.exploring.belongings import treasure_ids
from game.words import counted
from game.world.model import Link, World
from game.world.rooms import within
from game.world.things import LINT_ID

MOST_STATES = 300_000
MOST_PIECES = 200
"""Every state says where each treasure is, so this bounds the time and memory that one takes."""


State = tuple[str, int, str]
"""The explorer's room, a bit for each thing that stays done, and a letter for each piece's spot."""

_BACKPACK = "\0"
_LINT = -1
"""In place of a piece's index."""


class ParSwap(NamedTuple):
    dropped: str
    grabbed: str
    on_plate: bool


class _Door(NamedTuple):
    link: Link
    revealed_by: int
    unlocked_by: int
    sets: int


class Moves:
    """Going and swapping, on states that are small enough to keep by the hundred thousand.

    These are the rules of `game.exploring.actions` again, and a property test holds the two equal.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self._bits: dict[tuple[str, str], int] = {}
        self._floors = {room: chr(2 * at + 1) for at, room in enumerate(world.rooms)}
        self._plates = {
            name: chr(ord(self._floors[name]) + 1)
            for name, room in world.rooms.items()
            if room.plate
        }
        starts = sorted(
            (piece.treasure, self._plates[name] if on_plate else self._floors[name])
            for name, room in world.rooms.items()
            for number, piece in enumerate(world.stock[name, None], 1)
            for on_plate in [room.plate and room.plate.place == number]
            if piece
        )
        # Lint comes last, where the index _LINT finds it.
        self._names = [*(name for name, _ in starts), LINT_ID]
        self._treasures = [world.treasure(name) for name in self._names]
        self._weights = [treasure.weight for treasure in self._treasures]
        self._lights = [at for at, treasure in enumerate(self._treasures) if treasure.light]
        self._copies = [
            slice(first := self._names.index(name), first + self._names.count(name))
            for name in self._names
        ]
        self._bonuses = {name: self._bit("grabbed", name) for name in world.slot_bonuses}
        self._doors = {room: list(map(self._door, links)) for room, links in world.links.items()}
        self._every_room = 0 if world.goal else sum(self._bit("found", r) for r in world.rooms)
        self.first = self._settled(world.start, 0, "".join(spot for _, spot in starts))

    def is_finished(self, state: State) -> bool:
        room, done, spots = state
        if not (goal := self._world.goal):
            return len(self._world.rooms) > 1 and done & self._every_room == self._every_room
        if room != goal.room:
            return False
        return {self._names[at] for at in self._carried(done, spots)}.issuperset(goal.needs)

    def after(self, state: State) -> Iterator[tuple[Link | ParSwap, State]]:
        """Every move that changes anything, but only one of any that come to the same."""
        room_id, done, spots = state
        world, names, weights = self._world, self._names, self._weights
        carried = self._carried(done, spots)
        load = sum([weights[at] for at in carried])
        carrying = {names[at]: at for at in carried}
        for link, revealed_by, unlocked_by, sets in self._doors[room_id]:
            door = link.exit
            if done & revealed_by != revealed_by:
                continue
            if done & unlocked_by != unlocked_by and not carrying.keys() >= set(door.lock):
                continue
            if not (gating := door.gating) or (
                carrying.keys() >= gating.needs
                and gating.forbids.isdisjoint(carrying)
                and within(load, gating.max_load)
                and (not gating.held_by or self._is_held(gating.held_by, spots))
            ):
                yield link, self._settled(door.to, done | sets, spots)
        room = world.rooms[room_id]
        if room.dark and not done & self._bit("lit", room_id):
            return
        places = [(self._floors[room_id], len(room.treasures) - bool(room.plate), False)]
        if room.plate:
            places.append((self._plates[room_id], 1, True))
        for spot, space, on_plate in places:
            for grabbed, up in {names[at]: at for at in _in(spot, space, spots)}.items():
                for dropped, down in carrying.items():
                    if dropped != grabbed and world.can_lift(load - weights[down] + weights[up]):
                        swapped = self._put(up, _BACKPACK, self._put(down, spot, spots))
                        after = self._settled(
                            room_id, done | self._bonuses.get(grabbed, 0), swapped
                        )
                        yield ParSwap(dropped, grabbed, on_plate), after

    def _carried(self, done: int, spots: str) -> list[int]:
        slots = self._world.backpack_slots
        for name, bit in self._bonuses.items():
            slots += self._world.slot_bonuses[name] if done & bit else 0
        return _in(_BACKPACK, slots, spots)

    def _put(self, piece: int, spot: str, spots: str) -> str:
        if piece == _LINT:
            return spots
        spots = spots[:piece] + spot + spots[piece + 1 :]
        copies = self._copies[piece]
        if copies.stop - copies.start == 1:
            return spots
        # Copies of one treasure are alike, so it must not matter which is where.
        return spots[: copies.start] + "".join(sorted(spots[copies])) + spots[copies.stop :]

    def _is_held(self, room: str, spots: str) -> bool:
        plate = self._world.rooms[room].plate
        return plate is not None and plate.is_pressed_by(
            self._treasures[spots.find(self._plates[room])]
        )

    def _settled(self, room: str, done: int, spots: str) -> State:
        """With what follows by itself."""
        if self._every_room:
            done |= self._bit("found", room)
        if self._world.rooms[room].dark:
            near = _BACKPACK, self._floors[room], self._plates.get(room)
            if any(spots[light] in near for light in self._lights):
                done |= self._bit("lit", room)
            if not done & self._bit("lit", room):
                return room, done, spots
        if (pressed := self._bits.get(("pressed", room))) and self._is_held(room, spots):
            done |= pressed
        return room, done, spots

    def _door(self, link: Link) -> _Door:
        hidden = link.exit.hidden
        revealed_by = (
            self._bit("lit" if hidden == "light" else "pressed", link.room) if hidden else 0
        )
        unlocked_by = self._bit("unlocked", link.key) if link.exit.lock else 0
        other_side = self._bit("unlocked", link.other_side) if link.other_side else 0
        return _Door(link, revealed_by, unlocked_by, unlocked_by | other_side)

    def _bit(self, what: str, key: str) -> int:
        return self._bits.get((what, key)) or self._bits.setdefault(
            (what, key), 1 << len(self._bits)
        )


def _in(spot: str, space: int, spots: str) -> list[int]:
    """The pieces there, and one lint if there is any."""
    pieces = [at for at, letter in enumerate(spots) if letter == spot] if spot in spots else []
    return [*pieces, _LINT] if len(pieces) < space else pieces


def fewest_moves(world: World) -> list[PlayedMove]:
    """Refuses a world that has dice, is too large, or cannot be finished."""
    for room in world.rooms.values():
        if room.monsters:
            monster = world.monsters[room.monsters[0]].title
            raise Refusal(f"A world with dice has no par, and {monster} can be fought.")
    if world.puzzles or world.awaiting_links or world.sequel or (world.goal and world.goal.after):
        raise Refusal("A par counts only goes and swaps, and this world waits on other things.")
    if len(world.pieces) > MOST_PIECES:
        raise Refusal(
            f"Too large to solve: {len(world.pieces):,} treasures lie in it, "
            f"and the limit is {MOST_PIECES}."
        )
    moves, player = Moves(world), Player(world)
    path = _shortest_path(moves)
    for before, after in pairwise(path):
        _play(player, next(move for move, state in moves.after(before) if state == after))
    return player.moves


def _shortest_path(moves: Moves) -> list[State]:
    came_from: dict[State, State | None] = {moves.first: None}
    queue = [moves.first]
    for state in queue:
        if moves.is_finished(state):
            path = [state]
            while earlier := came_from[path[-1]]:
                path.append(earlier)
            return path[::-1]
        for _, after in moves.after(state):
            if after not in came_from:
                came_from[after] = state
                queue.append(after)
        if len(queue) > MOST_STATES:
            raise Refusal(f"Too large to solve: the search stops at {MOST_STATES:,} states.")
    raise Refusal(
        f"It cannot be finished: the search tried all of its {counted(len(queue), 'state')}."
    )


def _play(player: Player, move: Link | ParSwap) -> None:
    if isinstance(move, Link):
        player.go(move)
        return
    scene = player.scene
    plate = scene.room.plate.place if scene.room.plate else None
    place = next(
        number
        for number, name in enumerate(treasure_ids(scene.ground_places), 1)
        if name == move.grabbed and (number == plate) == move.on_plate
    )
    player.swap(treasure_ids(scene.backpack_places).index(move.dropped) + 1, place)
