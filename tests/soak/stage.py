"""What the players, the faults and the audit share."""

import asyncio
import random
import traceback
from collections import Counter
from contextlib import contextmanager, suppress

from tests.support.loopback.payloads import text_of
from tests.support.saves import query

PATIENCE_SECONDS = 90
"""For what must happen once the faults have stopped. Only a bot that is stuck needs so long."""


class Curtain(Exception):
    """Stops a player at their next interaction."""


class Stage:
    def __init__(self, loopback, folder, seed):
        self.loopback = loopback
        self.folder = folder
        self.database = folder / "grue.db"
        self.curtain = asyncio.Event()
        self.is_calm = False
        """From when the players have stopped."""
        self.tally = Counter()
        self.problems = []
        self.leavers = []
        """Everybody who may delete their data."""
        self.lives = 0
        self.is_cut_off = False
        self.may_be_reminded = {}
        """The last life in which each player may get a DM."""
        self.waiting = set()
        self.round_trip = 0.05
        """Players pause by this, so that a slow machine plays the same mixture."""
        self._seed = seed

    @property
    def playing(self):
        return not self.curtain.is_set()

    def dice(self, name):
        """A stream for each actor, so that timing does not reshuffle everybody's choices."""
        return random.Random(f"{self._seed} {name}")

    def now(self):
        return self.loopback.messages.clock.now()

    def require(self, condition, problem):
        if not condition:
            self.problems.append(problem)
        return condition

    @contextmanager
    def carrying_on(self):
        """What is lost can trip a player or a check, and the other findings still matter."""
        try:
            yield
        except Exception:
            self.problems.append(traceback.format_exc())

    async def type(self, player, name, **options):
        return await self._send(self.loopback.send_command, player, name, **options)

    async def press(self, player, message, custom_id, choice=None):
        return await self._send(self.loopback.send_press, player, message, custom_id, choice)

    async def fill(self, player, message, form, **answers):
        return await self._send(self.loopback.send_form, player, message, form, **answers)

    def query(self, statement, *values):
        return query(self.database, statement, *values)

    async def read(self, player, statement, *values):
        """Only while the bot is up, or this would recover the database for it."""
        await self.until_up(player)
        return self.query(statement, *values)

    async def insist(self, attempt, problem):
        """Tries until it returns something, since a slow bot misses Discord's three seconds."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not (result := await attempt()):  # noqa: ASYNC110
                    await asyncio.sleep(0.2)
                return result
        self.problems.append(problem)
        return None

    def close_doors(self):
        for shard in self.loopback.shards:
            shard.ready.clear()

    def bot_is_gone(self):
        self.close_doors()
        for exchange in self.waiting:
            exchange.over.set()

    async def until_up(self, player):
        ready = self.loopback.shard_of(player).ready
        while not ready.is_set():
            await ready.wait()

    async def _send(self, send, player, /, *arguments, **options):
        """Returns once it is answered or the bot is dead, so that nothing can take effect later."""
        await self.until_up(player)
        if not (self.playing or self.is_calm):
            raise Curtain
        exchange = await send(player, *arguments, **options)
        self.waiting.add(exchange)
        try:
            await (self._calmly(exchange) if self.is_calm else exchange.over.wait())
        finally:
            self.waiting.remove(exchange)
        if exchange.response_seconds:
            self.round_trip += (min(exchange.response_seconds, 1) - self.round_trip) / 20
        self.tally["interactions"] += 1
        self.tally["interactions deferred"] += exchange.deferred
        self.tally["interactions unanswered"] += not (exchange.cards or exchange.form)
        return exchange

    async def _calmly(self, exchange):
        await exchange.answer(PATIENCE_SECONDS / 2)
        self.require(
            exchange.over.is_set() or not exchange.deferred,
            f"Interaction {exchange.id} was deferred and never answered.",
        )


def said(exchange):
    return "\n".join(map(text_of, exchange.cards))
