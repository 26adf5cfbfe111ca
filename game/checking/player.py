"""Plays a world with the real actions, and writes down each move."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from game.choosing import Menu
from game.dice import SeededDice, seed_stream
from game.exploring import actions, fighting, solving
from game.exploring.arrival import arrive
from game.exploring.belongings import treasure_ids
from game.exploring.events import Outcome
from game.exploring.explorer import Explorer
from game.exploring.routes import open_rooms
from game.exploring.scene import Scene
from game.world.model import Link, World
from game.world.puzzles import Scenery
from game.world.things import LINT_ID

WALKTHROUGH_SEED = 0


@dataclass(frozen=True)
class Move:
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
        self.met: dict[str, Scene] = {}
        """For each monster, the scene in which it was first taken on."""
        self.moves: list[Move] = []
        self.gave_up = False
        """Whether something was left undone that a longer search might have done."""
        self._seeds = seed_stream(WALKTHROUGH_SEED)
        self._lying_in: dict[str, dict[str, None]] = {}
        """For each treasure id, the rooms where it was last seen, as an ordered set."""
        self.scene = arrive(world, saved).scene
        for room in self.reachable_rooms():
            self._take_note(room)

    def reachable_rooms(self) -> list[str]:
        explorer = self.scene.explorer
        nearby = open_rooms(self.world, explorer, self.scene.room_id)
        return [room for room in nearby if room in explorer.visited]

    def go(self, link: Link) -> None:
        self.travel(link.room)
        number = [way.link for way in self.scene.ways].index(link) + 1
        typed = f"go {_named(self.scene.exit_menu, number)}"
        self._did(actions.go(self.scene, number), Move("go", (number,), typed))

    def travel(self, room: str) -> None:
        if room != self.scene.room_id:
            number = self.scene.explorer.rooms_in(self.world).index(room) + 1
            typed = f"travel [{number}] {self.world.rooms[room].name}"
            self._did(actions.travel(self.scene, number), Move("travel", (number,), typed))

    def swap(self, slot: int, place: int) -> None:
        scene = self.scene
        typed = f"swap {_named(scene.backpack_menu, slot)} for {_named(scene.ground_menu, place)}"
        self._lying_in[treasure_ids(scene.ground_places)[place - 1]].pop(scene.room_id)
        self._did(actions.swap(scene, slot, place), Move("swap", (slot, place), typed))

    def fight(self, monster: str) -> None:
        self.met.setdefault(monster, self.scene)
        number = list(self.scene.monsters).index(monster) + 1
        typed = f"fight {_named(self.scene.monster_menu, number)}\nyes"
        outcome = actions.fight(self.scene, number, "", SeededDice(self._seeds()))
        self._did(outcome, Move("fight", (number,), typed))

    def outwit(self, monster: str, treasure: str) -> None:
        self.met.setdefault(monster, self.scene)
        scene, slot = self.scene, self._slot_of(treasure)
        number = list(scene.monsters).index(monster) + 1
        typed = f"use {_named(scene.backpack_menu, slot)} on {_named(scene.monster_menu, number)}"
        self._did(fighting.try_on(scene, monster, slot), Move("try_on", (number, slot), typed))

    def search(self, scenery: Scenery) -> None:
        scene = self.scene
        number = len(scene.things) + scene.scenery.index(scenery) + 1
        typed = f"examine {_named(scene.examine_menu, number)}"
        self._did(solving.search(scene, scenery), Move("search", (number,), typed))

    def answer(self, riddle_id: str) -> None:
        riddles = self.scene.riddles
        number = [riddle.id for riddle in riddles].index(riddle_id) + 1
        said = riddles[number - 1].answers[0]
        typed = f"answer {said}" + (f"\n{number}" if len(riddles) > 1 else "")
        self._did(solving.answer(self.scene, number, said), Move("answer", (number,), typed))

    def offer(self, person: str, treasure: str) -> None:
        scene, slot = self.scene, self._slot_of(treasure)
        number = list(scene.people).index(person) + 1
        typed = f"give {_named(scene.backpack_menu, slot)} to {_named(scene.people_menu, number)}"
        self._did(solving.offer(scene, number, slot), Move("offer", (number, slot), typed))

    def _slot_of(self, treasure: str) -> int:
        return treasure_ids(self.scene.backpack_places).index(treasure) + 1

    def pack(self, wanted: Sequence[str], *, nothing_else: bool = False) -> None:
        """Fetches treasures that have been seen, and that fit the backpack together."""
        if nothing_else:
            self._shed_all_but(wanted)
        for treasure in wanted:
            if treasure in self.scene.carried:
                continue
            if not self.world.can_lift(self._load_with(treasure, wanted)):
                self._shed_all_but(wanted)
            if treasure not in self.scene.carried:
                self._fetch(
                    treasure, self._spare_slot(wanted, self.world.treasure(treasure).weight)
                )

    def _shed_all_but(self, wanted: Sequence[str]) -> None:
        # Each thing in the backpack was swapped for lint, so there is lint to swap back for.
        for slot in self._spare_slots(wanted):
            if self.scene.backpack_places[slot - 1]:
                self._fetch(LINT_ID, slot)

    def _fetch(self, treasure: str, slot: int) -> None:
        rooms = self._lying_in[treasure]
        if self.scene.room_id not in rooms:
            self.travel(next(reversed(rooms)))
        self.swap(slot, treasure_ids(self.scene.ground_places).index(treasure) + 1)

    def _spare_slots(self, wanted: Sequence[str]) -> list[int]:
        carried = treasure_ids(self.scene.backpack_places)
        kept = {carried.index(treasure) for treasure in wanted if treasure in carried}
        return [at + 1 for at in range(len(carried)) if at not in kept]

    def _spare_slot(self, wanted: Sequence[str], incoming: float) -> int:
        """Lint if the weight allows, and otherwise the heaviest thing that is not wanted."""
        scene, spare = self.scene, self._spare_slots(wanted)
        empty = [slot for slot in spare if scene.backpack_places[slot - 1] is None]
        if empty and self.world.can_lift(scene.load + incoming):
            return empty[0]
        return max(spare, key=lambda slot: scene.backpack[slot - 1].weight)

    def _load_with(self, treasure: str, wanted: Sequence[str]) -> float:
        weight = self.world.treasure(treasure).weight
        return (
            self.scene.load
            + weight
            - self.scene.backpack[self._spare_slot(wanted, weight) - 1].weight
        )

    def _did(self, outcome: Outcome, move: Move) -> None:
        self.scene = outcome.scene
        self.moves.append(move)
        self._take_note(self.scene.room_id)

    def _take_note(self, room: str) -> None:
        if self.scene.explorer.can_see_ground(room, self.world):
            for treasure in treasure_ids(self.scene.belongings.ground(room)):
                self._lying_in.setdefault(treasure, {})[room] = None

    @property
    def within_reach(self) -> set[str]:
        """The treasures that are carried, or known to lie where they can be fetched."""
        lying = {treasure for treasure, rooms in self._lying_in.items() if rooms}
        return (lying | self.scene.carried) - self._overlooking


def _named(menu: Menu, number: int) -> str:
    return f"[{number}] {menu.options[number - 1].name}"
