"""Plays a world with the real actions, and writes down each move."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from game.checking.ledger import Finds, Ledger, WakingRooms
from game.choosing import Menu
from game.dice import SeededDice, seed_stream
from game.exploring import actions, fighting, solving
from game.exploring.arrival import arrive
from game.exploring.belongings import treasure_ids
from game.exploring.events import Outcome
from game.exploring.explorer import Explorer
from game.exploring.gates import gates_on
from game.exploring.routes import open_rooms
from game.exploring.scene import Scene
from game.exploring.zones import Contents, Zone, Zones
from game.world.model import Link, World
from game.world.puzzles import Scenery
from game.world.things import LINT_ID

WALKTHROUGH_SEED = 0


class PlayedMove(Struct, frozen=True):
    action: str
    numbers: tuple[int, ...]
    typed: str
    """As the terminal game takes it."""


class Player:
    def __init__(
        self, world: World, saved: Explorer | None = None, overlooking: Collection[str] = ()
    ) -> None:
        """It never counts on the treasures that it is `overlooking`."""
        self.world = world
        self._overlooking = {LINT_ID, *overlooking}
        self.met: dict[str, Scene] | None = None
        """If it is given a dict: for each monster, the scene in which it was first taken on."""
        self.moves: list[PlayedMove] = []
        self.gave_up = False
        """Whether something was left undone that a longer search might have done."""
        self._seeds = seed_stream(WALKTHROUGH_SEED)
        self._lying_in: dict[str, dict[str, None]] = {}
        """For each treasure id, the rooms where it was last seen, as an ordered set."""
        self.finds = Finds(world, overlooking)
        self._awaiting_in = {link.key: link.room for link in world.awaiting_links}
        self.scene = arrive(world, saved).scene

    @property
    def scene(self) -> Scene:
        """The whole of it, which is slow to make in a large world. Prefer `here` and `known`."""
        return self._ledger.whole()

    @scene.setter
    def scene(self, scene: Scene) -> None:
        self._ledger = Ledger(scene)
        self.known = self._ledger.known
        """What has been done so far. It changes in place."""
        self.here = self._ledger.excerpt(scene.room_id)
        """The scene, which is true only of this room and the backpack."""
        self._numbers = {room: n for n, room in enumerate(scene.explorer.rooms_in(self.world), 1)}
        self.zones = Zones(self.world, self.known, [scene.room_id, self.world.start])
        self._contents: Contents | None = None
        self._waking = WakingRooms(self.zones, self.known)
        for room in self.reachable_rooms():
            self._take_note(scene, room)

    @property
    def contents(self) -> Contents:
        """Kept up to date from when it is first wanted, which without gates is never."""
        if not self._contents:
            self._contents = Contents(self.zones, self.scene, self.reachable_rooms())
        return self._contents

    def reachable_rooms(self) -> list[str]:
        nearby = open_rooms(self.world, self.known, self.here.room_id)
        return [room for room in nearby if room in self.known.visited]

    def can_walk_to(self, room: str) -> bool:
        """Through no gate. Travel may refuse a way that has one, so those are walked."""
        zone_of = self.zones.of_room
        ungated = self.zones.reached(zone_of[self.here.room_id], lambda link: not link.exit.gating)
        return room in zone_of and zone_of[room] in ungated

    def _walkable_zones(self) -> Iterator[Zone]:
        """With this backpack, and no swap on the way."""

        def admits(link: Link) -> bool:
            if plate := link.exit.held_by:  # It may be far away.
                self.here = self._ledger.excerpt(self.here.room_id, plate)
            gates = gates_on(link.exit, self.world, self.here.belongings)
            return all(gate.is_open for gate in gates)

        return self.zones.reached(self.zones.of_room[self.here.room_id], admits)

    def go(self, link: Link) -> None:
        self.travel(link.room)
        beyond = link.exit.to
        is_new = beyond not in self._numbers
        self._numbers.setdefault(beyond, len(self._numbers) + 1)
        # It takes the whole save to see that every room has been found.
        is_last = is_new and len(self._numbers) == len(self.world.rooms)
        scene = self.scene if is_last else self._ledger.excerpt(link.room, beyond)
        number = [way.link for way in scene.ways].index(link) + 1
        typed = f"go {_named(scene.exit_menu, number)}"
        self._did(scene, actions.go(scene, number), PlayedMove("go", (number,), typed))

    def travel(self, room: str) -> None:
        if room == self.here.room_id:
            return
        assert self.can_walk_to(room), f"No way without a gate leads to {room}."
        number = self._numbers[room]
        move = PlayedMove("travel", (number,), f"travel [{number}] {self.world.rooms[room].name}")
        scene = self._ledger.excerpt(self.here.room_id, room)
        self._did(scene, actions.walk_to(scene, room), move)

    def swap(self, slot: int, place: int) -> None:
        scene = self.here
        typed = f"swap {_named(scene.backpack_menu, slot)} for {_named(scene.ground_menu, place)}"
        self._lying_in[treasure_ids(scene.ground_places)[place - 1]].pop(scene.room_id)
        self._did(scene, actions.swap(scene, slot, place), PlayedMove("swap", (slot, place), typed))

    def fight(self, monster: str) -> None:
        self._meet(monster)
        waking_in = self._waking.room(self.here.room_id, self._walkable_zones())
        scene = self._ledger.excerpt_for_fight(self.here.room_id, waking_in)
        number = list(scene.monsters).index(monster) + 1
        typed = f"fight {_named(scene.monster_menu, number)}\nyes"
        outcome = actions.fight(scene, number, "", SeededDice(self._seeds()))
        self._did(scene, outcome, PlayedMove("fight", (number,), typed))

    def outwit(self, monster: str, treasure: str) -> None:
        self._meet(monster)
        scene, slot = self.here, self._slot_of(treasure)
        number = list(scene.monsters).index(monster) + 1
        typed = f"use {_named(scene.backpack_menu, slot)} on {_named(scene.monster_menu, number)}"
        move = PlayedMove("try_on", (number, slot), typed)
        self._did(scene, fighting.try_on(scene, monster, slot), move)

    def _meet(self, monster: str) -> None:
        if self.met is not None and monster not in self.met:
            self.met[monster] = self.scene

    def search(self, scenery: Scenery) -> None:
        scene = self.here
        number = len(scene.things) + scene.scenery.index(scenery) + 1
        typed = f"examine {_named(scene.examine_menu, number)}"
        self._did(scene, solving.search(scene, scenery), PlayedMove("search", (number,), typed))

    def answer(self, riddle_id: str) -> None:
        scene, riddles = self.here, self.here.riddles
        number = [riddle.id for riddle in riddles].index(riddle_id) + 1
        said = riddles[number - 1].answers[0]
        typed = f"answer {said}" + (f"\n{number}" if len(riddles) > 1 else "")
        self._did(
            scene, solving.answer(scene, number, said), PlayedMove("answer", (number,), typed)
        )

    def offer(self, person: str, treasure: str) -> None:
        scene, slot = self.here, self._slot_of(treasure)
        number = list(scene.people).index(person) + 1
        typed = f"give {_named(scene.backpack_menu, slot)} to {_named(scene.people_menu, number)}"
        self._did(
            scene, solving.offer(scene, number, slot), PlayedMove("offer", (number, slot), typed)
        )

    def _slot_of(self, treasure: str) -> int:
        return treasure_ids(self.here.backpack_places).index(treasure) + 1

    def pack(self, wanted: Sequence[str], *, nothing_else: bool = False) -> None:
        """Fetches treasures that have been seen, and that fit the backpack together."""
        if nothing_else:
            self._shed_all_but(wanted)
        for treasure in wanted:
            if treasure in self.here.carried:
                continue
            if not self.world.can_lift(self._load_with(treasure, wanted)):
                self._shed_all_but(wanted)
            if treasure not in self.here.carried:
                self._fetch(
                    treasure, self._spare_slot(wanted, self.world.treasure(treasure).weight)
                )

    def _shed_all_but(self, wanted: Sequence[str]) -> None:
        # Each thing in the backpack was swapped for lint, so there is lint to swap back for.
        for slot in self._spare_slots(wanted):
            if self.here.backpack_places[slot - 1]:
                self._fetch(LINT_ID, slot)

    def _fetch(self, treasure: str, slot: int) -> None:
        rooms = self._lying_in[treasure]
        if self.here.room_id not in rooms:
            self.travel(next(reversed(rooms)))
        self.swap(slot, treasure_ids(self.here.ground_places).index(treasure) + 1)

    def _spare_slots(self, wanted: Sequence[str]) -> list[int]:
        carried = treasure_ids(self.here.backpack_places)
        kept = {carried.index(treasure) for treasure in wanted if treasure in carried}
        return [at + 1 for at in range(len(carried)) if at not in kept]

    def _spare_slot(self, wanted: Sequence[str], incoming: float) -> int:
        """Lint if the weight allows, and otherwise the heaviest thing that is not wanted."""
        scene, spare = self.here, self._spare_slots(wanted)
        empty = [slot for slot in spare if scene.backpack_places[slot - 1] is None]
        if empty and self.world.can_lift(scene.load + incoming):
            return empty[0]
        return max(spare, key=lambda slot: scene.backpack[slot - 1].weight)

    def _load_with(self, treasure: str, wanted: Sequence[str]) -> float:
        weight = self.world.treasure(treasure).weight
        return (
            self.here.load
            + weight
            - self.here.backpack[self._spare_slot(wanted, weight) - 1].weight
        )

    def _did(self, before: Scene, outcome: Outcome, move: PlayedMove) -> None:
        after = outcome.scene
        self._ledger.write_back(before.explorer, after.explorer)
        was_whole = before.world is self.world
        self.here = self._ledger.excerpt(after.room_id) if was_whole else after
        self.moves.append(move)
        self._take_note(after, after.room_id)
        self._survey(before, after)

    def _survey(self, before: Scene, after: Scene) -> None:
        # Only an exit that awaits something can be opened from afar.
        opened = sorted(self._awaiting_in.keys() & (after.explorer.opened - before.explorer.opened))
        rooms = [before.room_id, after.room_id, *map(self._awaiting_in.__getitem__, opened)]
        rezoned = self.zones.survey(self.known, filter(self.zones.of_room.__contains__, rooms))
        if self._contents:
            self._contents.rezone(rezoned)
            self._contents.note(after)

    def _take_note(self, scene: Scene, room: str) -> None:
        self.finds.add(scene.carried)
        if scene.explorer.can_see_ground(room, self.world):
            lying = treasure_ids(scene.belongings.ground(room))
            self.finds.add(lying)
            for treasure in lying:
                self._lying_in.setdefault(treasure, {})[room] = None

    def can_reach(self, treasure: str) -> bool:
        """Whether it is carried, or known to lie where it can be fetched."""
        is_about = bool(self._lying_in.get(treasure)) or treasure in self.here.carried
        return is_about and treasure not in self._overlooking


def _named(menu: Menu, number: int) -> str:
    return f"[{number}] {menu.options[number - 1].name}"
