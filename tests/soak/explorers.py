"""A player who explores, and knows from the game's own rules what their save must be."""

import asyncio
from contextlib import suppress

from game.errors import Refusal
from game.exploring import actions
from tests.soak.stage import said
from tests.support.loopback.payloads import controls, last_number

MOST_LOOKS = 200


def stamp_shown(exchange):
    """A room panel's Share button holds a checksum of the turn, room, backpack and ground."""
    shares = (share for card in exchange.cards for share in controls(card, "share"))
    return next(map(last_number, shares), None)


class Explorer:
    def __init__(self, stage, player, scene):
        self.player = player
        self.scene = scene
        self._stage = stage
        self._random = stage.dice(f"explorer {player}")
        self._panel = {}

    async def play(self):
        while self._stage.playing:
            if not await self._act():
                return
            await asyncio.sleep(self._random.uniform(0, 0.3))

    async def _act(self):
        """False once the save has gone astray, since nothing after that could be judged."""
        stage, before = self._stage, self.scene
        after, command, options, custom_id = self._random.choice(list(self._moves()))
        on_panel = any(control["custom_id"] == custom_id for control in controls(self._panel))
        if on_panel and self._random.random() < 0.7:
            taps = range(self._random.choice((1, 1, 1, 2)))
            sends = [stage.press(self.player, self._panel, custom_id) for _ in taps]
        else:
            sends = [stage.type(self.player, command, **options)]
        exchanges = await asyncio.gather(*sends)
        stamps = {stamp_shown(exchange) for exchange in exchanges} - {None}
        if stamps or any("is saved" in said(exchange) for exchange in exchanges):
            outcome, allowed = "acknowledged", [after]
        elif all("nothing has changed" in said(exchange).lower() for exchange in exchanges):
            outcome, allowed = "turned down", [before]
        else:
            outcome, allowed = "left in doubt", [before, after]
        stage.tally[f"moves {outcome}"] += 1
        stamps = stamps or {await self.look()}
        self._panel = exchanges[0].message if stamp_shown(exchanges[0]) else self._panel
        found = [scene for scene in allowed if {scene.stamp} == stamps]
        self.scene = found[0] if found else None
        return stage.require(
            found,
            f"Player {self.player}'s /{command} at turn {before.explorer.turn} was {outcome}, "
            "but the next panel shows that something was lost or applied twice.",
        )

    async def look(self):
        for _ in range(MOST_LOOKS):
            exchange = await self._stage.type(self.player, "look")
            if (stamp := stamp_shown(exchange)) is not None:
                self._panel = exchange.message
                return stamp
            await asyncio.sleep(0.2)
        return None

    def _moves(self):
        """Each as the scene after it, the command that makes it, and the button that does."""
        scene = self.scene
        for way in scene.exit_menu.numbers:
            with suppress(Refusal):
                button = f"grue:go:{scene.stamp}:{way}"
                yield actions.go(scene, way).scene, "go", {"exit": way}, button
        for place in scene.ground_menu.numbers:
            with suppress(Refusal):
                obvious = actions.obvious_slot(scene, place)
                slot = obvious or self._random.choice(scene.backpack_menu.numbers)
                button = obvious and f"grue:grab:{scene.stamp}:{place}"
                after = actions.swap(scene, slot, place).scene
                yield after, "swap", {"drop": slot, "grab": place}, button
