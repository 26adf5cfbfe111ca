"""Players who duel, tidily or not, and who practise. The witness keeps their record."""

import asyncio

from bot.features.duels.store.duels import DUELS, UNFINISHED
from game.duels.modes import CHOOSABLE, Mode
from tests.soak.players.player import Player, offered
from tests.soak.witness import ENDED, PICKS
from tests.support.loopback.payloads import controls

MOST_PRESSES = 80


async def give_up_waiting_duels(stage):
    """They would outlast the soak, so each challenger gives theirs up, from /duels."""

    async def give_up(duel_id, duel):
        player = duel.challenger.id
        if seat := (await stage.type(player, "duels")).message:
            before = () if duel.is_practice else ("open-duel", "withdraw")
            for act in (*before, "concede"):
                await stage.press(player, seat, f"grue:{act}:{duel_id}")

    async def attempt():
        rows = stage.query(f"SELECT id, state FROM duels WHERE {UNFINISHED}")
        waiting = [(n, DUELS.parse(state)) for n, state in rows]
        await asyncio.gather(*(give_up(n, duel) for n, duel in waiting))
        return not waiting

    await stage.insist(attempt, "A waiting duel cannot be given up.")


class Duellists(Player):
    """One duel after another, between any two of a server's players."""

    def __init__(self, stage, player, witness):
        super().__init__(stage, player)
        self._witness = witness
        first = player % len(CHOOSABLE)
        self._modes = [*CHOOSABLE[first:], *CHOOSABLE[:first]]

    async def take_turn(self):
        pick = self.random
        *sides, bystander = pick.sample(self.server.members, 3)
        opponent = pick.choice((sides[1], sides[1], None))
        challenge = await self.stage.type(sides[0], "duel", opponent=opponent, mode=self._mode())
        message = challenge.message or {}
        if earlier := controls(message, "open-duel"):
            await self._in_private(sides[0], message, earlier[0])
            return
        if pick.random() < 0.3 and (seal := controls(message, "seal")):
            await self._seal(sides[0], message, seal[0])
        await self._play_out(message, sides, bystander)

    async def play_on(self):
        async def attempt():
            challenge = (await self.stage.type(self.id, "duel", opponent=rival)).message
            for accept in offered(challenge, "accept"):
                await self.stage.press(rival, challenge, accept["custom_id"])
            return offered(challenge, "result", "log")

        members = self.server.members
        rival = members[members.index(self.id) - 1]
        await self.stage.insist(attempt, f"{self.who} cannot duel.")

    def _mode(self):
        self._modes.append(mode := self._modes.pop(0))
        return mode

    async def _play_out(self, message, sides, bystander):
        stage, pick = self.stage, self.random
        for _ in range(MOST_PRESSES):
            if not stage.playing or not controls(message) or controls(message, *ENDED):
                return
            chance = pick.random()
            if chance < 0.01:
                stage.tally["faults: duels walked away from"] += 1
                return
            if chance < 0.025:
                self._witness.delete(message)
                return
            if chance < 0.1:
                pressers, acts = [pick.choice((*sides, bystander))], ()
            elif controls(message, "accept"):
                pressers, acts = pick.choice(([sides[1]], [sides[1]] * 2)), ("accept",)
            else:
                pressers, acts = (
                    sides,
                    PICKS if controls(message, *PICKS) else ("refresh", "result"),
                )
            if not (found := controls(message, *acts)):
                return
            await asyncio.gather(*(self._press(p, message, pick.choice(found)) for p in pressers))
            await self.pause(2)

    async def _seal(self, player, message, control):
        exchange = await self.stage.press(player, message, control["custom_id"])
        await self.pause(4)  # The private card follows the answer.
        for shown in exchange.cards[1:2]:
            seat = self.stage.loopback.messages.by_id.get(int(shown["id"]), {})
            for pick in controls(seat, *PICKS)[:1]:
                self.stage.tally["picks sealed"] += 1
                await self._press(player, seat, pick)

    async def _in_private(self, player, seat, control):
        """Takes a challenge that was left waiting as far as one player can."""
        self.stage.tally["duels opened in private"] += 1
        await self.stage.press(player, seat, control["custom_id"])
        for acts in (("accept", "withdraw"), PICKS):
            for found in controls(seat, *acts)[:1]:
                await self._press(player, seat, found)

    async def _press(self, player, message, control):
        choice = self.random.choice(control["options"])["value"] if "options" in control else None
        exchange = await self.stage.press(player, message, control["custom_id"], choice)
        _, act, *numbers = control["custom_id"].split(":")
        if act == "ask-concede":
            for confirm in controls(exchange.message or {}, "concede"):
                await self.stage.press(player, exchange.message, confirm["custom_id"])
        if act == "pick":
            # The confirmation follows the answer, so the audit reads the exchange later.
            self._witness.duels[int(numbers[0])].weapons.append((player, exchange))


class Practiser(Duellists):
    """Half of the time at the tilt, where the knights keep score."""

    async def take_turn(self):
        mode, knight = self.random.choice((self._mode(), Mode.TILT)), self.random.randint(1, 2)
        exchange = await self.type("practice", knight=knight, mode=mode)
        await self._play_out(exchange.message or {}, [self.id], self.id)

    async def play_on(self):
        await self.must_reach(("result", "log"), "practice", knight=1)
