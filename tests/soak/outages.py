"""Outages of minutes, hours and days, which the bot spends dead, or alive and cut off."""

import asyncio
import itertools
from contextlib import suppress

from game.downtime import LEAST_SECONDS
from tests.soak.copies import signed_journal
from tests.support.databases import sql
from tests.support.loopback import until

MINUTE, HOUR, DAY = 60, 3600, 86_400
SECONDS_CUT_OFF = (5 * HOUR, 20 * MINUTE, 2 * DAY)
SECONDS_FOR_JOBS_TO_WAKE = 0.2
SECONDS_TO_NOTICE = 20
COUNTED = "SELECT 1 FROM outages WHERE guild_id = 0 AND began <= ?1 AND ?1 <= ended"


class Outages:
    """One of an hour or more must be counted, so that its time is given back, and no other."""

    def __init__(self, stage):
        self._stage = stage
        self._lengths = itertools.cycle(SECONDS_CUT_OFF)
        self._beat = None
        """The last heartbeat that is known to be in the database."""

    def hide(self):
        """So that the time until the next life passes as if the bot were up."""
        if not signed_journal(self._stage.database):  # That is for the bot to play back.
            sql(self._stage.database, "DELETE FROM heartbeat")
            self._beat = None

    async def after_death(self, life, seconds):
        if seconds >= MINUTE or self._beat is None:
            await self._check(life, seconds, "dead")

    async def cut_off(self, life):
        stage, seconds = self._stage, next(self._lengths)
        shards = stage.loopback.shards
        stage.close_doors()
        stage.is_cut_off = True
        resumes = [shard.resumes for shard in shards]
        for shard in shards:
            shard.is_reachable = False
            shard.drop()
        await until(lambda: all(shard.is_awaited for shard in shards))
        life.skip(seconds)
        await asyncio.sleep(SECONDS_FOR_JOBS_TO_WAKE)
        stage.is_cut_off = False
        for shard in shards:
            shard.is_reachable = True
        await until(lambda: all(s.resumes > n for s, n in zip(shards, resumes, strict=True)))
        await self._check(life, seconds, "alive but cut off")
        for shard in shards:
            shard.ready.set()

    async def _check(self, life, seconds, how):
        stage = self._stage
        ended = stage.loopback.messages.clock.start

        def beat():
            return stage.query("SELECT coalesce(max(beat), 0) FROM heartbeat")[0][0]

        with suppress(TimeoutError):
            await until(lambda: life.is_ending or beat() >= ended, SECONDS_TO_NOTICE)
        if life.is_ending:
            return
        before, self._beat = self._beat, beat()
        stage.require(self._beat >= ended, "The bot did not note that it was back.")
        if before is None:
            return
        length = "days" if seconds >= DAY else "hours" if seconds >= HOUR else "minutes"
        stage.tally[f"outages of {length}, {how}"] += 1
        is_counted = bool(stage.query(COUNTED, ended - seconds / 2))
        if seconds >= LEAST_SECONDS:
            stage.require(is_counted, f"An outage of {length}, {how}, was not given back.")
        elif self._beat - before < LEAST_SECONDS:
            stage.require(not is_counted, f"An outage of {length}, {how}, was given back.")
