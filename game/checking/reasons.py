"""Explains what a finished playthrough could not reach."""

from collections.abc import Callable, Container, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import asdict

from game.checking.packing import LEAST_FAIR_CHANCE, best_gear, can_carry
from game.checking.player import Player
from game.checking.porters import MOST_STATES
from game.exploring.routes import spread
from game.fights.odds import percent
from game.language.notation import pounds
from game.words import capitalised, counted, listed
from game.world.model import Link, World
from game.world.puzzles import Milestone, PlacedPuzzle, Riddle, Scenery, Trade
from game.world.rooms import Exit
from game.world.tables import KeyPath
from game.world.things import LINT_ID

MOST_ROOMS_NAMED = 10

_TOO_LARGE = (
    f"a search of {MOST_STATES:,} states neither found a way nor ruled one out. "
    "Let it depend on fewer gates and treasures, or give it a way round."
)


class Naming(Struct, frozen=True):
    """What a problem calls things: ids for whoever edits the files, names for everybody else."""

    world: World
    by_name: bool

    def room(self, room_id: str) -> str:
        return self.world.rooms[room_id].name if self.by_name else room_id

    def treasure(self, treasure_id: str) -> str:
        return self.world.treasure(treasure_id).name if self.by_name else treasure_id

    def monster(self, monster_id: str) -> str:
        return self.world.monsters[monster_id].title if self.by_name else monster_id

    def milestone(self, milestone: Milestone) -> str:
        """As in "visited hall and solved password"."""
        names: dict[str, Callable[[str], str]] = dict.fromkeys(
            ("visited", "lit", "pressed"), self.room
        )
        names |= {"grabbed": self.treasure, "seen": self.treasure, "beaten": self.monster}
        keys = asdict(milestone).items()
        parts = [f"{key} {names[key](value)}" for key, value in keys if key in names and value]
        parts += [f"solved {puzzle}" for puzzle in milestone.solved]
        parts += ["the ending"] * milestone.finished + ["the second ending"] * milestone.sequel
        either = " or ".join(map(self.milestone, milestone.either))
        return " and ".join(filter(None, [*parts, either]))


def out_of_reach(end: Player, *, by_name: bool = False) -> Iterator[tuple[KeyPath, str]]:
    world, visited = end.world, end.scene.explorer.visited
    call = Naming(world, by_name)
    explained: set[str] = set()
    for room in visited:
        for link in world.links[room]:
            if link.exit.to not in visited:
                beyond = _beyond(world, link.exit.to, visited)
                explained.update(beyond)
                named = _some(list(map(call.room, beyond)))
                yield (
                    ("rooms", room, "exits", link.position),
                    f"the way to {named} is too large to prove: {_TOO_LARGE}"
                    if end.gave_up
                    else f"{named} cannot be reached: {_why_shut(end, link, beyond, call)}",
                )
    start = call.room(world.start)
    for room in world.rooms:
        if room not in visited and room not in explained:
            yield ("rooms", room), f"cannot be reached: no exits lead to it from {start}."
    explorer = end.scene.explorer
    for name, placed in world.puzzles.items():
        if placed.room in visited and name not in explorer.solved:
            why = f"it is too large to prove: {_TOO_LARGE}" if end.gave_up else None
            yield placed.path, f"it cannot be solved: {why or _why_unsolved(end, placed, call)}"
    is_on_sequel = world.sequel and world.ending_key in explorer.finished
    key, ending = ("sequel", world.sequel_key) if is_on_sequel else ("goal", world.ending_key)
    if (goal := end.scene.goal) and goal.room in visited and ending not in explorer.finished:
        if end.gave_up:
            yield (key, "needs"), f"the {key} is too large to prove: {_TOO_LARGE}"
        elif not explorer.is_between(goal.after, None, world):
            yield (key, "after"), f"the {key} cannot be met: {_never(goal.after, call)}"
        else:
            why = _why_not_carried(end, goal.needs, [], call)
            yield (key, "needs"), f"the {key} cannot be met: {why}"


def _why_unsolved(end: Player, placed: PlacedPuzzle, call: Naming) -> str:
    world, explorer, puzzle = end.world, end.scene.explorer, placed.puzzle
    if isinstance(puzzle, Riddle) and not explorer.is_between(puzzle.source, None, world):
        return f"its answer cannot be found first. {capitalised(_never(puzzle.source, call))}"
    for after in (puzzle.after, world.people[placed.person].after if placed.person else None):
        if not explorer.is_between(after, None, world):
            return _never(after, call)
    if not explorer.can_see_ground(placed.room, world):
        return "the room is dark, and no light can be brought to it."
    if isinstance(puzzle, Trade):
        return _why_not_carried(end, puzzle.wants[:1], [], call)
    if isinstance(puzzle, Scenery) and not can_carry(end, puzzle.needs):
        return _why_not_carried(end, puzzle.needs, [], call)
    return "what it needs cannot be brought there through the gates."


def _never(milestone: Milestone | None, call: Naming) -> str:
    return f"it waits for {call.milestone(milestone)}, which never comes." if milestone else ""


def _beyond(world: World, first: str, visited: Container[str]) -> list[str]:
    """The unreached rooms that lie past a room, whatever stands between them."""

    def onward(room: str) -> Iterator[str]:
        return (door.to for door in world.rooms[room].exits if door.to not in visited)

    return list(spread([first], onward))


def _some(rooms: Sequence[str]) -> str:
    unnamed = len(rooms) - MOST_ROOMS_NAMED
    return listed([*rooms[:MOST_ROOMS_NAMED], f"{unnamed} more"] if unnamed > 0 else rooms)


def _why_shut(end: Player, link: Link, beyond: Sequence[str], call: Naming) -> str:
    explorer, door = end.scene.explorer, link.exit
    if explorer.awaits(link):
        return _never(door.awaits, call)
    if not explorer.has_revealed(link):
        plate = end.world.rooms[link.room].plate
        if door.hidden == "plate" and plate and explorer.can_see_ground(link.room, end.world):
            return f"the plate needs {pounds(plate.weight)}, and nothing that heavy can be brought."
        return "the room is dark, and no light can be brought to it."
    if door.guard and not explorer.has_cleared(link):
        return f"{_too_hard(end, door.guard, call)}."
    needs = door.needs if door.each_time or not explorer.has_unlocked(link, end.world) else []
    if door.gating and can_carry(end, needs):
        return f"no moves get anybody to it {_passing(end.world, door, needs, call)}."
    return _why_not_carried(end, needs, beyond, call)


def _passing(world: World, door: Exit, needs: Sequence[str], call: Naming) -> str:
    terms = [f"with {listed(list(map(call.treasure, needs)))}"] if needs else []
    if door.forbids:
        terms.append(f"without {listed(list(map(call.treasure, door.forbids)), 'or')}")
    if door.max_load is not None:
        terms.append(f"carrying at most {pounds(door.max_load)}")
    if door.held_by:
        weight = pounds(world.live_plates[door.held_by].weight)
        terms.append(f"while {weight} is on the plate in {call.room(door.held_by)}")
    return listed(terms)


def _too_hard(end: Player, monster: str, call: Naming) -> str:
    needs = [way.needs for way in end.world.monsters[monster].ways_past]
    ways = listed([listed(list(map(call.treasure, each))) for each in needs], "or")
    past = f"the way past needs {ways}, which cannot be brought there, and " if ways else ""
    return past + _too_strong(end, monster, call)


def _too_strong(end: Player, monster: str, call: Naming) -> str:
    _, chance = best_gear(end, end.world.monsters[monster])
    if chance >= LEAST_FAIR_CHANCE:
        return f"no gear that is good enough against {call.monster(monster)} gets through the gates"
    return (
        f"the best gear to be had beats {call.monster(monster)} {percent(chance)} of the time, "
        f"and {percent(LEAST_FAIR_CHANCE)} is the least that is fair"
    )


def _why_not_carried(end: Player, needs: Sequence[str], beyond: Sequence[str], call: Naming) -> str:
    world, distinct = end.world, list(dict.fromkeys(needs))
    for need in distinct:
        if need != LINT_ID and not end.can_reach(need):
            return f"it needs {call.treasure(need)}, {_why_unseen(end, need, beyond, call)}."
    slots, needed = len(end.scene.backpack_places), listed(list(map(call.treasure, distinct)))
    if len(distinct) > slots:
        return f"it needs {needed} at once, and the backpack has {counted(slots, 'slot')}."
    if can_carry(end, distinct):
        return f"it needs {needed}, which no moves can bring there through the gates."
    weight = sum(world.treasure(need).weight for need in distinct)
    return (
        f"it needs {needed}, too heavy to lift at {pounds(weight)} "
        f"when the limit is {pounds(world.weight_limit or 0)}."
    )


def _why_unseen(end: Player, need: str, beyond: Sequence[str], call: Naming) -> str:
    piece = next((p for p in end.world.pieces.values() if p.treasure == need), None)
    if piece is None:
        return "which lies in no room and is no monster's loot"
    room = call.room(piece.room)
    if piece.room in beyond:
        return f"which is in {room}, behind its own door"
    if piece.room not in end.scene.explorer.visited:
        return f"which is in {room}, and that cannot be reached either"
    if piece.puzzle and piece.puzzle not in end.scene.explorer.solved:
        return f"which comes of a puzzle in {room} that cannot be solved first"
    if piece.monster and piece.monster not in end.scene.explorer.beaten:
        return f"which is loot, but {_too_hard(end, piece.monster, call)}"
    return f"which is in {room}, where it is dark and no light can be brought"
