"""The game in the terminal: reads an action, runs it, and prints the result."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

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
from bot.terminal.locales import system_language
from bot.terminal.puzzles import Puzzles
from bot.terminal.questions import CANCELLED, Interrupted, confirm, yes_or_no
from bot.terminal.screens import player_name
from bot.terminal.session import Handler, SavedGame, Session
from bot.terminal.swaps import Swaps
from game.choosing import Ambiguous, Menu
from game.dice import seed_stream
from game.errors import Refusal
from game.exploring import actions, describing
from game.exploring.gear import fighter
from game.exploring.scene import Scene
from game.fights.naming import worded
from game.language.notation import echoed
from game.language.speech import any_of, say, speaking, to_say
from game.reading.lines import first_action
from game.reading.orders import Order, orders
from game.reading.phrasing import name_of, understand
from game.spelling import is_one_of
from game.vocabulary import AGAIN_AT_PEACE, YES

USING = to_say(
    "Carrying a thing is using it: keys, lights, weapons and armour work from your backpack."
)
NO_UNDO = to_say("There is no undo, and no move can make the game unwinnable.")
SAVING = to_say("Each move is saved as you make it, unless you began with --new.")
# Translators: keep "grue doctor" and "damaged_rows" as they are.
DAMAGED_SAVE = to_say(
    "Your save is damaged, and grue doctor names the row. It can be mended from a backup. "
    "Or start again now, and it is kept in the table damaged_rows."
)
_MOVES = ("go", "travel", "unlock", "run", "restart")


def play(settings: Settings, *, saved: bool, seed: int | None) -> None:
    with speaking(language := system_language()):
        waiting = say("Reading the world")
    # Whatever is wrong with the world or the database is for the host, and is told in English.
    with progress(waiting):
        world = configured_world(settings)
    path = settings.database_path if saved else None
    with (
        keyboard(path and Path(f"{path}-history")) as keys,
        SavedGame(world, path) as game,
        speaking(language),
    ):
        console = Console(sys.stdin, sys.stdout, keys)
        with suppress(EOFError, KeyboardInterrupt):
            TerminalGame(game, console, seed_stream(seed)).run()
        console.write(
            say(describing.GOODBYE) if saved else say("Goodbye. This game was not saved.")
        )


class _Stopped(Exception):
    """The action has said its piece, and the rest of the line no longer applies."""


class _Line(Struct):
    """What is still to be done of a typed line."""

    unread: str
    orders: list[Order] = field(default_factory=list)
    question: Menu | None = None
    """If its first order got "Which one?". The next line answers that, unless it is an action."""


class TerminalGame:
    def __init__(self, game: SavedGame, console: Console, new_seed: Callable[[], int]) -> None:
        self._game = game
        self._console = console
        session = self._session = Session(game, console, new_seed)
        fights = self._fights = Fights(session)
        puzzles, swaps = Puzzles(session), Swaps(session)
        self._actions: dict[str, Handler] = {
            "look": self._look,
            "inventory": lambda scene, _: console.write(*screens.backpack(scene)),
            "grab": swaps.grab,
            "drop": swaps.drop,
            "plate": swaps.load_plate,
            "go": self._go,
            "map": lambda scene, _: console.write(*screens.explored_map(scene), wrap=False),
            "travel": self._travel,
            "examine": puzzles.examine,
            "address": puzzles.address,
            "talk": self._talk,
            "fight": fights.fight,
            "face": fights.face,
            "carry": lambda *_: console.write(say(USING)),
            "bestiary": fights.show_bestiary,
            "practise": fights.practise,
            "journal": puzzles.journal,
            "hint": puzzles.hint,
            "profile": lambda scene, _: console.write(*screens.profile(scene)),
            "character": self._character,
            "restart": self._restart,
            "help": lambda scene, _: console.write(*screens.help_for(scene.world)),
            "wait": self._wait,
            "run": self._run,
            "undo": lambda *_: console.write(say(NO_UNDO)),
            "save": lambda *_: console.write(say(SAVING)),
            "": self._unknown,
            **fights.stances,
        }
        self._actions_on: dict[str, Callable[[Scene, str, str], None]] = {
            "swap": swaps.swap,
            "use": fights.use,
            "offer": puzzles.offer,
            "try": puzzles.try_on,
            "unlock": self._unlock,
            "answer": puzzles.answer,
            "wonder": puzzles.wonder,
        }
        self._last: list[Order] = []

    def run(self) -> None:
        try:
            arrival = self._game.look()
        except DamagedRow:
            self._console.write(say(DAMAGED_SAVE))
            if not is_one_of(self._console.ask(yes_or_no(say("Start again?"))), YES):
                return
            self._game.set_damaged_save_aside()
            arrival = self._game.look()
        if self._game.is_new:
            self._console.write(*screens.welcome(arrival.scene.world), "")
        self._session.tell(arrival, show_room=True)
        line = _Line("")
        while True:
            typed = self._console.ask_for_action(partial(self._complete, line.question))
            line = self._resumed(line, typed) or _Line(typed)
            while interruption := self._follow(line):
                line = _Line(interruption)

    def _complete(self, question: Menu | None, line: str) -> list[str]:
        scene = self._game.look().scene
        if question and (names := completing.for_menus([question], line)):
            return names
        in_a_fight = [*self._fights.stances, "run"] if self._fights.under_way(scene) else []
        offers = map(name_of, [*screens.actions_in(scene.world), *in_a_fight])
        return completing.for_action(scene, offers, line)

    def _resumed(self, line: _Line, typed: str) -> _Line | None:
        """The line that asked "Which one?", if this answers it."""
        menu, (action, rest) = line.question, understand(typed)
        if not (menu and typed) or (rest and not menu.fits(typed)):
            return None
        if action and not menu.called(typed, in_full=True):
            return None
        self._session.answers[menu] = typed
        return replace(line, question=None)

    def _follow(self, line: _Line) -> str:
        """Each action in turn, up to any refusal. Returns any action typed at a question."""
        write = self._console.write
        try:
            while line.orders or line.unread:
                self._step(line)
                if line.orders or line.unread:
                    write()
        except Interrupted as interrupted:
            write(say(CANCELLED), style=Emphasis.REFUSAL)
            return interrupted.line
        except Ambiguous as ambiguous:
            line.question = ambiguous.menu
            write(str(ambiguous), style=Emphasis.REFUSAL)
            return ""
        except Refusal as refusal:
            write(str(refusal), style=Emphasis.REFUSAL)
        except _Stopped:
            pass
        except (EOFError, BrokenPipeError, Failure):
            raise
        except Exception as error:
            reference = report_bug("a typed action", error)
            write(say("Sorry, something went wrong. Reference: {reference}", reference=reference))
        if undone := [*(order.thing for order in line.orders[1:]), *filter(None, [line.unread])]:
            # Translators: {typed} is the rest of a line of several actions.
            stopped = say("You stop there, before {typed}.", typed=echoed(", ".join(undone)))
            write(stopped, style=Emphasis.REFUSAL)
        return ""

    def _step(self, line: _Line) -> None:
        session = self._session
        scene = session.look()
        if not line.orders:
            self._read(line, scene)
            if not line.orders:
                return
        action, thing, target = line.orders[0]
        if action == "quit":
            raise EOFError
        if action in self._actions_on:
            self._actions_on[action](scene, thing, target)
        else:
            self._actions[action](scene, thing)
        session.answers.clear()
        is_carried_off = (
            (line.orders[1:] or line.unread)
            and action not in _MOVES
            and session.look().room_id != scene.room_id
        )
        if is_carried_off:
            raise _Stopped
        del line.orders[0]

    def _read(self, line: _Line, scene: Scene) -> None:
        session, is_fighting = self._session, bool(self._fights.under_way(scene))
        session.answers.clear()
        session.memory.next_action()
        unread, line.unread = line.unread, ""
        typed, line.unread = first_action(session.names, unread)
        is_short_for_again = not is_fighting and is_one_of(typed, AGAIN_AT_PEACE)
        if is_short_for_again or understand(typed).action == "again":
            if not self._last:
                raise Refusal(say("There is nothing to do again yet."))
        elif typed:
            self._last = orders(session.names, typed, is_fighting=is_fighting)
        line.orders = list(self._last) if typed else []

    def _unknown(self, scene: Scene, verb: str) -> None:
        choices = any_of([name_of(action) for action in screens.actions_in(scene.world)])
        refusal = to_say("Sorry, {typed} is not an action. Choose {actions}.")
        raise Refusal(say(refusal, typed=echoed(verb), actions=choices))

    def _go(self, scene: Scene, rest: str) -> None:
        number = self._session.choose(scene.exit_menu, rest, say("Exits:"), say("Which way?"))
        if riddle := scene.riddle_behind(scene.ways[number - 1]):
            self._console.write(*screens.riddle(scene.riddles[riddle - 1]))
            raise _Stopped
        self._session.act(scene, lambda now: actions.go(now, number), show_room=True)

    def _unlock(self, scene: Scene, key: str, door: str) -> None:
        self._session.slot(scene, key, say("Use which?"))
        self._go(scene, door)

    def _travel(self, scene: Scene, rest: str) -> None:
        # Translators: heads a list of rooms.
        heading = say("You know:")
        number = self._session.choose(scene.travel_menu, rest, heading, say("Where to?"))
        self._session.act(scene, lambda now: actions.travel(now, number), show_room=True)

    def _look(self, scene: Scene, _: str) -> None:
        self._session.act(scene, actions.linger, show_room=True)

    def _wait(self, scene: Scene, _: str) -> None:
        if scene.lurker:
            self._look(scene, "")
        else:
            self._console.write(say("Time passes, and leaves everything as it found it."))

    def _talk(self, scene: Scene, rest: str) -> None:
        number = self._session.target(scene.people_menu, rest, say("Talk to whom?"))
        said = actions.talk(scene, number, self._session.dice())
        self._console.write(*screens.event(scene, said))
        if said.offers:
            # Translators: what it tells the player to type must be in your "typed" lists.
            self._console.write(say("To trade, as in: give 1"))

    def _run(self, scene: Scene, _: str) -> None:
        (self._fights.run if self._fights.under_way(scene) else self._go)(scene, "")

    def _character(self, scene: Scene, _: str) -> None:
        was, ask, pronouns = scene.explorer.character, self._console.ask, actions.pronoun_labels()
        you = worded(fighter(scene, player_name()))
        self._console.write(say("An empty line keeps what is in brackets."))
        question = say("Name?")
        name = ask(f"{question} ({you.name})") or was.name or ""
        # Translators: what the player is, as in "Maud the wizard".
        question = say("Type?")
        kind = ask(f"{question} ({you.type})") or was.type
        # Translators: asks for the player's pronoun: "His, her, their or its?"
        question = say("{pronouns!c}?", pronouns=any_of(list(pronouns.values())))
        pronoun = ask(f"{question} ({pronouns[was.pronoun]})") or was.pronoun
        self._session.act(scene, lambda s: actions.become(s, player_name(), name, kind, pronoun))

    def _restart(self, scene: Scene, _: str) -> None:
        self._console.write(say(describing.RESTART_WARNING))
        confirm(self._console, say("Restart?"))
        self._session.act(scene, actions.restart, show_room=True)
