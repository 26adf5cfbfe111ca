"""Players who duel, tidily or not, and a witness to what their messages said."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from bot.features.duels.stored import UNFINISHED
from game.duels.model import Duel, Mode
from tests.support.loopback.payloads import EPHEMERAL, controls, text_of
from tests.support.saves import query

MOST_PRESSES = 80
PICKS = ("pick", "pick-build", "pick-stance")
ENDED = ("rematch",)


@dataclass
class Sighting:
    message: dict | None = None
    accepted: bool = False
    results: set = field(default_factory=set)
    """The text of every card that gave the result."""
    weapons: list = field(default_factory=list)
    """Each pick, as the player and the exchange."""


class Witness:
    def __init__(self, stage):
        self.duels = defaultdict(Sighting)
        self._stage = stage
        self._seats = set()
        """The private cards from which a duel may be played as well."""

    def see(self, message):
        public = not message["flags"] & EPHEMERAL
        if not public and controls(message, "open-duel", "open-duels", "duel-pings"):
            self._seats.add(message["id"])
        if message["id"] in self._seats:
            return
        if not public and controls(message, "accept", "refresh", "pick-stance", *ENDED):
            self._stage.problems.append(f"A duel was played in private message {message['id']}.")
        for control in controls(message, "accept", "refresh", "result", *PICKS, *ENDED)[:1]:
            _, act, duel_id, *_ = control["custom_id"].split(":")
            sighting = self.duels[int(duel_id)]
            self._stage.require(
                sighting.message in (None, message), f"Duel {duel_id} has two messages."
            )
            sighting.message = message
            sighting.accepted |= act not in ("accept", *ENDED)
            if controls(message, "log"):
                sighting.results.add(text_of(message))


async def wind_up(stage):
    """A duel that waits would outlast the soak, so its challenger gives it up, from /duels."""
    for duel_id, state in query(stage.database, f"SELECT id, state FROM duels WHERE {UNFINISHED}"):
        if not (duel := TypeAdapter(Duel).validate_json(state)).is_waiting:
            continue
        player = duel.challenger.id
        seat = (await stage.type(player, "duels")).message
        await stage.press(player, seat, f"grue:open-duel:{duel_id}")
        await stage.press(player, seat, f"grue:withdraw:{duel_id}")
        await stage.press(player, seat, f"grue:concede:{duel_id}")
        stage.tally["duels left waiting"] += 1


class Duellists:
    """One duel after another, between any two of the players."""

    def __init__(self, stage, witness, players, number):
        self._stage = stage
        self._witness = witness
        self._players = players
        self._random = stage.dice(f"duellists {number}")
        self._modes = list(Mode)[number % len(Mode) :] + list(Mode)[: number % len(Mode)]

    async def play(self):
        while self._stage.playing:
            self._modes.append(mode := self._modes.pop(0))
            await self._duel(mode)
            await asyncio.sleep(0.1)

    async def _duel(self, mode):
        stage, pick = self._stage, self._random
        *sides, bystander = pick.sample(self._players, 3)
        opponent = pick.choice((sides[1], sides[1], None))
        challenge = await stage.type(sides[0], "duel", opponent=opponent, mode=mode)
        message = challenge.message or {}
        if earlier := controls(message, "open-duel"):
            await self._in_private(sides[0], message, earlier[0])
            return
        if pick.random() < 0.3 and (seal := controls(message, "seal")):
            await self._seal(sides[0], message, seal[0])
        for _ in range(MOST_PRESSES):
            if not stage.playing or not controls(message) or controls(message, *ENDED):
                return
            chance = pick.random()
            if chance < 0.01:
                stage.tally["faults: duels walked away from"] += 1
                return
            if chance < 0.025:
                stage.tally["faults: messages deleted"] += 1
                stage.loopback.messages.delete(message)
                return
            if chance < 0.06 and controls(message, "finish-later"):
                pressers, acts = sides, ("finish-later",)
            elif chance < 0.1:
                pressers, acts = [pick.choice((*sides, bystander))], ()
            elif controls(message, "accept"):
                pressers, acts = pick.choice(([sides[1]], [sides[1]] * 2)), ("accept",)
            else:
                pressers, acts = sides, PICKS
            if offered := controls(message, *acts):
                await asyncio.gather(
                    *(self._press(player, message, pick.choice(offered)) for player in pressers)
                )
            await asyncio.sleep(pick.uniform(0.05, 0.3))

    async def _seal(self, player, message, control):
        exchange = await self._stage.press(player, message, control["custom_id"])
        await asyncio.sleep(0.2)  # The private card follows the answer.
        for shown in exchange.cards[1:2]:
            seat = self._stage.loopback.messages.by_id[int(shown["id"])]
            for offered in controls(seat, *PICKS)[:1]:
                self._stage.tally["picks sealed"] += 1
                await self._press(player, seat, offered)

    async def _in_private(self, player, seat, control):
        """Takes a challenge that was left waiting as far as one player can."""
        self._stage.tally["duels opened in private"] += 1
        await self._stage.press(player, seat, control["custom_id"])
        for acts in (("accept", "withdraw"), PICKS):
            for offered in controls(seat, *acts)[:1]:
                await self._press(player, seat, offered)

    async def _press(self, player, message, control):
        choice = self._random.choice(control["options"])["value"] if "options" in control else None
        exchange = await self._stage.press(player, message, control["custom_id"], choice)
        _, act, duel_id, *_ = control["custom_id"].split(":")
        if act == "ask-concede":
            for confirm in controls(exchange.message or {}, "concede"):
                await self._stage.press(player, exchange.message, confirm["custom_id"])
        if act == "pick":
            # The confirmation follows the answer, so the audit reads the exchange later.
            self._witness.duels[int(duel_id)].weapons.append((player, exchange))
