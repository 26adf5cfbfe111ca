"""Works out where an explorer's treasures are.

Each piece is in exactly one place, and every other place holds lint. So no action and no edit to
the world can make or lose a treasure.
"""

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
        self._left_in: dict[str, list[tuple[int, Piece]]] = {}
        self._away: set[str] = set()
        bonuses = (n for name, n in world.slot_bonuses.items() if name in explorer.grabbed)
        self.backpack: Places = [None] * (world.backpack_slots + sum(bonuses))
        # A piece whose slot or room is gone is not away, so it shows up where it started.
        for key, (room, number) in explorer.moved.items():
            if (piece := world.pieces.get(key)) is None:
                continue
            if room is not None and room in world.rooms:
                self._left_in.setdefault(room, []).append((number, piece))
                self._away.add(key)
            elif room is None and number <= len(self.backpack) and not self.backpack[number - 1]:
                self.backpack[number - 1] = piece
                self._away.add(key)

    def ground(self, room: str) -> Places:
        stock = self._world.stock
        at_first = list(stock[room, None])
        for monster in self._beaten if self._world.rooms[room].monsters else ():
            at_first += stock.get((room, monster), [])
        untouched = [
            (number, piece)
            for number, piece in enumerate(at_first, 1)
            if piece and piece.key not in self._away
        ]
        places: Places = [None] * len(at_first)
        crowded_out = []
        for number, piece in [*self._left_in.get(room, []), *untouched]:
            places.extend([None] * (number - len(places)))
            if places[number - 1] is None:
                places[number - 1] = piece
            else:
                crowded_out.append(piece)
        return [*places, *crowded_out]
