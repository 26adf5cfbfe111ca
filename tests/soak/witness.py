"""Reads every message as it is shown: what duels said, and whether anything is posted twice."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial

from discord.utils import snowflake_time

from game.language.speech import say
from tests.soak.languages import in_each_language, says
from tests.soak.setting import SERVERS
from tests.support.loopback.payloads import EPHEMERAL, controls, numbers_in, text_of

PICKS = ("pick", "pick-build", "pick-stance")
ENDED = ("rematch", "practise-again")
EDITION = re.compile(r"📰 \*\*.*\*\* · (\D*([\d.,]+) · .*)")
CHANNELS = {str(server.channel_id) for server in SERVERS}
SECONDS_BETWEEN_DMS = 21 * 3600
"""The shortest day, less the two hours by which the first may be late."""


def _day_of(issue, number, sent):
    days = (sent.date() + timedelta(days=ahead) for ahead in (0, -1, 1, *range(-2, -9, -1)))
    message = "No. {number} · {day:EEE d MMM}"
    for day in days:
        if issue in in_each_language(partial(say, message, number=number, day=day)):
            return day
    return issue


@dataclass
class Sighting:
    message: dict | None = None
    first_words: str = ""
    accepted: bool = False
    results: set = field(default_factory=set)
    """The text of every card that gave the result."""
    weapons: list = field(default_factory=list)
    """Each pick, as the player and the exchange."""


class Witness:
    def __init__(self, stage):
        self.duels = defaultdict(Sighting)
        self.posts = {}
        """The message for each thing that may have only one."""
        self._stage = stage
        self._deleted = set()
        self._reminded = {}
        self._seats = set()
        """The private cards from which a duel may be played as well."""

    def see(self, message):
        if message["channel_id"] not in CHANNELS:
            self._see_dm(int(message["channel_id"]))
            return
        if not message["flags"] & EPHEMERAL:
            for subject in self._subjects(message):
                self._see_post(subject, message)
        elif controls(message, "open-duel", "open-duels", "duel-pings"):
            self._seats.add(message["id"])
        if message["id"] not in self._seats:
            self._see_duel(message)

    def editions_in(self, server):
        return sum(subject[:2] == ("editions", str(server.channel_id)) for subject in self.posts)

    def delete(self, message):
        self._stage.tally["faults: messages deleted"] += 1
        self._stage.loopback.messages.delete(message)
        self._deleted.add(message["id"])

    async def post_again(self, player, card, control, kind):
        """Only a player who cannot see the message asks for another."""
        await self._stage.until_up(player)
        posted = self.posts.get((kind, *numbers_in(control)))
        if posted is None or posted["id"] in self._deleted:
            await self._stage.press(player, card, control["custom_id"])

    def _subjects(self, message):
        text, channel = text_of(message), message["channel_id"]
        sent = snowflake_time(int(message["id"]))
        if edition := EDITION.search(text):
            number = int(re.sub(r"\D", "", edition[2]))
            yield "editions", channel, _day_of(edition[1], number, sent)
            yield "edition numbers", channel, number
            return
        if says(text, "The cave is open"):
            yield "welcomes", channel
            return
        for kind, act in (("hunts", "hunt-sortie"), ("tournaments", "tournament-cancel")):
            for control in controls(message, act):
                yield kind, numbers_in(control)[0]
        for control in controls(message, "tournament-open"):
            if not controls(message, "tournament-cancel"):
                yield "rounds", *numbers_in(control), text.partition("\n")[0]
        for control in controls(message, "answer-ping"):
            # A long duel may earn another ping, but not within ten minutes.
            yield "duel pings", *numbers_in(control), text, sent.timestamp() // 600

    def _see_dm(self, player):
        stage = self._stage
        stage.tally["posts: reminders"] += 1
        is_asked_for = stage.may_be_reminded.get(player, 0) >= stage.lives
        stage.require(is_asked_for, f"{player} got a DM that they had not asked for.")
        is_time = stage.now() - self._reminded.get(player, 0) >= SECONDS_BETWEEN_DMS
        stage.require(is_time, f"{player} got two DMs in a day.")
        self._reminded[player] = stage.now()

    def _see_post(self, subject, message):
        first = self.posts.setdefault(subject, message)
        self._stage.require(
            first is message or first["id"] in self._deleted,
            f"One of the {subject[0]} was posted twice: {subject[1:]}.",
        )
        self.posts[subject] = message

    def _see_duel(self, message):
        public = not message["flags"] & EPHEMERAL
        acts = ("accept", "refresh", "pick-stance", *ENDED)
        if not (public or controls(message, *acts)):
            return  # A private card for a pick, or a log.
        for control in controls(message, "result", *PICKS, *acts)[:1]:
            _, act, duel_id, *_ = control["custom_id"].split(":")
            sighting = self.duels[int(duel_id)]
            first = sighting.message or message
            self._stage.require(
                # A practice that is taken up again gets another private card.
                first is message or first["flags"] & message["flags"] & EPHEMERAL,
                f"Duel {duel_id} has two messages.",
            )
            sighting.message = message
            sighting.first_words = sighting.first_words or text_of(message)
            sighting.accepted |= act not in ("accept", *ENDED)
            if controls(message, "log"):
                sighting.results.add(text_of(message))
