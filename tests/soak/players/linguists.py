"""A player who keeps choosing another language, while their other selves play on."""

import zlib

from game.language.catalogues import shipped
from tests.soak.languages import says, wording
from tests.soak.players.player import Player, verdict
from tests.soak.stage import said

CHOSEN = "SELECT max(chosen) FROM languages WHERE user_id = ?"
CHOICE = "Your own cards and reminders are in {language}."


def number_of(code):
    return zlib.crc32(code.encode()) if code else 0


class Linguist(Player):
    leisure = 60
    _chosen = None

    async def take_turn(self):
        if not self.panel:
            await self.type("profile")
        elif self.random.random() < 0.5:
            await self._choose(self.random.choice((None, *shipped())))
        elif self._chosen and says(text := said(await self.press("grue:languages")), CHOICE):
            self.stage.tally[f"cards read in {self._chosen}"] += 1
            is_theirs = wording(CHOICE, codes=(self._chosen,)).search(text)
            self.stage.require(is_theirs, f"{self.who} was answered in another language.")

    def audit(self):
        is_kept = self.stage.query(CHOSEN, self.id) == [(self._chosen,)]
        self.stage.require(is_kept, f"{self.who} lost their language.")

    async def _choose(self, code):
        exchange = await self.press(f"grue:choose-language:{number_of(code)}")
        ((stored,),) = await self.read(CHOSEN, self.id)
        self.judge("languages", verdict([exchange], CHOICE), stored, self._chosen, code)
        self._chosen = stored
