"""What all players have in common: a turn after a pause, and a way to judge what came of it."""

import asyncio
from contextlib import suppress

from game.language.catalogues import shipped
from tests.soak.languages import says
from tests.soak.stage import Curtain, said
from tests.support.loopback.payloads import controls

ACKNOWLEDGED, TURNED_DOWN, IN_DOUBT = "acknowledged", "turned down", "left in doubt"
REFUSED = "✋"
UNDONE = "Sorry, something went wrong, and nothing has changed."
NOT_SHOWN = "Discord would not show the answer, but whatever you did is saved."
APOLOGIES = (NOT_SHOWN, "Reference: {code}")
CHANCE_OF_ANOTHER_LOCALE = 0.02


def verdict(exchanges, *signs):
    """With signs, only a card that has one of them, in any language, acknowledges."""
    texts = [said(each) for each in exchanges if each.cards]
    answers = [text for text in texts if not says(text, UNDONE)]
    if any(not signs or says(text, *signs) for text in answers):
        return ACKNOWLEDGED
    return TURNED_DOWN if len(texts) == len(exchanges) and not answers else IN_DOUBT


def offered(message, *acts):
    return [each for each in controls(message or {}, *acts) if not each.get("disabled")]


class Player:
    leisure = 4
    """The longest pause between turns, in round trips."""

    def __init__(self, stage, player):
        self.stage, self.id = stage, player
        self.server = stage.loopback.home_of(player)
        self.who = f"{type(self).__name__} {player}"
        self.random = stage.dice(self.who)
        self.panel = None
        self.change_locale()

    def change_locale(self):
        """As in Discord's own settings."""
        code = self.random.choice(shipped())
        self.stage.loopback.locales[self.id] = "en-GB" if code == "en" else code

    async def play(self):
        with self.stage.carrying_on(), suppress(Curtain):
            while self.stage.playing:
                if self.random.random() < CHANCE_OF_ANOTHER_LOCALE:
                    self.change_locale()
                await self.take_turn()
                await self.pause(self.leisure)

    async def take_turn(self):
        raise NotImplementedError

    async def wind_up(self):
        """Once the faults have stopped, ends whatever would otherwise go on for ever."""

    async def play_on(self):
        """Shows that they are not stuck."""

    def audit(self):
        """Holds the database to their record."""

    async def pause(self, round_trips):
        seconds = 0.001 + self.random.uniform(0, round_trips) * self.stage.round_trip
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.stage.curtain.wait()

    async def type(self, name, **options):
        exchange = await self.stage.type(self.id, name, **options)
        self.panel = exchange.message or self.panel
        return exchange

    async def press(self, custom_id, choice=None):
        return await self.stage.press(self.id, self.panel, custom_id, choice)

    async def use(self, control):
        option = self.random.choice(control["options"]) if "options" in control else {}
        return await self.press(control["custom_id"], option.get("value")), option

    async def tap(self, custom_id):
        """Now and then twice."""
        taps = range(self.random.choice((1, 1, 1, 2)))
        return await asyncio.gather(*(self.press(custom_id) for _ in taps))

    async def read(self, statement, *values):
        return await self.stage.read(self.id, statement, *values)

    async def must_reach(self, acts, command, **options):
        async def attempt():
            return offered((await self.type(command, **options)).message, *acts)

        return await self.stage.insist(attempt, f"{self.who} is stuck at /{command}.")

    def judge(self, deed, outcome, stored, before, *afters):
        """What was acknowledged is there once, and what was turned down is not there."""
        self.stage.tally[f"{deed} {outcome}"] += 1
        allowed = {ACKNOWLEDGED: afters, TURNED_DOWN: (before,), IN_DOUBT: (before, *afters)}
        return self.stage.require(
            stored in allowed[outcome],
            f"{self.who}: one of the {deed} was {outcome}, but was lost or applied twice.",
        )
