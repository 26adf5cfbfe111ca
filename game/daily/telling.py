"""A puzzle in plain words, which every front end shares."""

from game.daily.calendar import date_of
from game.daily.dungeon import STEPS, Direction, DungeonPosition, Gate, Lock, SlotSwap
from game.daily.puzzle import Puzzle
from game.daily.review import Review
from game.daily.runs import HINT_COST, MOST_MOVES, Play
from game.exploring import events
from game.exploring.telling import tell
from game.language.notation import in_quotes
from game.words import counted
from game.world.things import LINT

HOW_TO_PLAY = (
    "Bring one treasure to one room, in as few moves as you can. A move is one step or one swap.",
    "Your backpack is always full: to take something, leave something, if only lint.",
    "Nothing can be put down in a room without a place for it.",
    "A gate tests you at every crossing, both ways. Being turned back costs nothing.",
    f"Par is the fewest moves that can do it. A hint costs {HINT_COST} moves.",
)


def short_date(number: int) -> str:
    date = date_of(number)
    return f"{date:%a} {date.day} {date:%b}"


def weighed(puzzle: Puzzle, treasure: int | None) -> str:
    name = puzzle.short_name(treasure)
    return (
        name if treasure is None else f"{name} ({counted(puzzle.dungeon.weight(treasure), 'lb')})"
    )


def backpack(puzzle: Puzzle, position: DungeonPosition) -> str:
    load = counted(puzzle.dungeon.weight(*position.backpack), "lb")
    return f"{', '.join(weighed(puzzle, each) for each in position.backpack)}: {load} in all"


def ground(puzzle: Puzzle, position: DungeonPosition, room: int) -> str:
    """Empty if nothing can be left there."""
    lying = [weighed(puzzle, each) for each in puzzle.dungeon.lying_in(room, position)]
    if puzzle.dungeon.has_plate(room):
        lying[0] += " on the plate"
    return ", ".join(lying)


def gate_rule(puzzle: Puzzle, gate: Gate) -> str:
    return f"{puzzle.fictions[gate].label}: {puzzle.rule(gate)}"


def way(puzzle: Puzzle, position: DungeonPosition, room: int, direction: Direction) -> str:
    """As in "north to Barn, shut (Goose: not with the baguette)"."""
    leads = f"{direction} to {puzzle.rooms[room + STEPS[direction]]}"
    if (gate := puzzle.dungeon.ways(room)[direction].gate) is None:
        return leads
    if isinstance(gate, Lock) and position.unlocked:
        return f"{leads}, unlocked"
    state = "open" if puzzle.dungeon.lets_through(gate, position) else "shut"
    return f"{leads}, {state} ({gate_rule(puzzle, gate)})"


def swap_label(puzzle: Puzzle, position: DungeonPosition, swap: SlotSwap) -> str:
    """Short enough for a button."""
    dropped, taken = puzzle.dungeon.traded(position, swap)
    leaving, taking = puzzle.short_name(dropped), puzzle.short_name(taken)
    if dropped is None:
        return f"Take {taking}"
    if taken is not None:
        return f"{leaving} ⇄ {taking}"
    on_plate = swap.place == 1 and puzzle.dungeon.has_plate(position.room)
    return f"{leaving} → plate" if on_plate else f"Drop {leaving}"


def here(play: Play) -> str:
    """What there is to say when nothing has just happened."""
    room = play.position.room
    if not play.run.moves:
        return play.puzzle.errand.task
    return f"{play.puzzle.rooms[room]}. {play.puzzle.description(room)}"


def aftermath(outcome: events.Outcome) -> str:
    """The most notable thing about the last move. Empty for a plain step."""
    match outcome.events:
        case (events.Swapped(dropped, grabbed),):
            verb, thing = ("put down", dropped) if grabbed is LINT else ("take", grabbed)
            return f"You {verb} {thing.name}. {thing.description}"
        case (*_, last):
            return tell(outcome.scene, last)[0].headline
    return ""


def verdict(play: Play) -> str:
    """Of a run that is over."""
    par, hints = play.puzzle.par, len(play.run.hints)
    if not play.is_finished:
        ended = "You gave up" if play.run.gave_up else f"You have used all {MOST_MOVES} moves"
        return f"{ended}. It can be done in {par}."
    if play.is_perfect:
        return f"{par} moves. That is par: it cannot be done in fewer."
    paid = f", counting {HINT_COST * hints} for {counted(hints, 'hint')}" if hints else ""
    return f"{play.score} moves{paid}. Par is {par}."


def parting(play: Play, review: Review) -> str:
    """Where the run first left the solution."""
    if slip := review.slip:
        chosen, better = in_quotes(slip.made), in_quotes(review.solution[slip.number - 1])
        return f"You left the perfect way at move {slip.number}, with {chosen} instead of {better}."
    if play.is_finished:
        return "This is the way that you went."
    if made_well := len(play.run.moves):
        return f"You were on the perfect way when you stopped, after {counted(made_well, 'move')}."
    return "You stopped before your first move."
