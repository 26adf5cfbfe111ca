"""What every action of the terminal game is made of: choosing, acting and telling."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextvars import copy_context
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Self

from bot.store import contributions, damaged_rows, explorers
from bot.store.database import Store
from bot.store.explorers import EXPLORERS, TERMINAL_PLAYER
from bot.terminal import screens
from bot.terminal.console import Console
from bot.terminal.questions import ask_for_one
from game.building.assembly import Assembly, assemble
from game.choosing import Menu
from game.dice import SeededDice
from game.errors import Refusal
from game.exploring import events
from game.exploring.arrival import arrive
from game.exploring.events import Finished, Outcome
from game.exploring.scene import Scene
from game.language.speech import say
from game.reading.naming import Memory, Names
from game.world.model import World
from game.world.translating import in_language

Action = Callable[[Scene], Outcome]
Handler = Callable[[Scene, str], None]
"""Takes the scene, and whatever was typed after the action's name."""
_CHANGES_THE_ROOM = (
    events.Lit
    | events.PlatePressed
    | events.PlateReleased
    | events.Outwitted
    | events.Taken
    | events.Opened
)


class SavedGame:
    """The store, for a front end that waits on a keyboard and has no event loop of its own."""

    def __init__(self, world: World, path: Path | None) -> None:
        self.assembly = Assembly(world, world)
        self._store = Store(path)
        self._runner = asyncio.Runner()
        self.is_new = False

    def __enter__(self) -> Self:
        try:
            self._runner.run(self._open())
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        # A signal can leave an action half done, and it must let go of the store first.
        for task in asyncio.all_tasks(self._runner.get_loop()):
            task.cancel()
        self._runner.run(self._store.close())
        self._runner.close()

    def look(self) -> Outcome:
        return self.act(Outcome)

    def act(self, action: Action) -> Outcome:
        # The runner's own context has the language that was spoken when it began.
        return self._runner.run(self._act(action), context=copy_context())

    def set_damaged_save_aside(self) -> None:
        self._runner.run(self._set_aside())

    async def _set_aside(self) -> None:
        async with self._store.transaction() as transaction:
            await damaged_rows.set_aside_own(transaction, EXPLORERS, TERMINAL_PLAYER, time.time())

    async def _open(self) -> None:
        await self._store.open()
        async with self._store.transaction() as transaction:
            live = await contributions.live(transaction)
        self.assembly = assemble(self.assembly.base, live)

    async def _act(self, action: Action) -> Outcome:
        async with self._store.transaction() as transaction:
            save = await explorers.load(transaction, TERMINAL_PLAYER)
            self.is_new = save.explorer is None
            arrival = arrive(in_language(self.assembly.world), save.explorer)
            outcome = action(arrival.scene)
            if outcome.scene.explorer is not save.explorer:
                await save.write(outcome.scene, time.time())
        return Outcome(outcome.scene, arrival.events + outcome.events)


class Session:
    names: Names
    """For the action in hand."""

    def __init__(self, game: SavedGame, console: Console, new_seed: Callable[[], int]) -> None:
        self.game, self.console = game, console
        self.answers: dict[Menu, str] = {}
        """To "Which one?", for when the action is run again."""
        self.memory = Memory()
        self._new_seed = new_seed

    def look(self) -> Scene:
        """Before each action."""
        self.names = Names(self.game.look().scene, self.memory)
        return self.names.scene

    def dice(self) -> SeededDice:
        return SeededDice(self._new_seed())

    def target(self, menu: Menu, typed: str, question: str) -> int:
        is_plain = len(menu.options) == 1 and not typed
        return self.choose(menu, "1" if is_plain else typed, say("Here:"), question)

    def slot(self, scene: Scene, typed: str, question: str) -> int:
        return self.choose(scene.backpack_menu, typed, say("In your backpack:"), question)

    def choose(self, menu: Menu, typed: str, heading: str, question: str) -> int:
        if menu in self.answers:
            return self.names.choose_listed(menu, self.answers[menu])
        if typed:
            return self.names.choose(menu, typed)
        menu.require_options()
        return self.ask(menu, question, screens.listing(heading, menu))

    def ask(self, menu: Menu, question: str, listing: Sequence[str]) -> int:
        read = partial(self.names.choose_listed, menu)
        return ask_for_one(self.console, menu, question, listing, read)

    def act(self, seen: Scene, action: Action, *, show_room: bool = False) -> Scene:
        def unless_outdated(scene: Scene) -> Outcome:
            if scene.stamp != seen.stamp:
                raise Refusal(say("Things have moved on, perhaps in another window. Type look."))
            return action(scene)

        outcome = self.game.act(unless_outdated)
        self.tell(outcome, show_room=show_room)
        return outcome.scene

    def tell(self, outcome: Outcome, *, show_room: bool) -> None:
        scene, write = outcome.scene, self.console.write
        # An ending, and whatever follows from it, comes after the room.
        before = list(takewhile(lambda event: not isinstance(event, Finished), outcome.events))
        for event in before:
            write(*screens.event(scene, event))
        if show_room or any(isinstance(event, _CHANGES_THE_ROOM) for event in before):
            write(*screens.room(scene))
        for event in outcome.events[len(before) :]:
            write("", *screens.event(scene, event))
