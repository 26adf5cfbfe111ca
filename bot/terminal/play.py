"""The game in the terminal: reads an action, asks what it leaves out, and prints the result."""

import re
from collections.abc import Callable
from contextlib import suppress

from bot.content import configured_world
from bot.logs import report_bug
from bot.settings import Settings
from bot.terminal import screens
from bot.terminal.console import Console
from bot.terminal.saves import Action, SavedGame
from game.choosing import Menu
from game.dice import Dice, SeededDice
from game.errors import Refusal
from game.exploring import actions, telling
from game.exploring.actions import Outcome
from game.exploring.scene import Scene
from game.words import listed, quoted

SHORT_FORMS = {
    "l": "look",
    "i": "inventory",
    "inv": "inventory",
    "?": "help",
    "q": "quit",
    "exit": "quit",
}


def play(settings: Settings, console: Console, *, saved: bool, seed: int | None) -> None:
    world = configured_world(settings)
    with SavedGame(world, settings.database_path if saved else None) as game:
        with suppress(EOFError, KeyboardInterrupt):
            TerminalGame(game, console, SeededDice(seed)).run()
        console.say(telling.GOODBYE if saved else "Goodbye. This game was not saved.")


class TerminalGame:
    def __init__(self, game: SavedGame, console: Console, dice: Dice) -> None:
        self._game = game
        self._console = console
        self._dice = dice
        self._actions: dict[str, Callable[[Scene, str], None]] = {
            "look": lambda scene, _: console.say(*screens.room(scene)),
            "inventory": lambda scene, _: console.say(*screens.backpack(scene)),
            "swap": self._swap,
            "go": self._go,
            "help": lambda *_: console.say(screens.HELP),
        }

    def run(self) -> None:
        scene = self._game.look()
        if self._game.is_new:
            self._console.say(*screens.welcome(scene.world), "")
        self._console.say(*screens.room(scene))
        while True:
            word, _, rest = self._console.ask("\n>").removeprefix("/").partition(" ")
            name = SHORT_FORMS.get(word.casefold(), word.casefold())
            if name == "quit":
                return
            if name:
                self._try(name, rest)

    def _try(self, name: str, rest: str) -> None:
        try:
            if name not in self._actions:
                choices = listed([*self._actions, "quit"], "or")
                raise Refusal(f"Sorry, {quoted(name)} is not an action. Choose {choices}.")
            self._actions[name](self._game.look(), rest)
        except Refusal as refusal:
            self._console.say(str(refusal))
        except (EOFError, BrokenPipeError):
            raise
        except Exception as error:
            self._console.say(f"Sorry, something went wrong. Reference: {report_bug(name, error)}")

    def _swap(self, scene: Scene, rest: str) -> None:
        scene.ground_menu.require_options()
        drop, grab = _drop_and_grab(scene, rest)
        slot = self._choose(scene.backpack_menu, drop, "In your backpack:", "Drop which?")
        place = self._choose(scene.ground_menu, grab, "On the ground:", "Grab which?")
        self._act(scene, lambda now: actions.swap(now, slot, place))

    def _go(self, scene: Scene, rest: str) -> None:
        number = self._choose(scene.exit_menu, rest, "Exits:", "Which way?")
        outcome = self._act(scene, lambda now: actions.go(now, number))
        self._console.say(*screens.room(outcome.scene))

    def _choose(self, menu: Menu, typed: str, heading: str, question: str) -> int:
        if typed:
            return menu.choose(typed)
        menu.require_options()
        self._console.say(*screens.listing(heading, menu))
        while (answer := self._console.ask(question)).casefold() not in ("", "cancel"):
            if answer.casefold() == "quit":
                raise EOFError
            try:
                return menu.choose(answer)
            except Refusal as refusal:
                self._console.say(f"{refusal} An empty line cancels.")
        raise Refusal("Cancelled. Nothing has changed.")

    def _act(self, seen: Scene, action: Action) -> Outcome:
        def unless_outdated(scene: Scene) -> Outcome:
            if scene.stamp != seen.stamp:
                raise Refusal("Things have moved on, perhaps in another window. Type look.")
            return action(scene)

        outcome = self._game.act(unless_outdated)
        for event in outcome.events:
            self._console.say(*screens.event(seen.world, event))
        return outcome


def _drop_and_grab(scene: Scene, typed: str) -> tuple[str, str]:
    """Divides "2 1", "lint for brass key" or "tin spoon key". One answer alone is the drop."""
    words = typed.split()
    divisions = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
    marked = [(typed[: m.start()], typed[m.end() :]) for m in re.finditer(r"(?i) for |, ?", typed)]
    for drop, grab in (*marked, *divisions):
        if _fits(scene.backpack_menu, drop) and _fits(scene.ground_menu, grab):
            return drop, grab
    if not divisions or _fits(scene.backpack_menu, typed):
        return typed, ""
    return (marked or divisions)[0]


def _fits(menu: Menu, typed: str) -> bool:
    try:
        menu.choose(typed)
    except Refusal:
        return False
    return True
