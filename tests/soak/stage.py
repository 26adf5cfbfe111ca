"""What the players, the faults and the audit share."""

import random
from collections import Counter

from tests.support.loopback.payloads import text_of

PATIENCE_SECONDS = 25
"""For an answer that was deferred. It covers a stall and a few of discord.py's retries."""


class Stage:
    def __init__(self, loopback, folder, seed):
        self.loopback = loopback
        self.folder = folder
        self.database = folder / "grue.db"
        self.playing = True
        self.tally = Counter()
        self.problems = []
        self._seed = seed
        self._waiting = set()

    def dice(self, name):
        """A stream for each actor, so that timing does not reshuffle everybody's choices."""
        return random.Random(f"{self._seed} {name}")

    def require(self, condition, problem):
        if not condition:
            self.problems.append(problem)
        return condition

    async def type(self, player, name, **options):
        await self.loopback.ready.wait()
        return await self._outcome(await self.loopback.send_command(player, name, **options))

    async def press(self, player, message, custom_id, choice=None):
        await self.loopback.ready.wait()
        return await self._outcome(
            await self.loopback.send_press(player, message, custom_id, choice)
        )

    def bot_is_gone(self):
        """Nothing more will come, so players need not wait out their three seconds."""
        self.loopback.ready.clear()
        for exchange in self._waiting:
            exchange.over.set()

    async def _outcome(self, exchange):
        self._waiting.add(exchange)
        await exchange.answer(PATIENCE_SECONDS)
        self._waiting.remove(exchange)
        self.tally["interactions"] += 1
        self.tally["interactions deferred"] += exchange.deferred
        self.tally["interactions unanswered"] += not exchange.cards
        messages = self.loopback.messages
        if exchange.deferred and not exchange.over.is_set():
            self.require(
                messages.has_expired(exchange) or not messages.exists(exchange.original),
                f"Interaction {exchange.id} was deferred and never answered.",
            )
        return exchange


def said(exchange):
    return "\n".join(map(text_of, exchange.cards))
