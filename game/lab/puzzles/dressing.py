"""Chooses a dungeon's names, fictions and title."""

from collections.abc import Sequence
from random import Random
from string import capwords

from msgspec.structs import replace

from game.daily.dungeon import PRIZE, Dungeon, Forbids, Gate, HeldBy, Lock, MaxLoad, Needs
from game.daily.puzzle import Puzzle
from game.daily.themes import Fiction, Theme, Thing
from game.daily.titles import patterns
from game.words import without_article

LONGEST_TITLE = 36
_SHARE_OF_THEME_TITLES = 0.1


def dress(number: int, par: int, dungeon: Dungeon, theme: Theme, random: Random) -> Puzzle:
    """As yet with no title."""
    things = tuple(_thing(n, dungeon, theme, random) for n in range(len(dungeon.weights)))
    errand = things[PRIZE].goal
    assert errand
    names = random.sample(list(theme.rooms), len(dungeon.rooms))
    rooms = dict(zip(dungeon.rooms, names, strict=True)) | {dungeon.goal: errand.room}
    loads, plates = (random.sample(list(f.values()), len(f)) for f in (theme.loads, theme.plates))

    def fiction(gate: Gate) -> Fiction | None:
        match gate:
            case Lock(key):
                return things[key].lock
            case Needs(treasure):
                return things[treasure].needs
            case Forbids(treasure):
                return things[treasure].forbids
            case MaxLoad():
                return loads.pop()
            case HeldBy():
                return plates.pop()

    fictions = {gate: found for gate in dungeon.gates if (found := fiction(gate))}
    return Puzzle(number, "", par, dungeon, theme, rooms, things, fictions)


def titled(puzzle: Puzzle, taken: Sequence[str], random: Random) -> Puzzle:
    """With a title that is not taken. Patterns are used in turn, so that none recurs for weeks."""
    turn = puzzle.number
    while True:
        if random.random() < _SHARE_OF_THEME_TITLES:
            title = random.choice(puzzle.theme.titles)
        else:
            title = _filled(patterns()[turn % len(patterns())], puzzle, random)
            turn += random.randrange(len(patterns()))
        if title and title not in taken and len(title) <= LONGEST_TITLE:
            return replace(puzzle, title=title)


def _thing(treasure: int, dungeon: Dungeon, theme: Theme, random: Random) -> Thing:
    role = dungeon.weights[treasure], treasure == PRIZE, Lock(treasure) in dungeon.gates
    things = theme.treasures.values()
    return random.choice([t for t in things if (t.weight, bool(t.goal), bool(t.lock)) == role])


def _filled(pattern: str, puzzle: Puzzle, random: Random) -> str:
    """Empty if the puzzle has too few gates for it."""
    labels = [without_article(fiction.label) for fiction in puzzle.fictions.values()]
    random.shuffle(labels)
    if "other_gate" in pattern and len(labels) < 2:
        return ""
    words = {
        "prize": puzzle.id_of(PRIZE),
        "tool": random.choice(puzzle.things[1:]).id,
        "gate": labels[0],
        "other_gate": labels[-1],
        "goal": puzzle.errand.room,
        "room": random.choice([r for r in puzzle.rooms.values() if r != puzzle.errand.room]),
    }
    return pattern.format_map({part: capwords(word) for part, word in words.items()})
