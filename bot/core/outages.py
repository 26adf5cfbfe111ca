"""Knows when the game could not be reached: stopped, asleep, cut off, or out of a server.

A feature stores a deadline as it was first set, and asks what it has become:

    app.outages.downtime(guild_id).extended(since, due)

An outage that is still going on counts too, so nothing falls due during one.
"""

import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable

from bot.errors import BadSetup
from bot.store import outages as table
from bot.store.database import Store
from bot.store.outages import EVERYWHERE
from bot.store.soundness import TROUBLES, cause
from bot.store.transaction import Transaction
from game.downtime import LEAST_SECONDS, Downtime

log = logging.getLogger(__name__)

SECONDS_BETWEEN_BEATS = 120


class OutOfReach(Exception):
    """A job that raises this is run again when the outage is over."""


class Outages:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self.seconds_between_beats: float = SECONDS_BETWEEN_BEATS
        self.on_ended: Callable[[], None] = lambda: None
        self.on_counted: Callable[[Transaction, int], Awaitable[None]] | None = None
        """Is told where deadlines have just moved."""
        self._store, self._now = store, now
        self._known: table.ByServer = defaultdict(dict)
        self._beat = 0.0
        """When the game was last known to be in reach."""
        self._is_connected = self._has_beaten_since_connecting = False

    def downtime(self, guild_id: int | None) -> Downtime:
        now, places = self._now(), {EVERYWHERE, guild_id or EVERYWHERE}
        known = (each for place in places for each in self._known.get(place, {}).items())
        present = [(self._beat, now)] if self._is_out else []
        return Downtime.of([*((began, ended or now) for began, ended in known), *present])

    def require_reach(self, guild_id: int | None) -> None:
        """For a job that acts on a deadline."""
        if self._is_out or self.left(guild_id):
            raise OutOfReach

    def left(self, guild_id: int | None) -> float | None:
        """When that server went out of reach, if it still is."""
        known = self._known.get(guild_id or EVERYWHERE, {})
        return next((began for began, ended in known.items() if ended is None), None)

    async def load(self) -> None:
        async with self._store.transaction() as transaction:
            self._known = await table.every(transaction)
            self._beat = await table.last_beat(transaction) or self._now()

    async def connected(self) -> None:
        self._is_connected = True
        await self.beat()

    def disconnected(self) -> None:
        if not self._is_out:
            self._beat = self._now()
        self._is_connected = self._has_beaten_since_connecting = False

    async def keep_beating(self, sleep: Callable[[float], Awaitable[None]]) -> None:
        while True:
            await sleep(self.seconds_between_beats)
            await self.beat()

    async def beat(self) -> None:
        """Notes that the game is in reach. It is not, while nothing can be saved."""
        if not self._is_connected:
            return
        try:
            async with self._store.transaction() as transaction:
                was_out, last, now = self._is_out, self._beat, self._now()
                if counts := was_out and now - last >= LEAST_SECONDS:
                    await self._count(transaction, EVERYWHERE, last, now)
                await table.note_beat(transaction, now)
        except (*TROUBLES, BadSetup) as error:
            log.debug("The heartbeat was not saved (%s).", cause(error))
            return
        if counts:
            self._known[EVERYWHERE][last] = now
        self._beat, self._has_beaten_since_connecting = now, self._is_connected
        if was_out:
            self.on_ended()

    async def lose(self, guild_id: int) -> None:
        """The bot has been removed from there, or Discord cannot serve it."""
        if not self.left(guild_id):
            self._known[guild_id][began := self._now()] = None
            async with self._store.transaction() as transaction:
                await table.put(transaction, guild_id, began, None)

    async def regain(self, guild_id: int) -> None:
        """The bot is back there, or somebody has played there without it."""
        if not (began := self.left(guild_id)):
            return
        now = self._now()
        async with self._store.transaction() as transaction:
            if counts := now - began >= LEAST_SECONDS:
                await self._count(transaction, guild_id, began, now)
            else:
                await table.remove(transaction, guild_id, began)
        if counts:
            self._known[guild_id][began] = now
        else:
            self._known[guild_id].pop(began, None)
        self.on_ended()

    async def _count(
        self, transaction: Transaction, place: int, began: float, ended: float
    ) -> None:
        await table.put(transaction, place, began, ended)
        if self.on_counted:
            await self.on_counted(transaction, place)

    @property
    def _is_out(self) -> bool:
        overslept = self._now() - self._beat > max(LEAST_SECONDS, 2 * self.seconds_between_beats)
        return overslept or not self._has_beaten_since_connecting
