"""A player who turns reminders on and off, and knows when a DM may come."""

from datetime import datetime

from tests.soak.players.player import Player, verdict
from tests.soak.setting import ZONES

HOUR = "SELECT max(json_extract(state, '$.hour')) FROM reminders WHERE user_id = ?"


class Reminded(Player):
    leisure = 30
    _hour = None

    async def take_turn(self):
        if not self.panel:
            await self.type("today")
            return
        # The next hour, since only a short skip of the clock then ends in time for the DM.
        soon = (datetime.fromtimestamp(self.stage.now(), ZONES[self.server.id]).hour + 1) % 24
        if self.random.random() < 0.15:
            await self._set(None, "reminder-stop")
        elif soon != self._hour:
            await self._set(soon, f"reminder-hour:{soon}")

    def audit(self):
        is_kept = self.stage.query(HOUR, self.id) == [(self._hour,)]
        self.stage.require(is_kept, f"{self.who} lost their reminder's hour.")

    async def _set(self, hour, act):
        stage = self.stage
        if hour is not None:
            stage.may_be_reminded[self.id] = float("inf")
        exchange = await self.press(f"grue:{act}")
        ((stored,),) = await self.read(HOUR, self.id)
        self.judge("reminder settings", verdict([exchange], "## 🔔"), stored, self._hour, hour)
        self._hour = stored
        if stored is None and self.id in stage.may_be_reminded:
            # One may be on its way, but not beyond this life.
            stage.may_be_reminded[self.id] = min(stage.may_be_reminded[self.id], stage.lives)
