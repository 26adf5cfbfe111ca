"""The mix of commands. Players choose from the card in front of them, so either bot will do."""

import asyncio
import random
from collections import deque

from tests.support.loopback.payloads import controls, last_number

PLAYERS = range(1001, 1201)
IN_FLIGHT = 20
TURNS = {"look": 28, "go": 45, "swap": 25, "duel": 2}


class Crowd:
    def __init__(self, loopback, *, tidy=False, turns=TURNS):
        """A tidy crowd swaps everything straight back, and so sees the same few pictures."""
        self.commands = 0
        self._loopback = loopback
        self._tidy = tidy
        self._turns = turns
        self._idle = deque(PLAYERS)
        self._panels = {}
        self._random = random.Random(0)

    async def play(self, commands):
        goal = self.commands + commands

        async def keep_one_in_flight():
            while self.commands < goal:
                player = self._idle.popleft()
                await self._turn(player)
                self._idle.append(player)

        await asyncio.gather(*(keep_one_in_flight() for _ in range(IN_FLIGHT)))
        self._forget()

    async def _turn(self, player):
        pick, panel = self._random, self._panels.get(player, {})
        (turn,) = pick.choices(list(self._turns), self._turns.values())
        exits, treasures = controls(panel, "go"), controls(panel, "grab")
        tapping = pick.random() < 0.5
        if turn == "duel":
            await self._duel(player)
        elif turn == "go" and exits:
            way = pick.choice(exits)
            panel = await (
                self._press(player, panel, way)
                if tapping
                else self._type(player, "go", exit=last_number(way))
            )
        elif turn == "swap" and treasures:
            panel = await self._swap(player, panel, pick.choice(treasures), tapping)
        else:
            panel = await self._type(player, "look")
        self._panels[player] = panel

    async def _swap(self, player, panel, grab, tapping):
        if tapping and not self._tidy:
            panel = await self._press(player, panel, grab)
            for menu in controls(panel, "drop-chosen")[:1]:
                panel = await self._press(player, panel, menu)
            return panel
        slot = 1 if self._tidy else self._random.randint(1, 3)
        for _ in range(1 + self._tidy):
            panel = await self._type(player, "swap", drop=slot, grab=last_number(grab))
        return panel

    async def _duel(self, player):
        rival = self._random.choice([other for other in PLAYERS if other != player])
        mode = self._random.choice(("combat", "joust"))
        message = await self._type(player, "duel", opponent=rival, mode=mode)
        steps = [(rival, "accept"), (player, "pick"), (rival, "pick")]
        for presser, act in steps if mode == "joust" else steps[:1]:
            # The floor's card has no such control, so it gets as many presses on another.
            for control in controls(message, act, "help")[:1]:
                await self._press(presser, message, control)

    def _type(self, player, name, **options):
        self.commands += 1
        return self._loopback.command(player, name, **options)

    def _press(self, player, message, control):
        self.commands += 1
        choice = self._random.choice(control["options"])["value"] if "options" in control else None
        return self._loopback.press(player, message, control["custom_id"], choice)

    def _forget(self):
        """Old cards would slow the server's garbage collector, and so the pace of the run."""
        for exchange in self._loopback.messages.exchanges.values():
            exchange.cards.clear()
