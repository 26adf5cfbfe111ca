"""Bookkeeping for work that runs at the same time."""

import asyncio
from collections.abc import Coroutine, Hashable
from weakref import WeakValueDictionary

from bot.logs import report_bug


class KeyedLocks:
    """One lock for each key, kept only while somebody holds or awaits it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class Activity:
    """When the last two players to do anything did so."""

    def __init__(self) -> None:
        self._latest: list[tuple[int, float]] = []

    def note(self, player: int, now: float) -> None:
        self._latest = [(player, now), *(each for each in self._latest if each[0] != player)][:2]

    def is_quiet(self, now: float, seconds: float, but_for: int | None = None) -> bool:
        return all(who == but_for or abs(now - when) >= seconds for who, when in self._latest)


class Tasks:
    """Running tasks by name. Starting one replaces any other of that name."""

    def __init__(self) -> None:
        self._running: dict[str, asyncio.Task[None]] = {}
        self._closed = False

    def start(self, name: str, work: Coroutine[object, object, None]) -> None:
        if self._closed:
            work.close()
            return
        self.cancel(name)
        task = self._running[name] = asyncio.create_task(work, name=name)
        task.add_done_callback(self._finished)

    def cancel(self, name: str) -> None:
        if task := self._running.get(name):
            task.cancel()

    async def until_over(self, name: str) -> None:
        if task := self._running.get(name):
            await asyncio.wait([task])

    async def close(self, grace_seconds: float = 0) -> None:
        self._closed = True
        tasks = list(self._running.values())
        if tasks and grace_seconds:
            await asyncio.wait(tasks, timeout=grace_seconds)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        if self._running.get(task.get_name()) is task:
            del self._running[task.get_name()]
        try:
            task.result()
        except asyncio.CancelledError:
            pass
        except Exception as error:
            report_bug(task.get_name(), error)
