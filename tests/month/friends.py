"""Who plays, when they are about, and what they do. They note only what their cards tell them."""

import random
import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from tests.support import daily, duelling, hunting, tournaments
from tests.support.table import Message

LONDON, NEW_YORK, SYDNEY = map(ZoneInfo, ("Europe/London", "America/New_York", "Australia/Sydney"))
HOMES = {
    **dict.fromkeys(("Alice", "Bob", "Carol"), LONDON),
    **dict.fromkeys(("Dev", "Esme"), NEW_YORK),
    "Femi": SYDNEY,
}
UNPINGED, UNNAMED = "Carol", "Dev"
REMINDED = {"Alice": 17, "Bob": 8, "Esme": 17}
"""Each at that hour, where they live."""
FIRST_DAY, DAYS = date(2027, 3, 15), 28
"""A Monday. London's summer time begins on day 13, and April on day 17."""
AWAY = {"Bob": range(5, 16), "Esme": range(9, DAYS)}
MODES = ("combat", "joust", "grand-joust", "tilt")


def at(day, hour, zone=LONDON):
    midnight = datetime.combine(FIRST_DAY + timedelta(day), time(), zone)
    return (midnight + timedelta(hours=hour)).timestamp()


def find(pattern, text):
    found = re.search(pattern, text, re.MULTILINE)
    assert found, f"Nothing like {pattern!r} in:\n{text}"
    return found


def number_in(message, label):
    return int(message.control(label).split(":")[2])


@dataclass
class Duel:
    id: int
    pair: tuple
    message: Message
    moves: list = field(default_factory=list)
    """When each was made, and by whom. Accepting counts for both."""

    @property
    def is_open(self):
        return bool({"Accept", "Concede"} & set(self.message.labels))


class Friends:
    def __init__(self, table, seed):
        self.table, self.dice = table, random.Random(seed)
        seated = {"Alice": table.alice, "Bob": table.bob, "Carol": table.carol}
        self.players = {name: seated.get(name) or table.seat(name) for name in HOMES}
        self.visits, self.duels, self.parties = [], [], {}
        self.seen = {name: [] for name in HOMES}
        self.damage, self.solved = Counter(), {name: set() for name in HOMES}

    def evenings(self):
        for day in range(DAYS):
            for name, zone in HOMES.items():
                if day not in AWAY.get(name, ()) and self.dice.random() < 0.7:
                    yield at(day, self.dice.uniform(18, 23), zone), name

    async def visit(self, name):
        self.visits.append(self.table.now())
        self.seen[name].append(self.table.now())
        await self.players[name].types("today")
        for duel in self.duels:
            if name in duel.pair and duel.is_open:
                await self.move(name, duel)
        await self.ride(name)
        for chance, pastime in ((0.3, self.challenge), (0.6, self.hunt), (0.2, self.solve)):
            if self.dice.random() < chance:
                await pastime(name)

    async def challenge(self, name, rival=None, mode=None):
        busy = {each for d in self.duels if d.is_open and name in d.pair for each in d.pair}
        if not (free := [each for each in HOMES if each not in {name, *busy}]):
            return None
        rival, player = rival or self.dice.choice(free), self.players[name]
        mode = mode or self.dice.choice(MODES)
        message = await player.types("duel", opponent=self.players[rival], mode=mode)
        self.duels.append(duel := Duel(number_in(message, "Accept"), (name, rival), message))
        if mode == "joust" and self.dice.random() < 0.5:
            await duelling.pick_once(player, (await player.taps(message, "Seal")).followups[0])
        return duel

    async def move(self, name, duel):
        player, now = self.players[name], self.table.now()
        if "Accept" in duel.message.labels:
            if name == duel.pair[0]:
                return
            await player.taps(duel.message, "Accept")
            duel.moves += [(now, each) for each in duel.pair]
        before = duel.message.text
        await duelling.pick_once(player, duel.message)
        if duel.message.text != before:
            duel.moves.append((now, name))

    async def ride(self, name):
        player = self.players[name]
        for kind in ("league", "knockout"):
            under_way = "SELECT 1 FROM tournaments WHERE format = ? AND phase IN (?, ?)"
            if self.table.query(under_way, kind, "joining", "running"):
                card = await player.types("tournament", format=kind)
                for label in ("Join", "Plan", "Seal"):
                    if label in card.labels:
                        await player.taps(card, label)

    async def open_a_knockout(self):
        for times in self.seen.values():
            times.append(self.table.now())
        await tournaments.under_way(*self.players.values(), format="knockout", mode="joust")

    async def hunt(self, name):
        player = self.players[name]
        card = await player.types("hunt")
        if "Sortie" in card.labels:
            self.parties[number_in(card, "Sortie")] = card
            card = await hunting.camp_from(player, card)
        if "Pick a part" in card.text:
            hunt = number_in(card, "Notes")
            await hunting.set_out(player, card)
            await hunting.fight(player, card, self.dice.choice(("Leave an opening", None)))
            if tale := re.search(rf"{name} went out.*\n(\d+) dealt", card.text):
                self.damage[hunt, name] = int(tale[1])  # A killing blow has no card of its own.
            else:
                self.damage[hunt, name] += int(find(r"for (\d+) in all", card.text)[1])

    async def solve(self, name):
        player = self.players[name]
        card = await player.types("daily")
        if (number := int(find(r"Daily #(\d+)", card.text)[1])) not in self.solved[name]:
            await daily.solve(player, number, panel=card)
            self.solved[name].add(number)
