"""The game in the terminal: reads an action, runs it, and prints the result."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.core.content import configured_world
from bot.errors import Failure
from bot.logs import report_bug
from bot.settings import Settings
from bot.store.states import DamagedRow
from bot.terminal import completing, screens
from bot.terminal.console import Console
from bot.terminal.display import Emphasis, progress
from bot.terminal.fights import Fights
from bot.terminal.keyboard import keyboard
from bot.terminal.phrasing import understand
from bot.terminal.puzzles import Puzzles
from bot.terminal.questions import (
    CANCELLED,
    Interrupted,
    choose,
    confirm,
    drop_and_grab,
    fits,
    names_the_plate,
    scenery_called,
    thing_and_target,
)
from bot.terminal.screens import PLAYER_NAME
from bot.terminal.session import Handler, SavedGame, Session
from game.choosing import Ambiguous, Menu
from game.dice import seed_stream
from game.errors import Refusal
from game.exploring import actions, telling
from game.exploring.scene import Scene
from game.words import listed, quoted
from game.world.things import LINT

USING = "Carrying a thing is using it: keys, lights, weapons and armour work from your backpack."

NO_LINT = "There is no lint here to leave it in place of, so you must take something."

DAMAGED_SAVE = (
    "Your save is damaged, and grue doctor names the row. It can be mended from a backup. "
    "Or start again now, and it is kept in the table damaged_rows."
)


def play(settings: Settings, *, saved: bool, seed: int | None) -> None:
    with progress("Reading the world"):
        world = configured_world(settings)
    path = settings.database_path if saved else None
    with keyboard(path and Path(f"{path}-history")) as keys, SavedGame(world, path) as game:
        console = Console(sys.stdin, sys.stdout, keys)
        with suppress(EOFError, KeyboardInterrupt):
            TerminalGame(game, console, seed_stream(seed)).run()
        console.say(telling.GOODBYE if saved else "Goodbye. This game was not saved.")


def _has_trader(scene: Scene) -> bool:
    return any(map(scene.trades_of, scene.people.values()))


def _takes_things(scene: Scene, target: str) -> bool:
    """Whether trying something on it could come to anything."""
    if scenery := scenery_called(scene, target):
        return bool(scenery.needs and scene.is_waiting(scenery)) or _has_trader(scene)
    return bool(target) and (fits(scene.monster_menu, target) or fits(scene.people_menu, target))


class _Unclear(NamedTuple):
    """A line that got "Which one?". The next line answers that, unless it is an action."""

    action: str
    rest: str
    menu: Menu


class TerminalGame:
    def __init__(self, game: SavedGame, console: Console, new_seed: Callable[[], int]) -> None:
        self._game = game
        self._console = console
        session = self._session = Session(game, console, new_seed)
        fights = self._fights = Fights(session)
        puzzles = self._puzzles = Puzzles(session)
        self._actions: dict[str, Handler] = {
            "look": self._look,
            "inventory": lambda scene, _: console.say(*screens.backpack(scene)),
            "swap": self._swap,
            "grab": self._grab,
            "go": self._go,
            "map": lambda scene, _: console.say(*screens.explored_map(scene), wrap=False),
            "travel": self._travel,
            "examine": puzzles.examine,
            "talk": self._talk,
            "fight": fights.fight,
            "face": fights.face,
            "use": self._use,
            "bestiary": fights.show_bestiary,
            "practise": fights.practise,
            "give": self._give,
            "answer": puzzles.answer,
            "journal": puzzles.journal,
            "hint": puzzles.hint,
            "profile": lambda scene, _: console.say(*screens.profile(scene)),
            "character": self._character,
            "restart": self._restart,
            "help": lambda scene, _: console.say(*screens.help_for(scene.world)),
            "drop": self._drop,
            "plate": self._load_plate,
            "put": self._put,
            "head for": self._head_for,
            "wait": self._wait,
            "run": self._run,
            **fights.stances,
        }
        self._unclear: _Unclear | None = None
        self._next_line = ""

    def run(self) -> None:
        try:
            arrival = self._game.look()
        except DamagedRow:
            self._console.say(DAMAGED_SAVE)
            if self._console.ask("Start again? (yes/no)").casefold() not in ("y", "yes"):
                return
            self._game.set_damaged_save_aside()
            arrival = self._game.look()
        if self._game.is_new:
            self._console.say(*screens.welcome(arrival.scene.world), "")
        self._session.tell(arrival, show_room=True)
        while True:
            line = self._next_line or self._console.ask_for_action(self._complete)
            self._next_line = ""
            name, rest = understand(line)
            if name == "quit":
                return
            unclear, self._unclear = self._unclear, None
            if unclear and name and name not in self._actions:
                self._session.answers[unclear.menu] = line
                self._try(unclear.action, unclear.rest)
            elif name:
                self._session.answers.clear()
                self._try(name, rest)

    def _complete(self, line: str) -> list[str]:
        scene = self._game.look().scene
        if self._unclear and (names := completing.for_menus([self._unclear.menu], line)):
            return names
        in_a_fight = [*self._fights.stances, "run"] if self._fights.under_way(scene) else []
        return completing.for_action(scene, [*screens.actions_in(scene.world), *in_a_fight], line)

    def _try(self, name: str, rest: str) -> None:
        try:
            if not (action := self._actions.get(name)):
                choices = listed(list(screens.actions_in(self._game.assembly.world)), "or")
                raise Refusal(f"Sorry, {quoted(name)} is not an action. Choose {choices}.")
            action(self._game.look().scene, rest)
        except Interrupted as interrupted:
            self._console.say(CANCELLED, style=Emphasis.REFUSAL)
            self._next_line = interrupted.line
        except Refusal as refusal:
            if isinstance(refusal, Ambiguous):
                self._unclear = _Unclear(name, rest, refusal.menu)
            self._console.say(str(refusal), style=Emphasis.REFUSAL)
        except (EOFError, BrokenPipeError, Failure):
            raise
        except Exception as error:
            self._console.say(f"Sorry, something went wrong. Reference: {report_bug(name, error)}")

    def _grab(self, scene: Scene, rest: str) -> None:
        place = self._place(scene, rest)
        slot = actions.obvious_slot(scene, place) or self._slot_to_free(scene)
        self._session.act(scene, lambda now: actions.swap(now, slot, place))

    def _slot_to_free(self, scene: Scene) -> int:
        return choose(
            self._console, scene.backpack_menu, "", "", "Drop which?", screens.spares(scene)
        )

    def _swap(self, scene: Scene, rest: str) -> None:
        drop, grab = drop_and_grab(scene, rest)
        is_bargain = grab and fits(scene.people_menu, grab) and not fits(scene.ground_menu, grab)
        (self._puzzles.offer if is_bargain else self._trade)(scene, drop, grab)

    def _drop(self, scene: Scene, rest: str) -> None:
        """Takes lint in exchange, if there is any and nothing else is named."""
        drop, grab = drop_and_grab(scene, rest)
        thing, target = thing_and_target(scene, rest)
        if drop and grab and not target:
            self._trade(scene, drop, grab)
        elif names_the_plate(scene, target):
            self._load_plate(scene, thing)
        elif drop and grab and fits(scene.ground_menu, grab):
            self._trade(scene, drop, grab)
        else:
            rest = thing
            if scene.ground and None not in scene.ground_places and fits(scene.backpack_menu, rest):
                self._console.say(NO_LINT)
            self._trade(scene, rest, LINT.name if None in scene.ground_places else "")

    def _load_plate(self, scene: Scene, rest: str) -> None:
        if not scene.plate:
            raise Refusal("No plate is waiting here.")
        self._trade(scene, rest, str(scene.plate.place))

    def _put(self, scene: Scene, rest: str) -> None:
        """On the plate, by whatever the room calls it, or else as near as the game allows."""
        thing, target = thing_and_target(scene, rest)
        if names_the_plate(scene, target):
            self._load_plate(scene, thing)
        elif _takes_things(scene, target):
            self._give(scene, rest)
        else:
            self._drop(scene, thing)

    def _trade(self, scene: Scene, drop: str, grab: str) -> None:
        scene.ground_menu.require_options()
        slot, place = self._session.slot(scene, drop), self._place(scene, grab)
        self._session.act(scene, lambda now: actions.swap(now, slot, place))

    def _go(self, scene: Scene, rest: str) -> None:
        number = self._session.choose(scene.exit_menu, rest, "Exits:", "Which way?")
        if riddle := scene.riddle_behind(scene.ways[number - 1]):
            self._console.say(*screens.riddle(scene.riddles[riddle - 1]))
            return
        self._session.act(scene, lambda now: actions.go(now, number), show_room=True)

    def _travel(self, scene: Scene, rest: str) -> None:
        number = self._session.choose(scene.travel_menu, rest, "You know:", "Where to?")
        self._session.act(scene, lambda now: actions.travel(now, number), show_room=True)

    def _head_for(self, scene: Scene, rest: str) -> None:
        """By an exit if one fits, and otherwise to a known room. A number is always an exit's."""
        far = any(map(str.isalpha, rest)) and not fits(scene.exit_menu, rest)
        (self._travel if far and fits(scene.travel_menu, rest) else self._go)(scene, rest)

    def _look(self, scene: Scene, _: str) -> None:
        self._session.act(scene, actions.linger, show_room=True)

    def _wait(self, scene: Scene, _: str) -> None:
        if scene.lurker:
            self._look(scene, "")
        else:
            self._console.say("Time passes, and leaves everything as it found it.")

    def _talk(self, scene: Scene, rest: str) -> None:
        number = self._session.target(scene.people_menu, rest, "Talk to whom?")
        said = actions.talk(scene, number, self._session.dice())
        self._console.say(*screens.event(scene, said))
        if said.offers:
            self._console.say("To trade, as in: give 1")

    def _use(self, scene: Scene, rest: str) -> None:
        thing, target = thing_and_target(scene, rest)
        is_curious = any(m.ways_past or m.weakness for m in scene.monsters.values())
        is_tried = is_curious and not target and fits(scene.backpack_menu, thing)
        if names_the_plate(scene, target):
            self._load_plate(scene, thing)
        elif _takes_things(scene, target):
            self._give(scene, rest)
        elif is_tried or self._fights.under_way(scene):
            self._fights.use(scene, thing, target)
        else:
            self._console.say(USING)

    def _give(self, scene: Scene, rest: str) -> None:
        """To whoever is named, or else to whoever might want it."""
        thing, target = thing_and_target(scene, rest)
        if scenery := scenery_called(scene, target):
            if scenery.needs and scene.is_waiting(scenery):
                self._session.slot(scene, thing)
                self._puzzles.examine(scene, target)
                return
            # Whoever trades here answers for the fixtures.
            target = "" if _has_trader(scene) else target
        if target:
            is_for_a_person = not fits(scene.monster_menu, target)
        else:
            is_for_a_person = not self._fights.under_way(scene) and (
                _has_trader(scene) or not scene.monsters
            )
        (self._puzzles.offer if is_for_a_person else self._fights.use)(scene, thing, target)

    def _run(self, scene: Scene, _: str) -> None:
        (self._fights.run if self._fights.under_way(scene) else self._go)(scene, "")

    def _character(self, scene: Scene, _: str) -> None:
        was, ask = scene.explorer.character, self._console.ask
        self._console.say("An empty line keeps what is in brackets.")
        name = ask(f"Name? ({was.name or PLAYER_NAME})") or was.name or ""
        kind = ask(f"Type? ({was.type})") or was.type
        pronoun = ask(f"His, her, their or its? ({was.pronoun})") or was.pronoun
        self._session.act(scene, lambda now: actions.become(now, PLAYER_NAME, name, kind, pronoun))

    def _restart(self, scene: Scene, _: str) -> None:
        self._console.say(telling.RESTART_WARNING)
        confirm(self._console, "Restart?")
        self._session.act(scene, actions.restart, show_room=True)

    def _place(self, scene: Scene, typed: str) -> int:
        return self._session.choose(scene.ground_menu, typed, "On the ground:", "Grab which?")
