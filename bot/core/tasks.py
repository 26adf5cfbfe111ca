"""Bookkeeping for work that runs at the same time."""

import asyncio
import math
from collections import OrderedDict, deque
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from bot.logs import report_bug

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class KeyedLocks:
    """One lock for each key, kept only while somebody holds or awaits it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class Throttle:
    """Lets a few through at once, and after that so many a second, evenly spaced."""

    def __init__(self, each_second: int, at_once: int) -> None:
        self._gap, self._at_once = 1 / each_second, at_once
        self._free_at, self._waiting = 0.0, 0

    async def wait(
        self, now: Callable[[], float], sleep: Callable[[float], Awaitable[None]]
    ) -> None:
        earliest = now() - (self._at_once - 1) * self._gap
        latest = now() + (self._waiting + 1) * self._gap  # Even if the clock has gone back.
        turn = min(max(self._free_at, earliest), latest)
        self._free_at = turn + self._gap
        if (left := turn - now()) > self._gap / 1000:
            self._waiting += 1
            try:
                await sleep(left)
            finally:
                self._waiting -= 1


class Ceiling:
    """Lets no more than so many through in any second, even if a stall has bunched them."""

    def __init__(self, each_second: int) -> None:
        self._latest = deque([-math.inf] * each_second, each_second)

    async def wait(
        self, now: Callable[[], float], sleep: Callable[[float], Awaitable[None]]
    ) -> None:
        while 0 <= (ago := now() - self._latest[0]) < 1:
            await sleep(1.001 - ago)  # A little over, or rounding could leave it just short.
        self._latest.append(now())


class Recent(Generic[K, V]):
    """What was last noted under each of the latest keys."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._noted: OrderedDict[K, V] = OrderedDict()

    def get(self, key: K) -> V | None:
        return self._noted.get(key)

    def note(self, key: K, value: V) -> None:
        self._noted[key] = value
        self._noted.move_to_end(key)
        if len(self._noted) > self._most:
            self._noted.popitem(last=False)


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
