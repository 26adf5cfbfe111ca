"""One newcomer after another, who tries a little of everything and then deletes their data."""

import re

from bot.store.deletions import fingerprint
from tests.soak.players.player import ACKNOWLEDGED, Player, offered, verdict
from tests.support.databases import bytes_of

FIRST_ID = 424_242_424_242_000_000
"""No time, checksum or seed is likely to spell one of these."""
DELETED = (
    "Your data is deleted. Playing again starts a new explorer.",
    "You are out of the game, and playing again starts a new explorer. The host's disk is busy, "
    "so the last traces will be wiped from it at the next quiet moment.",
)
TRIALS = {
    "look": ("go",),
    "daily": ("daily-hint",),
    "hunt": ("hunt-kit", "hunt-set-out"),
    "tournament": ("tournament-join",),
    "practice": ("knights", "practise"),
}
"""A command, and what to press after it."""


def _leavers_in(stage):
    """By table, whether in a column, a name or a state."""
    found = {}
    for (table,) in stage.query("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        rows = repr(stage.query(f"SELECT * FROM {table}"))
        found[table] = set(map(int, re.findall(rf"{FIRST_ID // 10**6}\d{{6}}", rows)))
    return found


class Leaver(Player):
    def __init__(self, stage, rival):
        super().__init__(stage, rival)
        self._rival, self._gone = rival, []

    async def take_turn(self):
        self.id, self.panel = FIRST_ID + len(self.stage.leavers), None
        self.stage.leavers.append(self.id)
        self.stage.loopback.homes[self.id] = self.server
        self.change_locale()
        while not offered(self.panel, "go"):
            await self.type("look")
        await self.type("note", text=f"{self.id} was here.")
        await self._duel()
        for command in self.random.sample(list(TRIALS), 3):
            await self.type(command)
            for act in TRIALS[command]:
                for control in offered(self.panel, act)[:1]:
                    await self.use(control)
        while self.id not in self._gone:
            await self._delete()
        await self.pause(20)

    def audit(self):
        files = bytes_of(self.stage.database)
        self._require_gone(*self._gone)
        for player in self._gone:
            self.stage.require(str(player).encode() not in files, f"{player} is still on the disk.")

    async def _duel(self):
        challenge = (await self.stage.type(self.id, "duel", opponent=self._rival)).message
        for accept in offered(challenge, "accept"):
            await self.stage.press(self._rival, challenge, accept["custom_id"])

    async def _delete(self):
        await self.type("privacy")
        for control in offered((await self.press("grue:ask-erase")).message, "erase"):
            outcome = verdict([(await self.use(control))[0]], *DELETED)
            begun = "SELECT count(*) FROM deletions WHERE fingerprint = ?"
            ((has_begun,),) = await self.read(begun, fingerprint(self.id))
            self.judge("deletions", outcome, has_begun, 0, 1)
            if outcome == ACKNOWLEDGED:
                self._require_gone(self.id)
            if has_begun or outcome == ACKNOWLEDGED:
                self._gone.append(self.id)  # One that has begun must finish by itself.
            else:
                save = await self.read("SELECT 1 FROM explorers WHERE user_id = ?", self.id)
                self.stage.require(save, f"{self.id} was half deleted.")

    def _require_gone(self, *players):
        for table, found in _leavers_in(self.stage).items():
            for player in found.intersection(players):
                self.stage.problems.append(f"{player} deleted their data, and is still in {table}.")
