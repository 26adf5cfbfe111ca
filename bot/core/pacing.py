"""Keeps within Discord's limits: how soon to answer, and how often to post and to edit."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Awaitable, Callable

import discord

log = logging.getLogger(__name__)

SECONDS_TO_RESPOND = 3
SECONDS_WORTH_A_WARNING = 15
INTERACTIONS_COMPARED = 200
INTERACTIONS_TO_BE_SURE = 3

MOST_AT_WORK = 24
"""Fewer than the painter lets wait, so that each gets its picture."""
MOST_WAITING_UNACKNOWLEDGED = 48
MOST_ACKNOWLEDGED_AT_ONCE = 200
"""Each takes a connection. A request that nears its deadline meanwhile defers by itself."""

SECONDS_UNTIL_OLD = 3600
MOST_OLD_EDITS = 3
SECONDS_FOR_OLD_EDITS = 6.2  # A little over, since requests take unequal times to arrive.


class Lateness:
    """How long an interaction took to arrive, by a clock that may be wrong.

    Its id holds the time at which Discord made it.
    """

    def __init__(self) -> None:
        self._gaps: deque[float] = deque(maxlen=INTERACTIONS_COMPARED)
        self._has_warned = False

    def seconds_spent(self, made: float, now: float) -> float:
        self._gaps.append(gap := now - made)
        # No journey takes less than no time, nor do all of them take longer than Discord waits.
        least = min(self._gaps)
        if 0 <= least < SECONDS_TO_RESPOND:
            return gap
        sure = least < 0 or len(self._gaps) >= INTERACTIONS_TO_BE_SURE
        if sure and abs(least) > SECONDS_WORTH_A_WARNING and not self._has_warned:
            self._has_warned = True
            log.warning(
                "This computer's clock is about %d seconds %s Discord's, so countdowns will be "
                "wrong. Turn on time synchronisation, as with: timedatectl set-ntp true",
                round(abs(least)),
                "behind" if least < 0 else "ahead of",
            )
        return gap - least


class Turns:
    """When too many arrive to be answered in time, all are acknowledged and served in turn."""

    def __init__(self) -> None:
        self._at_work: set[object] = set()
        self._waiting: deque[tuple[object, asyncio.Event]] = deque()
        self._acknowledging = 0
        self._connections = asyncio.Semaphore(MOST_ACKNOWLEDGED_AT_ONCE)

    async def take(self, who: object, acknowledge: Callable[[], Awaitable[None]]) -> None:
        if len(self._at_work) < MOST_AT_WORK and not self._waiting:
            self._at_work.add(who)
            return
        self._waiting.append((who, called := asyncio.Event()))
        if self._acknowledging or len(self._waiting) > MOST_WAITING_UNACKNOWLEDGED:
            self._acknowledging += 1
            try:
                async with self._connections:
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


def is_old(message_id: int | None, now: float) -> bool:
    sent = discord.utils.snowflake_time(message_id).timestamp() if message_id else now
    return now - sent >= SECONDS_UNTIL_OLD


class OldEdits:
    """Discord takes only about three edits in six seconds to a channel's old messages."""

    def __init__(self) -> None:
        self._latest: list[tuple[int, float]] = []

    def claim(self, channel_id: int, now: float, *, is_passing: bool = False) -> float | None:
        """Counts an edit as made now, or else returns when to ask again.

        Passing frames are spread out, which leaves room for one that stays.
        """
        self._latest = [each for each in self._latest if 0 <= now - each[1] < SECONDS_FOR_OLD_EDITS]
        made = [when for channel, when in self._latest if channel == channel_id]
        turn = made[0] + SECONDS_FOR_OLD_EDITS if len(made) >= MOST_OLD_EDITS else now
        if made and is_passing:
            turn = max(turn, made[-1] + SECONDS_FOR_OLD_EDITS / (MOST_OLD_EDITS - 1))
        if turn > now:
            return turn + 0.001  # A timer may wake a hair early.
        self._latest.append((channel_id, now))
        return None
