"""The game in the terminal: reads an action, runs it, and prints the result."""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from typing import NamedTuple

from bot.content import configured_world
from bot.errors import Failure
from bot.hosting.locks import as_terminal_game
from bot.logs import report_bug
from bot.settings import Settings
from bot.store.states import DamagedRow
from bot.terminal import screens
from bot.terminal.console import Console
from bot.terminal.phrasing import understand
from bot.terminal.questions import choose, confirm, drop_and_grab, fits
from bot.terminal.saves import Action, SavedGame
from bot.terminal.screens import PLAYER_NAME
from game.choosing import Ambiguous, Menu
from game.dice import SeededDice, seed_stream
from game.errors import Refusal
from game.exploring import actions, telling
from game.exploring.events import Finished, Lit, Outcome, PlatePressed, PlateReleased
from game.exploring.scene import Scene
from game.words import listed, quoted
from game.world.things import LINT

USING = "Carrying a thing is using it: keys, lights, weapons and armour work from your backpack."

DAMAGED_SAVE = (
    "Your save is damaged, and grue doctor names the row. It can be mended from a backup. "
    "Or start again now, and it is kept in the table damaged_rows."
)


def play(settings: Settings, console: Console, *, saved: bool, seed: int | None) -> None:
    world = configured_world(settings)
    path = settings.database_path if saved else None
    with as_terminal_game(path) if path else nullcontext(), SavedGame(world, path) as game:
        with suppress(EOFError, KeyboardInterrupt):
            TerminalGame(game, console, seed_stream(seed)).run()
        console.say(telling.GOODBYE if saved else "Goodbye. This game was not saved.")


class _Unclear(NamedTuple):
    """A line that got "Which one?". The next line answers that, unless it is an action."""

    action: str
    rest: str
    menu: Menu


class TerminalGame:
    def __init__(self, game: SavedGame, console: Console, new_seed: Callable[[], int]) -> None:
        self._game = game
        self._console = console
        self._new_seed = new_seed
        self._actions: dict[str, Callable[[Scene, str], None]] = {
            "look": lambda scene, _: console.say(*screens.room(scene)),
            "inventory": lambda scene, _: console.say(*screens.backpack(scene)),
            "swap": self._swap,
            "grab": self._grab,
            "go": self._go,
            "map": lambda scene, _: console.say(*screens.explored_map(scene), wrap=False),
            "travel": self._travel,
            "examine": self._examine,
            "talk": self._talk,
            "fight": self._fight,
            "profile": lambda scene, _: console.say(*screens.profile(scene)),
            "character": self._character,
            "restart": self._restart,
            "help": lambda *_: console.say(screens.HELP),
        }
        self._phrasings: dict[str, Callable[[Scene, str], None]] = {
            "drop": self._drop,
            "plate": self._load_plate,
            "head for": self._head_for,
            "use": lambda *_: console.say(USING),
        }
        self._unclear: _Unclear | None = None
        self._answers: dict[Menu, str] = {}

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
        self._tell(arrival, show_room=True)
        while True:
            line = self._console.ask("\n>")
            name, rest = understand(line)
            if name == "quit":
                return
            unclear, self._unclear = self._unclear, None
            if unclear and name and name not in self._actions | self._phrasings:
                self._answers[unclear.menu] = line
                self._try(unclear.action, unclear.rest)
            elif name:
                self._answers.clear()
                self._try(name, rest)

    def _try(self, name: str, rest: str) -> None:
        try:
            if not (action := self._actions.get(name) or self._phrasings.get(name)):
                choices = listed([*self._actions, "quit"], "or")
                raise Refusal(f"Sorry, {quoted(name)} is not an action. Choose {choices}.")
            action(self._game.look().scene, rest)
        except Refusal as refusal:
            if isinstance(refusal, Ambiguous):
                self._unclear = _Unclear(name, rest, refusal.menu)
            self._console.say(str(refusal))
        except (EOFError, BrokenPipeError, Failure):
            raise
        except Exception as error:
            self._console.say(f"Sorry, something went wrong. Reference: {report_bug(name, error)}")

    def _grab(self, scene: Scene, rest: str) -> None:
        place = self._place(scene, rest)
        slot = actions.obvious_slot(scene, place) or self._slot(scene, "")
        self._act(scene, lambda now: actions.swap(now, slot, place))

    def _swap(self, scene: Scene, rest: str) -> None:
        self._trade(scene, *drop_and_grab(scene, rest))

    def _drop(self, scene: Scene, rest: str) -> None:
        """Takes lint in exchange, if there is any and nothing else is named."""
        drop, grab = drop_and_grab(scene, rest)
        if drop and grab:
            self._trade(scene, drop, grab)
        else:
            self._trade(scene, rest, LINT.name if None in scene.ground_places else "")

    def _load_plate(self, scene: Scene, rest: str) -> None:
        if not scene.plate:
            raise Refusal("No plate is waiting here.")
        self._trade(scene, rest, str(scene.plate.place))

    def _trade(self, scene: Scene, drop: str, grab: str) -> None:
        scene.ground_menu.require_options()
        slot, place = self._slot(scene, drop), self._place(scene, grab)
        self._act(scene, lambda now: actions.swap(now, slot, place))

    def _go(self, scene: Scene, rest: str) -> None:
        number = self._choose(scene.exit_menu, rest, "Exits:", "Which way?")
        self._act(scene, lambda now: actions.go(now, number), show_room=True)

    def _travel(self, scene: Scene, rest: str) -> None:
        number = self._choose(scene.travel_menu, rest, "You know:", "Where to?")
        self._act(scene, lambda now: actions.travel(now, number), show_room=True)

    def _head_for(self, scene: Scene, rest: str) -> None:
        """By an exit if one fits, and otherwise to a known room. A number is always an exit's."""
        far = any(map(str.isalpha, rest)) and not fits(scene.exit_menu, rest)
        (self._travel if far and fits(scene.travel_menu, rest) else self._go)(scene, rest)

    def _examine(self, scene: Scene, rest: str) -> None:
        number = self._choose(scene.thing_menu, rest, "Within reach:", "Examine which?")
        self._console.say(*screens.thing(scene.world, scene.things[number - 1]))

    def _talk(self, scene: Scene, rest: str) -> None:
        number = self._target(scene.people_menu, rest, "Talk to whom?")
        said = actions.talk(scene, number, SeededDice(self._new_seed()))
        self._console.say(*screens.event(scene, said))

    def _fight(self, scene: Scene, rest: str) -> None:
        number = self._target(scene.monster_menu, rest, "Fight which?")
        self._console.say(*screens.sizing_up(scene, list(scene.monsters.values())[number - 1]))
        confirm(self._console, "Fight?")
        dice = SeededDice(self._new_seed())
        self._act(scene, lambda now: actions.fight(now, number, PLAYER_NAME, dice), show_room=True)

    def _character(self, scene: Scene, _: str) -> None:
        was, ask = scene.explorer.character, self._console.ask
        self._console.say("An empty line keeps what is in brackets.")
        name = ask(f"Name? ({was.name or PLAYER_NAME})") or was.name or ""
        kind = ask(f"Type? ({was.type})") or was.type
        pronoun = ask(f"His, her, their or its? ({was.pronoun})") or was.pronoun
        self._act(scene, lambda now: actions.become(now, PLAYER_NAME, name, kind, pronoun))

    def _restart(self, scene: Scene, _: str) -> None:
        self._console.say(telling.RESTART_WARNING)
        confirm(self._console, "Restart?")
        self._act(scene, actions.restart, show_room=True)

    def _target(self, menu: Menu, typed: str, question: str) -> int:
        if len(menu.options) == 1 and not typed:
            return 1
        return self._choose(menu, typed, "Here:", question)

    def _slot(self, scene: Scene, typed: str) -> int:
        return self._choose(scene.backpack_menu, typed, "In your backpack:", "Drop which?")

    def _place(self, scene: Scene, typed: str) -> int:
        return self._choose(scene.ground_menu, typed, "On the ground:", "Grab which?")

    def _choose(self, menu: Menu, typed: str, heading: str, question: str) -> int:
        return choose(self._console, menu, self._answers.get(menu, typed), heading, question)

    def _act(self, seen: Scene, action: Action, *, show_room: bool = False) -> None:
        def unless_outdated(scene: Scene) -> Outcome:
            if scene.stamp != seen.stamp:
                raise Refusal("Things have moved on, perhaps in another window. Type look.")
            return action(scene)

        self._tell(self._game.act(unless_outdated), show_room=show_room)

    def _tell(self, outcome: Outcome, *, show_room: bool) -> None:
        scene, say = outcome.scene, self._console.say
        for event in outcome.events:
            if not isinstance(event, Finished):
                say(*screens.event(scene, event))
        changes = Lit | PlatePressed | PlateReleased
        if show_room or any(isinstance(event, changes) for event in outcome.events):
            say(*screens.room(scene))
        if Finished() in outcome.events:
            say("", *screens.event(scene, Finished()))
