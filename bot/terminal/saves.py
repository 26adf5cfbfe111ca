"""The store, for a front end that waits on a keyboard and has no event loop of its own."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

from bot.store import contributions, damaged_rows, explorers
from bot.store.database import Store
from bot.store.explorers import EXPLORERS, TERMINAL_PLAYER
from game.building.assembly import Assembly, assemble
from game.exploring.arrival import arrive
from game.exploring.events import Outcome
from game.exploring.scene import Scene
from game.world.model import World

Action = Callable[[Scene], Outcome]


class SavedGame:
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
        return self._runner.run(self._act(action))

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
            arrival = arrive(self.assembly.world, save.explorer)
            outcome = action(arrival.scene)
            if outcome.scene.explorer is not save.explorer:
                await save.write(outcome.scene, time.time())
        return Outcome(outcome.scene, arrival.events + outcome.events)
