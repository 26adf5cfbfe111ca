"""Duels, live and a day apart. The dice are the bot's, so a winner is read from the message."""

import re
from dataclasses import dataclass

from tests.month.model.checks import agree, insist
from tests.month.model.clock import DAY, HOUR, MINUTE
from tests.month.play.reading import find
from tests.support.table import Message

LIVE_MODES = "combat", "combat", "joust", "grand-joust", "tilt"
PACES = "Walk", "Trot", "Canter", "Gallop"
MOST_PICKS = 8
MOST_EXTRA_AFTER_DOWNTIME = 30 * MINUTE
CHARACTERS = {"Maud": "Alice"}


def winner_in(text):
    """Of a fight that has played to its end, or None for a draw."""
    if re.search("^### 🤝", text, re.MULTILINE):
        return None
    name = find(r"^### .*?(\w+) (?:is victorious|wins|unhorses)", text)[1]
    return CHARACTERS.get(name, name)


def open_paces(card):
    return [b["label"] for b in card.buttons if b["label"] in PACES and not b.get("disabled")]


async def pick(month, name, card):
    player = month.players[name]
    if paces := open_paces(card):
        await player.taps(card, month.dice.choice(paces))
    for nth, menu in enumerate(card.menus):
        await player.picks(card, month.dice.choice(menu["options"])["label"], nth)


@dataclass
class SlowJoust:
    pair: tuple
    message: Message
    made: float
    deadline: float
    is_sealed: bool
    is_accepted: bool = False

    @property
    def awaited(self):
        return self.pair[not self.is_accepted]


class Duelling:
    def __init__(self, month):
        self.month = month
        self.waiting = []

    def is_free(self, *pair):
        return not any(set(pair) == set(each.pair) for each in self.waiting)

    async def live(self, pair, mode=None, is_open=False):
        """Returns the duel's message."""
        mode = mode or self.month.dice.choice(LIVE_MODES)
        return await self._fight(pair, await self._challenge(pair, mode, is_open))

    async def rematch(self, pair, message):
        again = await self.month.playing(pair[0]).taps(message, "Rematch")
        self._check_challenge(pair)
        await self._fight(pair, again)

    async def _fight(self, pair, message):
        month = self.month
        await month.playing(pair[1]).taps(message, "Accept")
        for _ in range(MOST_PICKS):
            for name in pair:
                await pick(month, name, message)
            if "Rematch" in message.labels:
                break
        self._settle(pair, message, winner_in(message.text), month.now, "live duels")
        return message

    async def leave_a_challenge(self, pair):
        month, message = self.month, await self._challenge(pair, "joust")
        joust = SlowJoust(pair, message, month.now, month.now + 2 * DAY, month.dice.random() < 0.5)
        if joust.is_sealed:
            (card,) = (await month.players[pair[0]].taps(message, "Seal")).followups
            await pick(month, pair[0], card)
        self._check_deadline(joust)
        self.waiting.append(joust)

    async def answer(self, name):
        for joust in [each for each in self.waiting if each.awaited == name]:
            if self.month.now - joust.made > HOUR:
                await self._move(name, joust)

    def run_out_of_time(self):
        for joust in [each for each in self.waiting if each.deadline <= self.month.now]:
            self.waiting.remove(joust)
            if joust.is_accepted:
                silent, winner = joust.pair
                find(f"concedes by silence. {winner} wins", joust.message.text)
                self._settle((silent, winner), joust.message, winner, joust.deadline, "silences")
            else:
                find("lapsed", joust.message.text)
                self.month.tally["challenges lapsed"] += 1

    def give_back(self, seconds):
        for joust in self.waiting:
            joust.deadline += seconds
            self._check_deadline(joust, MOST_EXTRA_AFTER_DOWNTIME)
            self.month.tally["duels that waited out the downtime"] += 1

    async def _move(self, name, joust):
        month, message = self.month, joust.message
        is_last = joust.is_sealed or joust.is_accepted
        if not joust.is_accepted:
            await month.players[name].taps(message, "Accept")
        await pick(month, name, message)
        moved = month.now
        if is_last:
            self.waiting.remove(joust)
            self._settle(joust.pair, message, winner_in(message.text), moved, "slow duels")
            return
        joust.is_accepted, joust.deadline = True, moved + DAY
        self._check_deadline(joust)
        await month.table.wait(MINUTE - 1)
        month.channel.expect()
        await month.table.wait(2)
        posted = month.channel.expect(*[("call", each) for each in month.pingable(joust.awaited)])
        for call in posted.values():
            find(f"<@{month.players[joust.awaited].id}>, it is your move against {name}", call.text)

    async def _challenge(self, pair, mode, is_open=False):
        month = self.month
        whom = {} if is_open else {"opponent": month.players[pair[1]]}
        message = await month.playing(pair[0]).types("duel", mode=mode, **whom)
        find(f"^#+ \\S+ (?i:(the |creature )?{mode.replace('-', ' ')})$", message.text)
        self._check_challenge(pair, is_open)
        return message

    def _check_challenge(self, pair, is_open=False):
        month, known = self.month, pair[: 2 - is_open]
        text = month.channel.expect(("challenge", *month.pingable(*known[1:])))["challenge"].text
        thrown = f"{pair[0]} throws down the gauntlet!"
        rival = month.players[pair[1]].id
        find(f"^{thrown} Anybody may" if is_open else f"^<@{rival}>, {thrown}$", text)
        worn = {name: title for name, title in month.books.worn.items() if name in known}
        agree("The titles worn", dict(re.findall(r"^🎖️ (\w+), (.+)$", text, re.MULTILINE)), worn)
        month.tally["titles worn to a duel"] += len(worn)

    def _check_deadline(self, joust, leeway=0):
        shown = int(find(r"<t:(\d+):R>", joust.message.text)[1])
        insist(-1 <= shown - joust.deadline <= leeway + 1, f"{joust} is to end at {shown}")
        joust.deadline = shown + 1

    def _settle(self, pair, message, winner, moment, kind):
        books = self.month.books
        gain = books.duel(pair, winner, moment)
        shown = re.findall(r"(\d+) \(([-+±]?\d+)\)", message.text)
        changes = () if gain is None else zip(pair, (gain, -gain), strict=True)
        agree(
            f"The ratings after {pair}",
            [(int(rating), int(change.lstrip("±"))) for rating, change in shown],
            [(books.ladder.rating(name), change) for name, change in changes],
        )
        self.month.tally[kind] += 1
        self.month.tally["unrated duels"] += gain is None
