"""A puzzle in plain words, which every front end shares."""

from game.daily.calendar import date_of
from game.daily.dungeon import STEPS, Direction, DungeonPosition, Gate, Lock, SlotSwap
from game.daily.puzzle import Puzzle, compass, in_pounds
from game.daily.review import Review
from game.daily.runs import HINT_COST, MOST_MOVES, Play
from game.exploring import events
from game.exploring.telling import tell
from game.language.speech import say, say_as, say_count
from game.world.things import LINT


def how_to_play() -> tuple[str, ...]:
    return (
        say(
            "Bring one treasure to one room, in as few moves as you can. "
            "A move is one step or one swap."
        ),
        say("Your backpack is always full: to take something, leave something, if only lint."),
        say("Nothing can be put down in a room without a place for it."),
        say("A gate tests you at every crossing, both ways. Being turned back costs nothing."),
        say("Par is the fewest moves that can do it. A hint costs {cost} moves.", cost=HINT_COST),
    )


def short_date(number: int) -> str:
    # Translators: a puzzle's date, as in "Mon 21 Dec".
    return say("{day:EEE d MMM}", day=date_of(number))


def weighed(puzzle: Puzzle, treasure: int | None) -> str:
    name = puzzle.short_name(treasure)
    return name if treasure is None else f"{name} ({in_pounds(puzzle.dungeon.weight(treasure))})"


def backpack(puzzle: Puzzle, position: DungeonPosition) -> str:
    things = ", ".join(weighed(puzzle, each) for each in position.backpack)
    load = in_pounds(puzzle.dungeon.weight(*position.backpack))
    return say("{things}: {weight} in all", things=things, weight=load)


def ground(puzzle: Puzzle, position: DungeonPosition, room: int) -> str:
    """Empty if nothing can be left there."""
    lying = [weighed(puzzle, each) for each in puzzle.dungeon.lying_in(room, position)]
    if puzzle.dungeon.has_plate(room):
        # Translators: in a list of what lies in a room. Ask for no form of the thing.
        lying[0] = say("{thing} on the plate", thing=lying[0])
    return ", ".join(lying)


def gate_rule(puzzle: Puzzle, gate: Gate) -> str:
    return f"{puzzle.fictions[gate].label}: {puzzle.rule(gate)}"


def way(puzzle: Puzzle, position: DungeonPosition, room: int, direction: Direction) -> str:
    """As in "north to Barn, shut (Goose: not with the baguette)"."""
    beyond = puzzle.rooms[room + STEPS[direction]]
    leads = say("{direction} to {room}", direction=compass(direction), room=beyond)
    return ", ".join(filter(None, (leads, state_of_way(puzzle, position, room, direction))))


def state_of_way(puzzle: Puzzle, position: DungeonPosition, room: int, direction: Direction) -> str:
    """Empty if it has no gate."""
    if (gate := puzzle.dungeon.ways(room)[direction].gate) is None:
        return ""
    if isinstance(gate, Lock) and position.unlocked:
        return say_as("way", "unlocked")
    if puzzle.dungeon.lets_through(gate, position):
        return say_as("way", "open ({rule})", rule=gate_rule(puzzle, gate))
    return say_as("way", "shut ({rule})", rule=gate_rule(puzzle, gate))


def swap_label(puzzle: Puzzle, position: DungeonPosition, swap: SlotSwap) -> str:
    """Short enough for a button."""
    dropped, taken = puzzle.dungeon.traded(position, swap)
    leaving, taking = puzzle.short_name(dropped), puzzle.short_name(taken)
    if dropped is None:
        # Translators: this and the next two are buttons, two to a row. The thing is one word.
        return say_as("puzzle button", "Take {thing}", thing=taking)
    if taken is not None:
        return f"{leaving} ⇄ {taking}"
    if swap.place == 1 and puzzle.dungeon.has_plate(position.room):
        return say_as("puzzle button", "{thing} → plate", thing=leaving)
    return say_as("puzzle button", "Drop {thing}", thing=leaving)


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
            if grabbed is LINT:
                return f"{say('You put down {thing}.', thing=dropped.name)} {dropped.description}"
            return f"{say('You take {thing}.', thing=grabbed.name)} {grabbed.description}"
        case (*_, last):
            return tell(outcome.scene, last)[0].headline
    return ""


def verdict(play: Play) -> str:
    """Of a run that is over."""
    par, hints = play.puzzle.par, len(play.run.hints)
    if play.run.gave_up:
        return say("You gave up. It can be done in {par}.", par=par)
    if not play.is_finished:
        return say(
            "You have used all {most} moves. It can be done in {par}.", most=MOST_MOVES, par=par
        )
    if play.is_perfect:
        return say_count(
            "{count} move. That is par: it cannot be done in fewer.",
            "{count} moves. That is par: it cannot be done in fewer.",
            par,
        )
    if not hints:
        return say_count(
            "{count} move. Par is {par}.", "{count} moves. Par is {par}.", play.score, par=par
        )
    return say_count(
        "{score} moves, counting {cost} for {count} hint. Par is {par}.",
        "{score} moves, counting {cost} for {count} hints. Par is {par}.",
        hints,
        score=play.score,
        cost=HINT_COST * hints,
        par=par,
    )


def parting(play: Play, review: Review) -> str:
    """Where the run first left the solution."""
    if slip := review.slip:
        # Translators: the two moves are orders, such as "Take the key".
        return say(
            "You left the perfect way at move {number}, with “{chosen}” instead of “{better}”.",
            number=slip.number,
            chosen=slip.made,
            better=review.solution[slip.number - 1],
        )
    if play.is_finished:
        return say("This is the way that you went.")
    if made_well := len(play.run.moves):
        return say_count(
            "You were on the perfect way when you stopped, after {count} move.",
            "You were on the perfect way when you stopped, after {count} moves.",
            made_well,
        )
    return say("You stopped before your first move.")
