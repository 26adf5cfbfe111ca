"""How far an explorer has got, and the score that it earns, and where the rest is to be found."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from game.exploring.routes import crossed_gates, rooms_without_secrets
from game.exploring.scene import Scene
from game.language.speech import say, to_say
from game.world.model import Link

POINTS = {
    # Translators: this and the next four stand between a bar and a count. Up to 20 letters.
    to_say("Rooms found"): 5,
    to_say("Treasures seen"): 1,
    to_say("Monsters beaten"): 10,
    to_say("Puzzles solved"): 10,
    to_say("Secrets found"): 25,
}
POINTS_FOR_FINISHING = 100


class Tally(Struct, frozen=True):
    name: str
    """Its key in `POINTS`."""
    done: int
    total: int

    @property
    def label(self) -> str:
        return say(self.name)


class Progress(Struct, frozen=True):
    tallies: tuple[Tally, ...]
    """Only the kinds that this world has."""
    finished: bool
    sequel_finished: bool | None
    """None in a world that has no sequel."""

    @property
    def is_over(self) -> bool:
        """Whether no ending is left to reach."""
        return self.finished and self.sequel_finished is not False

    @property
    def score(self) -> int:
        earned = sum(POINTS[tally.name] * tally.done for tally in self.tallies)
        return earned + POINTS_FOR_FINISHING * (self.finished + bool(self.sequel_finished))

    @property
    def best_score(self) -> int:
        offered = sum(POINTS[tally.name] * tally.total for tally in self.tallies)
        return offered + POINTS_FOR_FINISHING * (1 if self.sequel_finished is None else 2)


class LeftInRegion(NamedTuple):
    region: str | None
    room: str
    """The first that was found there."""
    rooms: int
    treasures: int
    monsters: int
    puzzles: int


class Remainder(NamedTuple):
    """What is still to do. Nothing that is in a secret place, or behind one, is given a region."""

    regions: list[LeftInRegion]
    """The known ones that hold something, in the order found."""
    unfound_regions: int
    secrets: int


class _Mark(NamedTuple):
    """One thing that scores."""

    rooms: Sequence[str]
    """Any of which will do."""
    is_done: bool


def progress(scene: Scene) -> Progress:
    world, finished = scene.world, scene.explorer.finished
    tallies = (
        Tally(name, sum(mark.is_done for mark in marks), len(marks))
        for name, marks in zip(POINTS, _marks(scene), strict=True)
    )
    sequel = world.sequel_key in finished if world.sequel else None
    return Progress(tuple(t for t in tallies if t.total), world.ending_key in finished, sequel)


def remainder(scene: Scene) -> Remainder:
    world, known = scene.world, scene.explorer.rooms_in(scene.world)
    in_the_open = rooms_without_secrets(world, known)

    def by_region(marks: list[_Mark]) -> Counter[str | None]:
        places = (
            next(filter(in_the_open.__contains__, m.rooms), None) for m in marks if not m.is_done
        )
        return Counter(world.rooms[room].region for room in places if room)

    *plain, secrets = _marks(scene)
    counts = list(map(by_region, plain))
    holding = {region for count in counts for region in count}
    first_found: dict[str | None, str] = {}
    for room in known:
        first_found.setdefault(world.rooms[room].region, room)
    return Remainder(
        [
            LeftInRegion(region, room, *(count[region] for count in counts))
            for region, room in first_found.items()
            if region in holding
        ],
        len(holding.difference(first_found)),
        sum(not mark.is_done for mark in secrets),
    )


def _marks(scene: Scene) -> tuple[list[_Mark], ...]:
    """In the order of POINTS."""
    world, explorer = scene.world, scene.explorer
    rooms = world.rooms.items()
    homes: dict[str, list[str]] = {}
    for piece in world.pieces.values():
        homes.setdefault(piece.treasure, []).append(piece.room)
    return (
        [_Mark([name], name in explorer.visited) for name in world.rooms],
        [_Mark(places, name in explorer.seen) for name, places in homes.items()],
        [_Mark([at], name in explorer.beaten) for at, room in rooms for name in room.monsters],
        _puzzles(scene),
        [_Mark([name], name in explorer.visited) for name, room in rooms if room.secret],
    )


def _puzzles(scene: Scene) -> list[_Mark]:
    world, explorer, crossed = scene.world, scene.explorer, crossed_gates(scene)

    def door(link: Link, is_done: bool) -> _Mark:
        """The door to a secret is part of the secret."""
        return _Mark([link.exit.to if world.rooms[link.exit.to].secret else link.room], is_done)

    # The two sides of one door are one puzzle.
    locks = {
        min(link.key, link.other_side or link.key): link
        for links in world.links.values()
        for link in links
        if link.exit.lock
    }
    # So are the two sides of a gate and the plate that holds it. The first crossing solves it.
    gates = {link.gate: link for link in reversed(world.gated_links) if not link.exit.lock}
    return [
        *(door(link, explorer.has_unlocked(link, world)) for link in locks.values()),
        *(door(link, gate in crossed) for gate, link in gates.items()),
        *(_Mark([each.room], name in explorer.solved) for name, each in world.puzzles.items()),
        *(_Mark([room], room in explorer.plates_pressed) for room in world.latching_plates),
        *(
            _Mark([room], room in explorer.rooms_lit)
            for room in filter(world.starts_dark, world.rooms)
        ),
    ]
