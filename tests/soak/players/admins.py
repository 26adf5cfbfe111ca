"""A server's admin, who starts it, changes its settings, ends its seasons and reads its boards."""

import asyncio
from functools import partial

from bot.store.members import Restriction
from game.language.catalogues import shipped
from tests.soak.languages import says
from tests.soak.players.linguists import number_of
from tests.soak.players.player import ACKNOWLEDGED, Player, offered, verdict
from tests.soak.setting import ZONES
from tests.soak.stage import said

LATEST_HOUR = 11
BOARDS = (1, 2, 3, 9)
_RESTRICTED = "SELECT count(*) FROM restrictions WHERE guild_id = ? AND kind = "
SETTINGS = {
    "news": "SELECT count(channel_id) FROM newspapers WHERE guild_id = ?",
    "hour": "SELECT max(hour) FROM servers WHERE guild_id = ?",
    "monthly": "SELECT count(*) FROM monthly_seasons WHERE guild_id = ?",
    "weekday": "SELECT max(weekday) FROM weekly_leagues WHERE guild_id = ?",
    "hunts": "SELECT count(*) FROM weekly_hunts WHERE guild_id = ?",
    "language": "SELECT max(language) FROM servers WHERE guild_id = ?",
    **{kind: f"{_RESTRICTED}{kind.value}" for kind in Restriction},
}
STARTED = {"news": 1, "monthly": 1, "weekday": 0, "hunts": 1}
RESTRICTIONS = (
    "{who} is off the boards and barred from public play.",
    "{who} is off the boards.",
    "{who} is barred from public play.",
)
SEASON_ENDED = "Season {number} is in the hall of fame, under `/leaderboard`."


class Admin(Player):
    leisure = 15

    def __init__(self, stage, player, rogue):
        super().__init__(stage, player)
        self._rogue = rogue
        self._settings = dict.fromkeys(SETTINGS, 0) | dict.fromkeys(("hour", "weekday", "language"))
        self._has_started = False
        self._seasons = []

    async def take_turn(self):
        pick = self.random
        if not self._has_started:
            await self._start()
            return
        # While the news is off, a league's rounds get posts of their own.
        if not self._settings["news"] and pick.random() < 0.15:
            await self._set_news(True)
            return
        deeds = (
            partial(self._set_news, pick.random() < 0.6),
            partial(self._set, "hour", hour := pick.randint(0, LATEST_HOUR), f"set-hour:{hour}"),
            partial(self._set, "monthly", on := int(pick.random() < 0.9), f"monthly-seasons:{on}"),
            partial(self._set, "weekday", day := pick.randrange(7), f"weekly-league-day:{day}"),
            partial(self._restrict, pick.choice(list(Restriction)), pick.random() < 0.5),
            partial(self._set, "hunts", on := pick.randrange(2), f"set-weekly-hunt:{on}"),
            partial(self._set_language, pick.choice(shipped())),
            self._end_season,
            self._share_a_board,
        )
        await pick.choice(deeds)()

    async def wind_up(self):
        self.audit()
        for deed in (
            partial(self._set_news, True),
            partial(self._set, "weekday", None, "weekly-league-off"),
            partial(self._set, "hunts", 0, "set-weekly-hunt:0"),
            partial(self._restrict, Restriction.BARRED, False),
        ):
            await self.stage.insist(deed, f"{self.who} is stuck at /settings.")

    async def play_on(self):
        await self.must_reach(("board",), "leaderboard")

    def audit(self):
        query, guild_id = self.stage.query, self.server.id
        stored = {name: query(sql, guild_id)[0][0] for name, sql in SETTINGS.items()}
        self.stage.require(stored == self._settings, f"{self.who} lost a setting.")
        ended = query("SELECT number FROM seasons WHERE guild_id = ?", guild_id)
        is_kept = len(set(self._seasons)) == len(self._seasons) and set(self._seasons) <= set(ended)
        self.stage.require(is_kept, f"{self.who} ended a season that did not stay ended.")

    async def _start(self):
        """Start here, twice at once. It sets everything up, or nothing."""
        if not self.panel:
            await self.type("settings")
        elif form := (await self.press("grue:ask-start")).form:
            filling = partial(self.stage.fill, self.id, self.panel, form)
            zone = ZONES[self.server.id].key
            exchanges = await asyncio.gather(filling(zone=zone), filling(zone=zone))
            stored = {
                n: (await self.read(sql, self.server.id))[0][0] for n, sql in SETTINGS.items()
            }
            afters = [self._settings | STARTED | {"language": code} for code in shipped()]
            self.judge("starts", verdict(exchanges, "✅"), stored, self._settings, *afters)
            self._has_started, self._settings = stored != self._settings, stored

    async def _set_language(self, code):
        return await self._set("language", code, f"choose-server-language:{number_of(code)}")

    async def _set_news(self, is_on):
        exchange = await self.type("settings", news="here" if is_on else "off")
        return await self._judge("news", int(is_on), exchange)

    async def _restrict(self, kind, applies):
        target = f"{self._rogue}:{kind.value}"
        if not applies:
            return await self._set(kind, 0, f"lift-restriction:{target}")
        for control in await self._confirming(f"ask-restrict:{target}", "restrict"):
            # The question lapses, and is then only asked again.
            return await self._judge(kind, 1, (await self.use(control))[0], *RESTRICTIONS)
        return False

    async def _set(self, name, value, act):
        return await self._judge(name, value, await self.press(f"grue:{act}"))

    async def _judge(self, name, value, exchange, *signs):
        ((stored,),) = await self.read(SETTINGS[name], self.server.id)
        deed = "restrictions" if isinstance(name, Restriction) else "settings"
        outcome = verdict([exchange], *signs or ("## ",))
        self.judge(deed, outcome, stored, self._settings[name], value)
        self._settings[name] = stored
        return outcome == ACKNOWLEDGED

    async def _end_season(self):
        for control in await self._confirming("ask-end-season", "end-season"):
            season = int(control["custom_id"].split(":")[2])
            for exchange in await self.tap(control["custom_id"]):
                if says(said(exchange), SEASON_ENDED):
                    self.stage.tally["season endings acknowledged"] += 1
                    self._seasons.append((season,))

    async def _share_a_board(self):
        for control in await self._confirming(f"board:{self.random.choice(BOARDS)}", "share-board"):
            self.stage.tally["boards read"] += 1
            await self.use(control)

    async def _confirming(self, act, confirmation):
        return offered((await self.press(f"grue:{act}")).message, confirmation)[:1]
