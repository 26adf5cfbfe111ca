"""A hunter, who counts the steps that they have taken in each hunt."""

from bot.features.hunts.store import HUNTS
from bot.store.states import STATE
from tests.soak.languages import says
from tests.soak.players.player import NOT_SHOWN, Player, offered, verdict
from tests.soak.stage import said
from tests.support.loopback.payloads import EPHEMERAL, numbers_in

SEAT = f"SELECT seat, id, {STATE} FROM hunters JOIN hunts ON id = hunt WHERE user_id = ? AND id = ?"
STEPS = ("hunt-set-out", "hunt-stance", "hunt-finish")
SIGNS = (
    "Turn {number} of {turns}",
    "**One more blow**, for {damage}?",
    "You landed {hits} of {turns}, for **{damage}** in all.",
)
"""Of a sortie's card, and not of a camp or a tale, which may mean that a step came too late."""


def _stamp_in(rows):
    """Ten for each sortie, and one for each step of the latest."""
    return next((HUNTS.decode(*hunt).hunters[seat].stamp for seat, *hunt in rows), 0)


class Hunter(Player):
    leisure = 2

    def __init__(self, stage, player, witness):
        super().__init__(stage, player)
        self._witness = witness
        self._stamps = {}
        self._has_lost_track = True

    async def take_turn(self):
        for again in offered(self.panel, "hunt-post"):
            await self._witness.post_again(self.id, self.panel, again, "hunts")
        ways_on = offered(self.panel, *STEPS) or offered(self.panel, "hunt-kit")
        if self._has_lost_track or not ways_on:
            await self.pause(0 if self._has_lost_track else 40)
            self._has_lost_track = not (await self.type("hunt")).cards
            if self.panel and not self.panel["flags"] & EPHEMERAL:
                for sortie in offered(self.panel, "hunt-sortie"):
                    await self.use(sortie)
                if self.random.random() < 0.2:
                    self._witness.delete(self.panel)
        elif (control := self.random.choice(ways_on)) in offered(self.panel, *STEPS):
            await self._step(control)
        else:
            await self.use(control)
            self._has_lost_track = not offered(self.panel, *STEPS)

    async def play_on(self):
        await self.must_reach(("hunt-sortie", "hunt-kit"), "hunt")

    def audit(self):
        for hunt, stamp in self._stamps.items():
            stored = _stamp_in(self.stage.query(SEAT, self.id, hunt))
            self.stage.require(stored == stamp, f"{self.who} lost a step of hunt {hunt}.")

    async def _step(self, control):
        hunt, shown, *_ = numbers_in(control)
        before, is_setting_out = self._stamps.get(hunt, 0), "set-out" in control["custom_id"]
        self.stage.require(shown == before, f"{self.who} was shown step {shown}, not {before}.")
        exchanges = await self.tap(control["custom_id"])
        stored = self._stamps[hunt] = _stamp_in(await self.read(SEAT, self.id, hunt))
        after = 10 * (before // 10 + 1) if is_setting_out else before + 1
        self.judge("hunt steps", verdict(exchanges, *SIGNS), stored, before, after)
        self._has_lost_track = any(
            not each.cards or says(said(each), NOT_SHOWN) for each in exchanges
        )
