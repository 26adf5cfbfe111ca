"""The friends' evenings in order, and what befalls the server between them."""

from dataclasses import dataclass
from functools import partial

from discord.utils import snowflake_time

from tests.month.friends import DAYS, HOMES, NEW_YORK, REMINDED, UNNAMED, UNPINGED, Friends, at
from tests.support import reminders
from tests.support.news import DAY, HOUR, admin, start

SERVERS_HOUR = 9
MOVES_TO_NEW_YORK, NEWS_OFF = at(23, 12), at(26, 12)
"""The move comes after one day's edition, and before the same day's hour in New York."""
QUIET_DAYS = 16
"""Enough for a league to be sat out, once the present one has ended."""
UNDER_WAY = """
    SELECT 'duel', id, stage FROM duels WHERE stage IN ('challenged', 'picking')
    UNION SELECT 'hunt', id, NULL FROM hunts WHERE ending IS NULL
    UNION SELECT 'round', id, json_extract(state, '$.closed') FROM tournaments
        WHERE phase = 'running'
"""


@dataclass(frozen=True)
class Post:
    """A public message, as it first was."""

    time: float
    text: str
    controls: tuple
    pinged: frozenset


class Month:
    def __init__(self, table, seed):
        self.table, self.friends, self.admin = table, Friends(table, seed), admin(table)
        self.posts, self.outages, self.late_jobs = {}, [], set()
        self.upheavals = {}
        """What was under way before each, and after it."""
        self.fought_in_march = self.left_over = None

    async def play(self):
        friends, table = self.friends, self.table
        await self._set_up()
        agenda = [(moment, partial(friends.visit, name)) for moment, name in friends.evenings()]
        agenda += [
            (at(1, 17), self._duel_face_to_face),
            (at(4, 8.8), partial(self._lose, table.stopped, 0.4 * HOUR)),
            (at(7, 17), friends.open_a_knockout),
            (at(8, 7), partial(self._lose, table.cut_off, 5 * HOUR)),
            (at(17, 0), self._see_march_out),
            (at(18, 15), partial(self._upheaval, "days down", self._lose, table.stopped, 3 * DAY)),
            (MOVES_TO_NEW_YORK, partial(self._upheaval, "a new time zone", self._move)),
            (NEWS_OFF, partial(self.admin.types, "settings", news="off")),
        ]
        for moment, step in sorted(agenda, key=lambda each: each[0]):
            if not any(began < moment < ended for began, ended in self.outages):
                await self._wait_until(moment)
                await step()
                self._read_the_channel()
        await self._wait_until(at(DAYS + QUIET_DAYS, 12))
        self.left_over = table.query(UNDER_WAY)

    async def _set_up(self):
        async with self.table.stopped():
            await self.table.wait(at(0, 6) - self.table.now())
        await start(self.admin, "London")
        unpinged, unnamed = self.friends.players[UNPINGED], self.friends.players[UNNAMED]
        await unpinged.taps(await unpinged.types("duels"), "Turn pings off")
        await unnamed.taps(await unnamed.types("privacy"), "Keep my name out")
        for name, hour in REMINDED.items():
            await reminders.ask(self.friends.players[name], hour, HOMES[name].key)

    async def _duel_face_to_face(self):
        duel = await self.friends.challenge("Alice", mode="tilt")
        self._read_the_channel()
        for name in duel.pair * 20:
            if duel.is_open:
                await self.friends.move(name, duel)

    async def _see_march_out(self):
        self.fought_in_march = [duel for duel in self.friends.duels if not duel.is_open]

    async def _lose(self, how, seconds):
        began = self.table.now()
        async with how():
            await self.table.wait(seconds)
        self.outages.append((began, self.table.now()))

    async def _move(self):
        await self.admin.types("settings", timezone="Sydney")
        await self.table.wait(60)
        await self.admin.types("settings", timezone=NEW_YORK.key)

    async def _upheaval(self, name, step, *arguments):
        await self.friends.hunt("Alice")
        await self.friends.challenge("Alice")
        before = self.table.query(UNDER_WAY)
        await step(*arguments)
        await self.table.wait(60)
        self.upheavals[name] = before, self.table.query(UNDER_WAY)

    async def _wait_until(self, moment):
        """In steps, since a ping is deleted when its day is up."""
        while (seconds := min(moment - self.table.now(), DAY / 2)) > 0.001:
            await self.table.wait(seconds)
            self._read_the_channel()
            late = "SELECT kind FROM jobs WHERE due < ? OR failures"
            self.late_jobs.update(self.table.query(late, self.table.now() - 60))

    def _read_the_channel(self):
        names = {player.id: name for name, player in self.friends.players.items()}
        stored = self.table.env.backend.messages.get(self.table.channel.id, {})
        for number in sorted(stored.keys() - self.posts.keys()):
            if not (message := self.table.message(number)).private:
                self.posts[number] = Post(
                    snowflake_time(number).timestamp(),
                    message.text,
                    tuple(button.get("custom_id", "") for button in message.buttons),
                    frozenset(names.get(each, each) for each in message.pinged),
                )
