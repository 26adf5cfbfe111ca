"""When more arrive than can be answered in time, all are acknowledged first and served in turn."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

MOST_AT_WORK = 24
"""Fewer than the painter lets wait, so that each gets its picture."""
MOST_WAITING_UNACKNOWLEDGED = 48


class Turns:
    def __init__(self) -> None:
        self._at_work: set[object] = set()
        self._waiting: deque[tuple[object, asyncio.Event]] = deque()
        self._acknowledging = 0

    async def take(self, who: object, acknowledge: Callable[[], Awaitable[None]]) -> None:
        if len(self._at_work) < MOST_AT_WORK and not self._waiting:
            self._at_work.add(who)
            return
        self._waiting.append((who, called := asyncio.Event()))
        if self._acknowledging or len(self._waiting) > MOST_WAITING_UNACKNOWLEDGED:
            self._acknowledging += 1
            try:
                await acknowledge()
            finally:
                self._acknowledging -= 1
                self._call_next()
        await called.wait()

    def give_up(self, who: object) -> None:
        """When it is done, or has taken so long that others must not wait for it."""
        self._at_work.discard(who)
        self._call_next()

    def _call_next(self) -> None:
        # Work would compete for the processor with acknowledgements, which have a deadline.
        most = 1 if self._acknowledging > MOST_AT_WORK else MOST_AT_WORK
        while self._waiting and len(self._at_work) < most:
            who, called = self._waiting.popleft()
            self._at_work.add(who)
            called.set()
