"""Works out where an explorer's treasures are.

Each piece is in exactly one place, and every other place holds lint. So no action and no edit to
the world can make or lose a treasure.
"""

from collections import defaultdict
from collections.abc import Iterable

from game.exploring.explorer import Explorer
from game.world.model import Piece, World
from game.world.things import LINT_ID

Places = list[Piece | None]
"""A backpack or a room's ground, in order. None is lint."""


def treasure_ids(places: Places) -> list[str]:
    return [piece.treasure if piece else LINT_ID for piece in places]


class Belongings:
    def __init__(self, world: World, explorer: Explorer) -> None:
        self._world = world
        self._beaten = explorer.beaten
        self._solved = explorer.solved
        self._moved = explorer.moved
        self.kept = {
            key
            for key in explorer.given
            if key in world.pieces and world.pieces[key].treasure in world.expendable
        }
        """The pieces that traders have, which are therefore nowhere."""
        bonuses = (n for name, n in world.slot_bonuses.items() if name in explorer.grabbed)
        self.backpack: Places = [None] * (world.backpack_slots + sum(bonuses))
        self._carried: set[str] = set()
        for number, piece in self._left_in(None):
            if number <= len(self.backpack) and not self.backpack[number - 1]:
                self.backpack[number - 1] = piece
                self._carried.add(piece.key)

    def stocked(self, room: str) -> Places:
        """The ground as it would be if the explorer had never swapped anything."""
        stock = self._world.stock
        at_first = list(stock[room, None])
        if monsters := self._world.rooms[room].monsters:
            beaten = filter(self._beaten.__contains__, monsters)
            for monster in sorted(beaten, key=self._beaten.index):
                at_first += stock[room, monster]
        if gifts := self._world.gifts.get(room):
            for puzzle in sorted(filter(self._solved.__contains__, gifts), key=self._solved.index):
                at_first += gifts[puzzle]
        return at_first

    def ground(self, room: str) -> Places:
        return self._ground(room, self._left_in(room))

    def grounds(self, rooms: Iterable[str]) -> dict[str, Places]:
        """For many rooms, this is much quicker than asking for each."""
        pieces, left = self._world.pieces, defaultdict(list)
        for key, (room, number) in self._moved.items():
            if key in pieces and key not in self.kept:
                left[room].append((number, pieces[key]))
        return {room: self._ground(room, left[room]) for room in rooms}

    def _ground(self, room: str, left: list[tuple[int, Piece]]) -> Places:
        at_first = self.stocked(room)
        untouched = [
            (number, piece)
            for number, piece in enumerate(at_first, 1)
            if piece and not self._is_away(piece)
        ]
        places: Places = [None] * len(at_first)
        crowded_out = []
        for number, piece in [*left, *untouched]:
            places.extend([None] * (number - len(places)))
            if places[number - 1] is None:
                places[number - 1] = piece
            else:
                crowded_out.append(piece)
        return [*places, *crowded_out]

    def _left_in(self, room: str | None) -> list[tuple[int, Piece]]:
        pieces = self._world.pieces
        return [
            (place[1], pieces[key])
            for key, place in self._moved.items()
            if place[0] == room and key in pieces and key not in self.kept
        ]

    def _is_away(self, piece: Piece) -> bool:
        """A piece whose slot or room is gone is not, and so shows up where it started."""
        room, _ = self._moved.get(piece.key, (None, 0))
        return piece.key in self._carried or piece.key in self.kept or room in self._world.rooms
