"""Opens everything that can be opened, one obstacle at a time. No order is ever a mistake."""

from collections.abc import Callable
from functools import partial

from game.checking.player import Player
from game.checking.porters import GatedPorter, Porter
from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.world.model import Link, World
from game.world.puzzles import Milestone, PlacedPuzzle, Riddle, Scenery, Trade
from game.world.rooms import Plate
from game.world.things import LINT_ID

Chore = Callable[[], bool]
"""Does its job if it can be done yet, and says whether it is now done."""


def play_through(world: World, saved: Explorer | None = None) -> Player:
    return _Solver(Player(world, saved)).solve()


def first_meetings(world: World) -> dict[str, Scene]:
    """For each monster, the scene in which a playthrough first takes it on."""
    player = Player(world)
    met = player.met = dict[str, Scene]()
    _Solver(player).solve()
    return met


def _grabs_awaited(world: World) -> list[str]:
    """The treasures that some exit, puzzle or goal waits for the explorer to have grabbed."""
    waits = [link.exit.awaits for link in world.awaiting_links]
    waits += [goal.after for goal in (world.goal, world.sequel) if goal]
    for _, puzzle, _, _, person in world.puzzles.values():
        waits += [puzzle.after, world.people[person].after if person else None]
        waits += [puzzle.source] if isinstance(puzzle, Riddle) else []
    named = (part.grabbed for each in waits if each for part in each.parts)
    return list(dict.fromkeys(filter(None, named)))


class _Solver:
    def __init__(self, player: Player) -> None:
        world = self._world = player.world
        self._player = player
        self._porter = (GatedPorter if world.gated_links else Porter)(player)
        self._surveyed: set[str] = set()
        self._free: list[Link] = []
        self._chores: list[Chore] = [partial(self._grow, name) for name in world.slot_bonuses]
        self._chores += [partial(self._handle, name) for name in _grabs_awaited(world)]
        self._puzzles: dict[str, list[PlacedPuzzle]] = {}
        for placed in world.puzzles.values():
            self._puzzles.setdefault(placed.room, []).append(placed)
        for room in player.reachable_rooms():
            self._survey(room)

    def solve(self) -> Player:
        while True:
            self._player.gave_up = False
            if self._do_chores() or self._finish():
                continue
            is_done = self._has_finished and len(self._surveyed) == len(self._world.rooms)
            is_done &= self._world.puzzles.keys() <= set(self._player.known.solved)
            if not self._porter.try_harder(must=not is_done):
                return self._player

    @property
    def _has_finished(self) -> bool:
        last = self._world.sequel_key if self._world.sequel else self._world.ending_key
        return last in self._player.known.finished

    def _do_chores(self) -> bool:
        """Says whether any got done."""
        self._wander()
        waiting, self._chores = self._chores, []
        progress = False
        for chore in waiting:
            if chore():
                progress = True
                self._wander()
            else:
                self._chores.append(chore)
        return progress

    def _finish(self) -> bool:
        """Says whether it reached an ending."""
        player = self._player
        goal, before = player.here.goal, set(player.known.finished)
        if not goal or self._has_finished or goal.room not in self._surveyed:
            return False
        if self._is_past(goal.after) and self._porter.bring([goal.needs], goal.room):
            player.travel(goal.room)
        return player.known.finished != before

    def _is_past(self, *milestones: Milestone | None) -> bool:
        explorer = self._player.known
        return all(explorer.is_between(each, None, self._world) for each in milestones)

    def _wander(self) -> None:
        while self._free:
            if not self._open(link := self._free.pop()):
                self._chores.append(partial(self._open, link))

    def _survey(self, room_id: str) -> None:
        self._surveyed.add(room_id)
        room = self._world.rooms[room_id]
        links = self._world.links[room_id]
        self._free += [link for link in reversed(links) if link.exit.is_free]
        if room.dark:
            self._chores.append(partial(self._light, room_id))
        if plate := self._world.latching_plates.get(room_id):
            self._chores.append(partial(self._press, room_id, plate))
        self._chores += [partial(self._beat, room_id, monster) for monster in room.monsters]
        self._chores += [partial(self._solve, placed) for placed in self._puzzles.get(room_id, ())]
        self._chores += [partial(self._open, link) for link in links if not link.exit.is_free]

    def _open(self, link: Link) -> bool:
        world, explorer = self._world, self._player.known
        is_new = link.exit.to not in self._surveyed
        # A second door into a known room matters only if it could be a way round a gate.
        if not is_new and (not world.gated_links or explorer.has_unlocked(link, world)):
            return True
        if not (explorer.has_revealed(link) and explorer.has_cleared(link)):
            return False
        keys = [] if explorer.has_unlocked(link, world) else link.exit.lock
        if not self._porter.bring([keys], link.room, link):
            return False
        self._player.go(link)
        if is_new:
            self._survey(link.exit.to)
        return True

    def _grow(self, treasure: str) -> bool:
        is_done = bool(self._world.gated_links) and treasure in self._player.known.grabbed
        return is_done or self._porter.bring([[treasure]], None)

    def _light(self, room: str) -> bool:
        player = self._player
        if room not in player.known.rooms_lit:
            lamps = self._porter.any_that(
                lambda treasure: treasure.light, player.finds.lights, room
            )
            if not self._porter.bring(lamps, room):
                return False
            player.travel(room)
        return True

    def _press(self, room: str, plate: Plate) -> bool:
        player = self._player
        if room in player.known.plates_pressed:
            return True
        if not player.known.can_see_ground(room, self._world):
            return False
        found = player.finds.weighing_at_least(plate.weight)
        weights = self._porter.any_that(plate.is_pressed_by, found, room)
        if not self._porter.bring(weights, room):
            return False
        player.travel(room)
        if room not in player.known.plates_pressed:
            backpack = player.here.backpack
            heavy = filter(plate.is_pressed_by, backpack)
            lightest = min(heavy, key=lambda t: (t.weight, self._world.id_of(t)))
            player.swap(backpack.index(lightest) + 1, plate.place)
        return True

    def _beat(self, room: str, monster_id: str) -> bool:
        player, monster = self._player, self._world.monsters[monster_id]
        if monster_id in player.known.beaten:
            return True
        if not self._porter.bring(self._porter.kits_against(monster, room), room):
            for way in monster.ways_past:
                if self._porter.bring([way.needs], room):
                    player.travel(room)
                    player.outwit(monster_id, way.needs[0])
                    return True
            return False
        while monster_id not in player.known.beaten:
            # A loser may wake beyond a gate, and has to walk back with the same gear.
            gear = sorted(player.here.carried - {LINT_ID})
            if not (player.can_walk_to(room) or self._porter.bring([gear], room)):
                return False
            player.travel(room)
            player.fight(monster_id)
        return True

    def _solve(self, placed: PlacedPuzzle) -> bool:
        player, puzzle, room = self._player, placed.puzzle, placed.room
        if placed.id in player.known.solved:
            return True
        kits: list[list[str]] = [[]]
        is_ready = player.known.can_see_ground(room, self._world)
        if isinstance(puzzle, Riddle):
            is_ready = self._is_past(puzzle.source)
        elif isinstance(puzzle, Trade):
            is_ready &= self._is_past(self._world.people[placed.person or ""].after)
            kits = [[want] for want in puzzle.wants]
        elif isinstance(puzzle, Scenery):
            kits = [puzzle.needs]
        if not (is_ready and self._is_past(puzzle.after) and self._porter.bring(kits, room)):
            return False
        player.travel(room)
        if isinstance(puzzle, Trade):
            offered = next(want for want in puzzle.wants if want in player.here.carried)
            player.offer(placed.person or "", offered)
        elif isinstance(puzzle, Riddle):
            player.answer(placed.id)
        elif isinstance(puzzle, Scenery):
            player.search(puzzle)
        return placed.id in player.known.solved

    def _handle(self, treasure: str) -> bool:
        """For whatever waits until it has been grabbed."""
        is_done = treasure in self._player.known.grabbed
        return is_done or self._porter.bring([[treasure]], None)
