"""Opens everything that can be opened, one obstacle at a time. No order is ever a mistake."""

from collections.abc import Callable
from functools import partial

from game.checking.packing import LEAST_FAIR_CHANCE, best_gear, can_carry, lightest
from game.checking.player import Player
from game.exploring.belongings import treasure_ids
from game.exploring.explorer import Explorer
from game.world.model import Link, World

Chore = Callable[[], bool]
"""Does its job if it can be done yet, and says whether it is now done."""


def play_through(world: World, saved: Explorer | None = None) -> Player:
    return _Solver(Player(world, saved)).solve()


class _Solver:
    def __init__(self, player: Player) -> None:
        world = self._world = player.world
        self._player = player
        self._surveyed: set[str] = set()
        self._free: list[Link] = []
        self._chores: list[Chore] = [partial(self._grow, name) for name in world.slot_bonuses]
        for room in player.reachable_rooms():
            self._survey(room)

    def solve(self) -> Player:
        progress = True
        while progress:
            self._wander()
            waiting, self._chores = self._chores, []
            progress = False
            for chore in waiting:
                if chore():
                    progress = True
                    self._wander()
                else:
                    self._chores.append(chore)
        goal, player = self._world.goal, self._player
        explorer = player.scene.explorer
        unfinished = (
            goal and self._world.title not in explorer.finished and goal.room in self._surveyed
        )
        if goal and unfinished and can_carry(player, goal.needs):
            player.pack(goal.needs)
            player.travel(goal.room)
        return player

    def _wander(self) -> None:
        while self._free:
            self._enter(self._free.pop())

    def _survey(self, room_id: str) -> None:
        self._surveyed.add(room_id)
        room = self._world.rooms[room_id]
        links = self._world.links[room_id]
        self._free += [link for link in reversed(links) if link.exit.is_free]
        if room.dark:
            self._chores.append(partial(self._light, room_id))
        if room.plate:
            self._chores.append(partial(self._press, room_id, room.plate.weight, room.plate.place))
        self._chores += [partial(self._beat, room_id, monster) for monster in room.monsters]
        self._chores += [partial(self._open, link) for link in links if not link.exit.is_free]

    def _enter(self, link: Link) -> None:
        if link.exit.to not in self._surveyed:
            self._player.go(link)
            self._survey(link.exit.to)

    def _open(self, link: Link) -> bool:
        player = self._player
        explorer = player.scene.explorer
        if link.exit.to in self._surveyed:
            return True
        if not (explorer.has_revealed(link) and explorer.has_cleared(link)):
            return False
        if not explorer.has_unlocked(link, self._world):
            if not can_carry(player, link.exit.needs):
                return False
            player.pack(link.exit.needs)
        self._enter(link)
        return True

    def _grow(self, treasure: str) -> bool:
        if not can_carry(self._player, [treasure]):
            return False
        self._player.pack([treasure])
        return True

    def _light(self, room: str) -> bool:
        player = self._player
        if room not in player.scene.explorer.rooms_lit:
            if (lamp := lightest(player, lambda treasure: treasure.light)) is None:
                return False
            player.pack([lamp])
            player.travel(room)
        return True

    def _press(self, room: str, weight: float, place: int) -> bool:
        player = self._player
        if room in player.scene.explorer.plates_pressed:
            return True
        heavy = lightest(player, lambda treasure: treasure.weight >= weight)
        if heavy is None or not player.scene.explorer.can_see_ground(room, self._world):
            return False
        player.pack([heavy])
        player.travel(room)
        if room not in player.scene.explorer.plates_pressed:
            player.swap(treasure_ids(player.scene.backpack_places).index(heavy) + 1, place)
        return True

    def _beat(self, room: str, monster_id: str) -> bool:
        player, monster = self._player, self._world.monsters[monster_id]
        if monster_id in player.scene.explorer.beaten:
            return True
        gear, chance = best_gear(player, monster)
        if chance < LEAST_FAIR_CHANCE:
            return False
        player.pack(gear)
        while monster_id not in player.scene.explorer.beaten:
            player.travel(room)
            player.fight(monster_id)
        return True
