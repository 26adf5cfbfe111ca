"""What goes wrong while the bot runs."""

import asyncio
import itertools
import resource
import sqlite3
from contextlib import closing

from tests.support.loopback.messages import TOKEN_SECONDS
from tests.support.loopback.payloads import reply

CHANCE_OF_EACH_HTTP_FAULT = 0.008
STALL_SECONDS = 4
FULL_DISK_BYTES = 64 * 1024
"""Less than the database's log needs, but room for the bot's own."""


class Faults:
    def __init__(self, stage):
        self._stage = stage
        self._overlaps = itertools.cycle((60, 0, 10))
        self._http = stage.dice("http")

    async def interfere(self, request, handler):
        faults = ("429s", "500s", "500s after acting", "resets", "resets after acting")
        number = int(self._http.random() / CHANCE_OF_EACH_HTTP_FAULT)
        if number >= len(faults):
            return await handler(request)
        fault = faults[number]
        if fault.endswith("after acting"):
            await handler(request)
        self._count(fault)
        if fault == "429s":
            wait = self._http.uniform(0.05, 0.8)
            return reply({"message": "You are being rate limited.", "retry_after": wait}, 429)
        if fault.startswith("resets") and request.transport:
            request.transport.abort()
        return reply({"message": "500: Internal Server Error", "code": 0}, 500)

    async def dropped_gateway(self, _):
        self._count("gateway drops")
        self._stage.loopback.gateway.drop(overlap=next(self._overlaps))
        await asyncio.sleep(0.8)

    async def expired_tokens(self, _):
        """Sooner than the bot expects, as when its clock is behind."""
        self._count("rounds of expired tokens")
        for exchange in list(self._stage.loopback.messages.exchanges.values())[-500:]:
            exchange.issued -= TOKEN_SECONDS * bool(exchange.response_type)
        await asyncio.sleep(0.5)

    async def full_disk(self, bot):
        """The kernel refuses the process's writes beyond a size, until the limit is lifted."""
        self._count("full disks")
        pid = bot.process.pid
        usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (FULL_DISK_BYTES, usual[1]))
        await asyncio.sleep(1)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
        await asyncio.sleep(0.5)

    async def stalled_database(self, _):
        self._count("database stalls")
        with closing(
            sqlite3.connect(self._stage.database, timeout=30, check_same_thread=False)
        ) as other:
            await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
            await asyncio.sleep(STALL_SECONDS)
        await asyncio.sleep(0.5)

    def _count(self, fault):
        self._stage.tally[f"faults: {fault}"] += 1
