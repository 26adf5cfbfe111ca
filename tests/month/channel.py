"""Every public message must have been expected, with its pings. They are counted by the day."""

from collections import Counter, defaultdict

from tests.month.model.checks import agree
from tests.month.model.clock import day_of

KINDS = {
    "news": ("The Daily Lint",),
    "call": ("it is your move against", "your bout is about to start"),
    "share": ("🧩", "Shared by", "🧭", "The end!"),
    "round": ("## 🐎 Round", "is champion!"),
    "tournament": (" league", " knock-out"),
    "hunt": ("A match for",),
    "challenge": ("throws down the gauntlet",),
}
"""Each is known by any of those words, and they are tried in order."""


class Channel:
    def __init__(self, table, names):
        self._table, self._names = table, names
        self._read = 0
        self.messages, self.pings = defaultdict(Counter), defaultdict(Counter)
        """By the day, and then by the kind of message or by who was pinged."""

    def expect(self, *expected):
        """Takes the kind of each new message, and then whom it pings. Returns them by kind."""
        table, fresh, found = self._table, {}, []
        stored = table.env.backend.messages.get(table.channel.id, {})
        ids = [each for each in stored if each > self._read]
        self._read = max(ids, default=self._read)
        for message in (each for each in map(table.message, ids) if not each.private):
            text = message.text
            kinds = (kind for kind, words in KINDS.items() if any(w in text for w in words))
            kind = next(kinds, text)
            pinged = sorted(self._names.get(each, each) for each in message.pinged)
            fresh[kind] = message
            found.append((kind, *pinged))
            self.messages[day_of(table.now())][kind] += 1
            self.pings[day_of(table.now())].update(pinged)
        agree("The new public messages", sorted(found), sorted(expected))
        return fresh
