"""What an explorer sees: the room, who and what is in it, the backpack and the exits."""

import zlib
from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from game.choosing import Alias, Candidate, Keyword, Menu, also_called, with_its_sources
from game.exploring.belongings import Belongings, Places, treasure_ids
from game.exploring.explorer import Explorer
from game.exploring.gates import Gate, as_known, gates_on, is_held_down
from game.language.notation import pounds
from game.language.retelling import source_of
from game.language.speech import say, say_as, to_say, to_say_as
from game.vocabulary import BACK, START
from game.world.model import Goal, Link, World
from game.world.puzzles import Riddle, Scenery, Solvable, Trade
from game.world.rooms import Later, Lurker, Plate
from game.world.things import Monster, Person, Treasure

Thing = Treasure | Person | Monster

_NO_WAY_BACK = to_say("There is nowhere to go back to yet.")
_OBSTACLES = {
    # Translators: said of an exit that a monster stands before.
    "guarded": to_say_as("exit", "guarded"),
    "locked": to_say_as("exit", "locked"),
    "blocked": to_say_as("exit", "blocked"),
}


class Way(Struct, frozen=True):
    """An exit as this explorer knows it."""

    link: Link
    name: str
    taken: bool
    guard: Monster | None
    lacks: tuple[Treasure, ...]
    """What would have to be carried as well, to pass."""
    unlocks: bool
    """Whether passing would open a lock."""
    gates: tuple[Gate, ...]
    awaits: bool
    """Whether it is shut until something happens."""

    @property
    def is_blocked(self) -> bool:
        """Whether a gate would turn the explorer back."""
        return any(gate.problem for gate in self.gates)

    @property
    def problem(self) -> str:
        """Why its gates would turn the explorer back."""
        return " ".join(gate.problem for gate in self.gates if gate.problem)

    @property
    def obstacle(self) -> str:
        """A key, which is the same in every language."""
        if self.guard:
            return "guarded"
        is_locked = self.lacks or self.awaits
        return "locked" if is_locked else "blocked" if self.is_blocked else ""

    @property
    def obstacle_label(self) -> str:
        return say_as(*_OBSTACLES[obstacle]) if (obstacle := self.obstacle) else ""

    @property
    def detail(self) -> str:
        """As in "locked", "at most 2.0 lbs" or "blocked: only with the boat"."""
        return ": ".join(filter(None, (self.obstacle_label, self.rules)))

    @property
    def rules(self) -> str:
        return "; ".join(gate.rule for gate in self.gates)


class Scene:
    """The `look` and `inventory` actions: a read-only view that every other action starts from."""

    def __init__(self, world: World, explorer: Explorer) -> None:
        self.world = world
        self.explorer = explorer
        self.room_id = explorer.room_in(world)
        self.room = world.rooms[self.room_id]
        self.belongings = Belongings(world, explorer)
        self.backpack_places = self.belongings.backpack
        self.in_darkness = not explorer.can_see_ground(self.room_id, world)
        self.ground_places = [] if self.in_darkness else self.belongings.ground(self.room_id)

    @cached_property
    def backpack(self) -> list[Treasure]:
        return self._treasures(self.backpack_places)

    @cached_property
    def ground(self) -> list[Treasure]:
        return self._treasures(self.ground_places)

    @cached_property
    def carried(self) -> set[str]:
        return set(treasure_ids(self.backpack_places))

    @cached_property
    def people(self) -> dict[str, Person]:
        listed = ((name, self.world.people[name]) for name in self.room.people)
        is_between = self.explorer.is_between
        return {name: p for name, p in listed if is_between(p.after, p.until, self.world)}

    @cached_property
    def scenery(self) -> list[Scenery]:
        """Of several with one name, the last that is due."""
        due = {
            source_of(each.name): each
            for each in self.room.scenery
            if each.id or self.explorer.is_between(each.after, None, self.world)
        }
        return [] if self.in_darkness else list(due.values())

    @cached_property
    def riddles(self) -> list[Riddle]:
        return list(filter(self.is_waiting, self.room.riddles))

    def trades_of(self, person: Person) -> list[Trade]:
        return list(filter(self.is_waiting, person.trades))

    def is_waiting(self, puzzle: Solvable) -> bool:
        """Whether it can be solved now, and has not been."""
        is_due = self.explorer.is_between(puzzle.after, None, self.world)
        return is_due and puzzle.id not in self.explorer.solved

    def riddle_behind(self, way: Way) -> int | None:
        """The number of a riddle here that the exit is waiting for."""
        awaited = way.link.exit.awaits if way.awaits and not way.guard else None
        ids = [name for each in awaited.parts for name in each.solved] if awaited else []
        return next((n for n, riddle in enumerate(self.riddles, 1) if riddle.id in ids), None)

    @property
    def later(self) -> Later | None:
        """What the room has become, if it has changed."""
        passed = (
            e for e in reversed(self.room.later) if self.explorer.has_passed(e.after, self.world)
        )
        return next(passed, None)

    @property
    def lurker(self) -> Lurker | None:
        """What is closing in, if this is its region and there is no light."""
        room = self.room
        lurker = self.world.regions[room.region].lurker if room.dark and room.region else None
        is_about = lurker and self.explorer.is_between(None, lurker.until, self.world)
        return lurker if is_about and not self.has_light else None

    @property
    def goal(self) -> Goal | None:
        """The one to aim for now, or else the last."""
        world = self.world
        return (
            world.sequel
            if world.sequel and world.ending_key in self.explorer.finished
            else world.goal
        )

    @cached_property
    def monsters(self) -> dict[str, Monster]:
        standing = (name for name in self.room.monsters if name not in self.explorer.beaten)
        return {name: self.world.monsters[name] for name in standing}

    @property
    def waiting_plate(self) -> Plate | None:
        """The room's plate, while it wants a weight."""
        if self.room_id in self.world.live_plates:
            pressed = is_held_down(self.room_id, self.world, self.belongings)
        else:
            pressed = self.room_id in self.explorer.plates_pressed
        return None if pressed or self.in_darkness else self.room.plate

    @property
    def live_plate(self) -> Plate | None:
        """The room's plate, if it holds a gate. It is held down unless it is also waiting."""
        return None if self.in_darkness else self.world.live_plates.get(self.room_id)

    @property
    def plate(self) -> Plate | None:
        """The plate on show."""
        return self.live_plate or self.waiting_plate

    @property
    def has_light(self) -> bool:
        """A light shines from the ground too, so putting one down can always be undone."""
        lying = self._treasures(self.belongings.ground(self.room_id))
        return any(treasure.light for treasure in (*self.backpack, *lying))

    @property
    def load(self) -> float:
        return sum(treasure.weight for treasure in self.backpack)

    @cached_property
    def ways(self) -> list[Way]:
        return list(map(self.way, self._links))

    @property
    def _links(self) -> Iterator[Link]:
        return filter(self.explorer.has_revealed, self.world.links[self.room_id])

    def way_numbered(self, number: int) -> Way:
        """The menu is made only to refuse a number that it lacks."""
        ways = self.ways
        return ways[number - 1 if 1 <= number <= len(ways) else self.exit_menu.index(number)]

    @cached_property
    def things(self) -> list[Thing]:
        """What can be examined. The ground comes first, and so keeps its numbers."""
        return [*self.ground, *self.people.values(), *self.monsters.values(), *self.backpack]

    @cached_property
    def backpack_menu(self) -> Menu:
        options = self._treasure_options(self.backpack_places)
        # Translators: {wanted} is what was typed, in quotation marks, or is like "number 7".
        absent = to_say("There is no {wanted} in your backpack.")
        return Menu(options, absent, say("Your backpack is missing."), of_things=True)

    @cached_property
    def ground_menu(self) -> Menu:
        bare = say("There is nothing on the ground to swap with.")
        unlit = say("It is too dark to find the ground. Come back with a light.")
        options = self._treasure_options(self.ground_places, self.plate.place if self.plate else 0)
        # Translators: {wanted} is what was typed, in quotation marks, or is like "number 7".
        absent = to_say("There is no {wanted} on the ground.")
        return Menu(options, absent, unlit if self.in_darkness else bare, of_things=True)

    @cached_property
    def exit_menu(self) -> Menu:
        options = tuple(
            Candidate(way.name, way.link.key, way.detail, also_called(way.link.exit.description))
            for way in self.ways
        )
        # Translators: {wanted} is what was typed, in quotation marks, or is like "number 7".
        absent = to_say("There is no {wanted} among the exits.")
        return Menu(options, absent, say("There is no way out of here."), (self._way_back(),))

    @cached_property
    def people_menu(self) -> Menu:
        options = tuple(Candidate(p.name, f"person {name}") for name, p in self.people.items())
        # Translators: {wanted} is what was typed, in quotation marks, or is like "number 7".
        absent = to_say("There is no {wanted} here to talk to.")
        return Menu(options, absent, say("There is nobody here to talk to."), of_things=True)

    @cached_property
    def monster_menu(self) -> Menu:
        options = tuple(
            Candidate(m.title, f"monster {name}", aliases=also_called(m.name))
            for name, m in self.monsters.items()
        )
        # Translators: {wanted} is what was typed, in quotation marks, or is like "number 7".
        absent = to_say("There is no {wanted} here to fight.")
        return Menu(options, absent, say("There is nothing here to fight."), of_things=True)

    @cached_property
    def thing_menu(self) -> Menu:
        menus = (self.ground_menu, self.people_menu, self.monster_menu, self.backpack_menu)
        # Translators: {wanted} is what was typed, in quotation marks, or is like "number 7".
        absent = to_say("There is no {wanted} here or in your backpack.")
        options = tuple(option for menu in menus for option in menu.options)
        return Menu(options, absent, "", of_things=True)

    @cached_property
    def examine_menu(self) -> Menu:
        """The things, and then the scenery, which gives way to a thing of the same name."""
        scenery = (
            Candidate(
                s.name,
                f"scenery {source_of(s.name)}",
                aliases=with_its_sources(s.also),
                yields=True,
            )
            for s in self.scenery
        )
        return replace(self.thing_menu, options=(*self.thing_menu.options, *scenery))

    @cached_property
    def riddle_menu(self) -> Menu:
        options = tuple(Candidate(riddle.name, f"riddle {riddle.id}") for riddle in self.riddles)
        # Translators: {wanted} is what was typed, in quotation marks, or is like "number 7".
        absent = to_say("There is no {wanted} here that asks a riddle.")
        return Menu(options, absent, say("Nothing here is waiting for an answer."))

    @cached_property
    def travel_menu(self) -> Menu:
        """Rooms in the order found. One can also be named by something that lies in it."""
        rooms = self.explorer.rooms_in(self.world)
        numbers: dict[str | None, int] = {room: n for n, room in enumerate(rooms, 1)}
        keywords = (
            Keyword(START, numbers.get(self.world.start), say("You have not been to the start.")),
            Keyword(BACK, numbers.get(self.explorer.room_before(self.world)), say(_NO_WAY_BACK)),
        )
        options = tuple(map(self._room_option, rooms))
        # Translators: {wanted} is what was typed, in quotation marks, or is like "number 7".
        absent = to_say("There is no {wanted} among the rooms you know.")
        return Menu(options, absent, say("You know no rooms yet."), keywords)

    def lying_in(self, room: str) -> list[str]:
        """The names of the treasures that the explorer knows to be in a room."""
        return list(dict.fromkeys(treasure.name for treasure in self._lying_in(room)))

    @cached_property
    def stamp(self) -> int:
        """Changes whenever a number on any list could have come to mean something else."""
        lists = (
            [str(self.explorer.turn), self.room_id],
            treasure_ids(self.backpack_places),
            treasure_ids(self.ground_places),
            [link.key for link in self._links],
            self.people,
            self.monsters,
            self.explorer.rooms_in(self.world),
        )
        return zlib.crc32("\n".join(map(" ".join, lists)).encode())

    def way(self, link: Link) -> Way:
        """Any room's exit, as it would be found with this backpack."""
        world, explorer, door = self.world, self.explorer, link.exit
        taken = link.key in explorer.exits_taken
        destination = world.rooms[door.to].name
        needs = [] if explorer.has_unlocked(link, world) else door.needs
        is_guarded = not taken and door.guard not in explorer.beaten
        gates = gates_on(door, world, self.belongings)
        if gates and world.discreet_gates:
            gates = tuple(as_known(gates, world, explorer))
        return Way(
            link,
            destination if taken else door.description or destination,
            taken,
            world.monsters[door.guard] if door.guard and is_guarded else None,
            tuple(world.treasure(need) for need in needs if need not in self.carried),
            unlocks=bool(needs),
            gates=gates,
            awaits=explorer.awaits(link),
        )

    def _way_back(self) -> Keyword:
        before = self.explorer.room_before(self.world)
        if before is None:
            return Keyword(BACK, None, say(_NO_WAY_BACK))
        leading = [n for n, way in enumerate(self.ways, 1) if way.link.exit.to == before]
        if leading:
            return Keyword(BACK, min(leading, key=lambda n: bool(self.ways[n - 1].obstacle)))
        # Translators: "back" is typed, so give the first word of your list "typed: back".
        no_exit = to_say("You came from {room}, and no exit here leads there. Use /travel back.")
        return Keyword(BACK, None, say(no_exit, room=self.world.rooms[before].name))

    def _room_option(self, room: str) -> Candidate:
        lying = self._lying_in(room)
        aliases = tuple(
            # Translators: in brackets after a room's name, to say why it is offered.
            Alias(text, say("where you saw {thing}", thing=treasure.name))
            for treasure in lying
            for text in filter(None, (treasure.name, treasure.short_name))
        )
        return Candidate(self.world.rooms[room].name, room, aliases=aliases)

    def _lying_in(self, room: str) -> list[Treasure]:
        if not self.explorer.can_see_ground(room, self.world):
            return []
        kinds = dict.fromkeys(piece.treasure for piece in self.belongings.ground(room) if piece)
        return [self.world.treasure(kind) for kind in kinds]

    def _treasures(self, places: Places) -> list[Treasure]:
        return [self.world.treasure(name) for name in treasure_ids(places)]

    def _treasure_options(self, places: Places, plate: int = 0) -> tuple[Candidate, ...]:
        treasures = ((name, self.world.treasure(name)) for name in treasure_ids(places))
        return tuple(
            Candidate(
                t.name, name, pounds(t.weight), also_called(t.short_name), stands_apart=n == plate
            )
            for n, (name, t) in enumerate(treasures, 1)
        )
