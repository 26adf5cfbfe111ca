"""What goes wrong while the bot runs."""

import asyncio
import itertools
import resource
import sqlite3
from contextlib import closing, suppress

from tests.soak.copies import until_mid_save
from tests.support.loopback import until
from tests.support.loopback.messages import TOKEN_SECONDS
from tests.support.loopback.payloads import reply

CHANCE_OF_EACH_HTTP_FAULT = 0.008
CHANCE_OF_A_KILL_AT_A_POST = 0.5
REQUESTS_IN_A_LIFE = (15, 120)
SECONDS_OF_SILENCE = 3
STALL_SECONDS = 4
FULL_DISK_BYTES = 64 * 1024
"""Less than the database needs, but room for the bot's own."""


class Faults:
    def __init__(self, stage):
        self._stage = stage
        self._overlaps = itertools.cycle((60, 0, 10))
        self._http = stage.dice("http")
        self._shards = itertools.cycle(stage.loopback.shards)
        self._kills = stage.dice("kills")
        self._in_a_save = itertools.cycle((True, False, False, False))
        self._requests = 0
        self._doomed = None
        """A life that is to end at the bot's next post in a channel."""

    async def kill(self, life):
        """After so many requests, however long they take, or in the middle of a post or a save."""
        stage, pick = self._stage, self._kills
        self._doomed = life if pick.random() < CHANCE_OF_A_KILL_AT_A_POST else None
        await self.let_play(life, pick.randint(*REQUESTS_IN_A_LIFE))
        await asyncio.sleep(pick.uniform(0, 0.02))
        if next(self._in_a_save) and not life.is_ending:
            await until_mid_save(stage.database)
        self._doomed = None
        stage.tally["faults: SIGKILLs with an interaction in flight"] += bool(stage.waiting)

    async def let_play(self, life, requests):
        """Players who get no answer wait for the next life, so this one may fall silent first."""
        last = self._requests + requests
        with suppress(TimeoutError):
            while (seen := self._requests) < last and not life.is_ending:
                await until(lambda: self._requests > seen or life.is_ending, SECONDS_OF_SILENCE)

    async def interfere(self, request, handler):
        if self._stage.is_cut_off and request.transport:
            request.transport.abort()
            return reply({}, 500)
        self._requests += 1
        if (life := self._doomed) and request.method == "POST" and "channel" in request.match_info:
            self._doomed = None
            self._count("SIGKILLs in the middle of a post")
            if self._kills.random() < 0.6:
                await handler(request)
            life.end()
            await life.status
            return reply({}, 500)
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
        shard = next(self._shards)
        resumes = shard.resumes
        shard.drop(overlap=next(self._overlaps))
        await until(lambda: shard.resumes > resumes)

    async def expired_tokens(self, _):
        """Sooner than the bot expects, as when its clock is behind."""
        self._count("rounds of expired tokens")
        for exchange in list(self._stage.loopback.messages.exchanges.values())[-500:]:
            exchange.issued -= TOKEN_SECONDS * bool(exchange.response_type)

    async def full_disk(self, life):
        """The kernel refuses the process's writes beyond a size, until the limit is lifted."""
        self._count("full disks")
        pid = life.pid
        usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (FULL_DISK_BYTES, usual[1]))
        await self.let_play(life, 40)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)

    async def stalled_database(self, _):
        self._count("database stalls")
        with closing(
            sqlite3.connect(self._stage.database, timeout=30, check_same_thread=False)
        ) as other:
            await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
            await asyncio.sleep(STALL_SECONDS)

    def _count(self, fault):
        self._stage.tally[f"faults: {fault}"] += 1
