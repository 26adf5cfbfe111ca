"""How far an explorer has got, and the score that it earns."""

from dataclasses import dataclass

from game.exploring.scene import Scene

POINTS = {
    "Rooms found": 5,
    "Treasures seen": 1,
    "Monsters beaten": 10,
    "Puzzles solved": 10,
    "Secrets found": 25,
}
POINTS_FOR_FINISHING = 100


@dataclass(frozen=True)
class Tally:
    name: str
    done: int
    total: int


@dataclass(frozen=True)
class Progress:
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


def progress(scene: Scene) -> Progress:
    world, explorer = scene.world, scene.explorer
    rooms = world.rooms.items()
    # The two sides of one door are one puzzle.
    locks = {
        min(link.key, link.other_side or link.key): link
        for links in world.links.values()
        for link in links
        if link.exit.lock
    }
    # So are the two sides of a gate and the plate that holds it. The first crossing solves it.
    gates: dict[object, bool] = {}
    for link in (link for link in world.gated_links if not link.exit.lock):
        gates[link.gate] = gates.get(link.gate, False) or link.key in explorer.exits_taken
    marks = (
        [room_id in explorer.visited for room_id in world.rooms],
        [name in explorer.seen for name in {piece.treasure for piece in world.pieces.values()}],
        [name in explorer.beaten for _, room in rooms for name in room.monsters],
        [explorer.has_unlocked(link, world) for link in locks.values()]
        + list(gates.values())
        + [name in explorer.solved for name in world.puzzles]
        + [room_id in explorer.plates_pressed for room_id in world.latching_plates]
        + [room_id in explorer.rooms_lit for room_id in world.rooms if world.starts_dark(room_id)],
        [room_id in explorer.visited for room_id, room in rooms if room.secret],
    )
    tallies = (Tally(name, sum(done), len(done)) for name, done in zip(POINTS, marks, strict=True))
    sequel = world.sequel_key in explorer.finished if world.sequel else None
    return Progress(tuple(t for t in tallies if t.total), world.title in explorer.finished, sequel)
