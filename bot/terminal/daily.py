"""`grue daily`: a day's puzzle in the terminal. It opens no database, and saves nothing."""

import argparse
import json
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

from bot.errors import Failure
from bot.settings import Settings
from bot.terminal import completing
from bot.terminal.console import Console
from bot.terminal.display import Emphasis
from bot.terminal.keyboard import keyboard
from bot.terminal.locales import system_language
from bot.terminal.questions import confirm
from bot.terminal.worlds import writing
from game.choosing import Candidate, Menu
from game.daily import sketch, telling
from game.daily.calendar import date_of, number_on, puzzle_numbered
from game.daily.dungeon import STEPS, Go, Move, SlotSwap
from game.daily.review import review, share_line
from game.daily.runs import Play, Run
from game.daily.worlds import world_file
from game.errors import Refusal
from game.language.notation import echoed
from game.language.speech import say, say_as, speaking, to_say
from game.reading.lines import first_action
from game.reading.naming import Memory, Names
from game.reading.phrasing import direction_of, name_of, understand
from game.spelling import as_named, fold, is_one_of
from game.vocabulary import DAILY_VERBS, PLATE, VERBS
from game.words import quoted

# Translators: what it tells the player to type must be in your "typed" lists.
ACTIONS = to_say(
    "Type a move's number or its words, such as north or take key. "
    "Or type map, look, rules, hint, give up, solution, again or quit."
)
_VERBS = VERBS | DAILY_VERBS


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("daily", description="play the daily puzzle in the terminal")
    parser.add_argument("--date", metavar="YYYY-MM-DD", help="another day's, instead of today's")
    parser.add_argument("--export", type=Path, metavar="FILE", help="write it as a world file")
    parser.add_argument("--json", action="store_true", help="print its number, date and par")
    parser.set_defaults(command=_daily)


def _daily(_: Settings, options: argparse.Namespace) -> None:
    day = datetime.now().astimezone().date() if options.date is None else _date(options.date)
    puzzle = puzzle_numbered(number_on(day))
    if target := options.export:
        with writing(target), target.open("x", encoding="utf-8") as file:
            file.write(world_file(puzzle))
    if options.json:
        print(json.dumps({"number": puzzle.number, "date": day.isoformat(), "par": puzzle.par}))
    elif target:
        print(f"Wrote puzzle {puzzle.number}, with par {puzzle.par}, to {target}.")
    else:
        with suppress(EOFError), keyboard() as keys, speaking(system_language()):
            TerminalPuzzle(puzzle.number, Console(sys.stdin, sys.stdout, keys)).run()


def _date(typed: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", typed):
            return date.fromisoformat(typed)
    raise Failure(f"{quoted(typed)} is not a date. Give --date one such as 2027-01-31.")


class TerminalPuzzle:
    def __init__(self, number: int, console: Console) -> None:
        self._play = Play(Run(number))
        self._puzzle = self._play.puzzle
        self._console = console
        self._memory = Memory()
        self._actions: dict[str, Callable[[], None]] = {
            "look": self._look,
            "map": self._map,
            "inventory": self._prompt,
            "rules": self._rules,
            "help": self._rules,
            "hint": self._hint,
            "give up": self._give_up,
            "solution": self._solution,
            "again": self._again,
            "restart": self._again,
        }

    def run(self) -> None:
        puzzle, write = self._puzzle, self._console.write
        heading = to_say("Daily #{number}, {day:EEEE yyyy-MM-dd}: {title}")
        write(say(heading, number=puzzle.number, day=date_of(puzzle.number), title=puzzle.title))
        write(say(ACTIONS), "")
        self._map()
        while True:
            line = self._console.ask_for_action(self._complete)
            try:
                while line:
                    self._memory.next_action()
                    typed, line = first_action(Names(self._play.scene), line)
                    name, rest = understand(typed, _VERBS)
                    if name == "quit":
                        return
                    if name in self._actions:
                        self._actions[name]()
                    else:
                        self._make(self._move_meant(typed, name, rest))
            except Refusal as refusal:
                write(str(refusal), style=Emphasis.REFUSAL)

    def _complete(self, line: str) -> list[str]:
        play = self._play
        moves = (
            [] if play.is_over else [self._puzzle.in_words(play.position, m) for m in self._moves]
        )
        actions = ("map", "look", "rules", "hint", "give up", "solution", "again", "quit")
        return completing.for_names([*moves, *(name_of(each, _VERBS) for each in actions)], line)

    @property
    def _moves(self) -> list[Move]:
        """With the ways that are shut, so that trying one says why."""
        dungeon, position = self._puzzle.dungeon, self._play.position
        return [*map(Go, dungeon.ways(position.room)), *dungeon.different_swaps(position)]

    def _move_meant(self, line: str, name: str, rest: str) -> Move:
        puzzle, play, moves = self._puzzle, self._play, self._moves
        for number, move in enumerate(moves, 1):
            if fold(line) in (str(number), fold(puzzle.in_words(play.position, move))):
                return move
        if name in ("go", "travel"):
            return self._way_meant(rest)
        if name not in ("grab", "drop", "swap", "put"):
            refusal = say("Sorry, {typed} is not a move.", typed=echoed(line))
            raise Refusal(f"{refusal} {say(ACTIONS)}")
        scene = play.scene
        if not puzzle.dungeon.places_in(play.position.room):
            raise Refusal(say("This room has no place to put anything, and nothing to take."))
        names = Names(scene, self._memory)
        thing, target = names.thing_and_target(rest)
        is_for_plate = name != "grab" and is_one_of(as_named(target), PLATE)
        dropped, taken = (
            ("", rest) if name == "grab" else names.drop_and_grab(thing if is_for_plate else rest)
        )
        slot = self._one(names, scene.backpack_menu, dropped, play.position.backpack)
        if is_for_plate and puzzle.dungeon.has_plate(play.position.room):
            return SlotSwap(slot, 1)
        lying = puzzle.dungeon.lying_in(play.position.room, play.position)
        return SlotSwap(slot, self._one(names, scene.ground_menu, taken, lying))

    def _one(self, names: Names, menu: Menu, typed: str, places: Sequence[int | None]) -> int:
        """Lint, if nothing is named."""
        if (numbers := names.several(menu, typed)) is None:
            return names.choose(menu, typed or self._lint_among(places))
        if len(numbers) != 1:
            raise Refusal(say("Every swap is a move here, so name one thing."))
        return numbers[0]

    def _lint_among(self, places: Sequence[int | None]) -> str:
        if None not in places:
            raise Refusal(
                say("There is no lint to trade. Say what to swap for what, or give a number.")
            )
        return str(places.index(None) + 1)

    def _way_meant(self, typed: str) -> Go:
        room, names = self._play.position.room, self._puzzle.rooms
        ways = self._puzzle.dungeon.ways(room)
        options = tuple(Candidate(names[room + STEPS[way]], way) for way in ways)
        named = Menu(options, "", "").called(typed, in_full=True)
        heading = direction_of(as_named(typed)) or (len(named) == 1 and named[0].identity)
        for direction in STEPS:
            if direction == heading:
                return Go(direction)
        raise Refusal(say("Go north, south, east or west, or to a room next door."))

    def _make(self, move: Move) -> None:
        self._play, outcome = self._play.move(move)
        if not self._play.is_over and (happened := telling.aftermath(outcome)):
            self._console.write(happened)
        self._prompt()

    def _map(self) -> None:
        puzzle, write = self._puzzle, self._console.write
        write(puzzle.errand.task, "")
        write(*sketch.sketch(puzzle, self._play.position), say(sketch.KEY), "", wrap=False)
        write(*(telling.gate_rule(puzzle, gate) for gate in puzzle.fictions), "")
        self._prompt()

    def _look(self) -> None:
        """All that the map shows, in words."""
        puzzle, position, write = self._puzzle, self._play.position, self._console.write
        write(puzzle.errand.task, "")
        for room, name in puzzle.rooms.items():
            # Translators: these two follow a room's name: the player is in it, or must reach it.
            you, goal = say_as("room", "(you)"), say_as("room", "(goal)")
            marks = f" {you}" * (room == position.room) + f" {goal}" * (room == puzzle.dungeon.goal)
            write(f"{name}{marks}: {telling.ground(puzzle, position, room)}".removesuffix(": "))
            write(
                *(f"  {telling.way(puzzle, position, room, w)}" for w in puzzle.dungeon.ways(room))
            )
        write()
        self._prompt()

    def _prompt(self) -> None:
        play, puzzle, position = self._play, self._puzzle, self._play.position
        if play.is_over:
            ending = [puzzle.errand.ending] * play.is_finished
            # Translators: what it tells the player to type must be in your "typed" lists.
            after = say("Type solution, again or quit.")
            return self._console.write(
                *ending, telling.verdict(play), "", share_line(play), "", after
            )
        self._console.write(
            f"{self._standing} " + say("You are in {room}.", room=puzzle.rooms[position.room]),
            say("Backpack: {things}.", things=telling.backpack(puzzle, position)),
        )
        for number, move in enumerate(self._moves, 1):
            words = puzzle.in_words(position, move)
            if isinstance(move, Go):
                state = telling.state_of_way(puzzle, position, position.room, move.direction)
                words = f"{words}, {state}" if state else words
            self._console.write(f"  [{number}] {words}")
        return None

    @property
    def _standing(self) -> str:
        return say("Moves {moves}, par {par}.", moves=self._play.score, par=self._puzzle.par)

    def _rules(self) -> None:
        puzzle = self._puzzle
        gates = (f"{telling.gate_rule(puzzle, g)}. {f.text}" for g, f in puzzle.fictions.items())
        self._console.write(*telling.how_to_play(), "", *gates, "", say(ACTIONS))

    def _hint(self) -> None:
        play = self._play = self._play.ask_for_hint()
        assert play.hint
        advice = self._puzzle.in_words(play.position, play.hint)
        self._console.write(say("Hint: {move}.", move=advice), self._standing)

    def _give_up(self) -> None:
        ended = self._play.give_up()
        confirm(self._console, say("Give up?"))
        self._play = ended
        self._prompt()

    def _solution(self) -> None:
        if not self._play.is_over:
            raise Refusal(say("The solution is for when your try is over. Finish it, or give up."))
        looking_back = review(self._play)
        steps = (f"{number:2}. {step}" for number, step in enumerate(looking_back.solution, 1))
        self._console.write(*steps, telling.parting(self._play, looking_back))

    def _again(self) -> None:
        self._play = Play(Run(self._puzzle.number))
        self._map()
