"""Works out where an explorer's treasures are.

Each piece is in exactly one place, and every other place holds lint. So no action and no edit to
the world can make or lose a treasure.
"""

from game.exploring.explorer import Explorer, Place
from game.world.model import Piece, World

Places = list[Piece | None]
"""A backpack or a room's ground, in order. None is lint."""


class Belongings:
    def __init__(self, world: World, explorer: Explorer) -> None:
        self._world = world
        self._moved = explorer.moved
        self._left_in: dict[str, list[tuple[int, Piece]]] = {}
        self.backpack: Places = [None] * world.backpack_slots
        for key, place in explorer.moved.items():
            if piece := world.pieces.get(key):
                self._put(piece, place)

    def ground(self, room: str) -> Places:
        places: Places = [None] * len(self._world.rooms[room].treasures)
        untouched = [
            (piece.number, piece)
            for piece in self._world.pieces_by_room[room]
            if piece.key not in self._moved
        ]
        crowded_out = []
        for number, piece in [*self._left_in.get(room, []), *untouched]:
            places.extend([None] * (number - len(places)))
            if places[number - 1] is None:
                places[number - 1] = piece
            else:
                crowded_out.append(piece)
        return [*places, *crowded_out]

    def _put(self, piece: Piece, place: Place) -> None:
        if place.room is None:
            if place.number <= len(self.backpack) and self.backpack[place.number - 1] is None:
                self.backpack[place.number - 1] = piece
                return
        elif place.room in self._world.rooms:
            self._left_in.setdefault(place.room, []).append((place.number, piece))
            return
        # Its slot or its room is gone, so it is back where the world starts it.
        self._left_in.setdefault(piece.room, []).append((piece.number, piece))
