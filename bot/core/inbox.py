"""News for a player who is not there. It is shown once, at the foot of their next card.

    @notice("gift")
    async def gift(reader: Reader, gift_id: int) -> Told | None: ...

    await gift(7).send(transaction, player, now)

Only the numbers are stored, so the words are made when it is shown. None means that it is stale.
"""

import math
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Concatenate, Generic, ParamSpec

from bot.core.app import App
from bot.core.panels import Panel
from bot.core.request import admins_of
from bot.core.signatures import Signature, WrongArguments
from bot.store.transaction import Quick, Transaction
from bot.ui.cards import MOST_COMPONENTS, Card, Component, components_in, lines, row, rule
from bot.ui.controls import Control, button

P = ParamSpec("P")

MOST_ON_A_CARD = 3
MOST_READ_AT_ONCE = 20
COMPONENTS_BESIDES_BUTTONS = 3

Read = tuple[int, str, float]
"""Whom a notice is for, how it is stored, and when it was sent."""

show_today = Control[[]]("today")


def today_button() -> Component:
    return button("Today", show_today())


@dataclass(frozen=True)
class Reader:
    """Whom something may be waiting for, and where. A job can make one as well as a request."""

    app: App
    transaction: Transaction
    player: int
    guild_id: int | None
    is_admin: bool = False

    @classmethod
    def at(cls, panel: Panel) -> "Reader":
        request = panel.request
        return cls(
            panel.app, panel.transaction, panel.player.id, request.guild_id, request.is_admin
        )

    @property
    def inboxes(self) -> tuple[int, int | None]:
        return self.player, admins_of(self.guild_id) if self.guild_id and self.is_admin else None


@dataclass(frozen=True)
class Told:
    markup: str
    """An emoji and a short sentence."""
    button: Component
    """It leads to the thing, and has a label of a word or two."""
    lapses: float | None = None
    """When something of the player's own is lost, if they do nothing."""
    is_from_a_friend: bool = False
    is_offer: bool = False
    """There to be played, but not waiting for this player, and so never counted."""


Waiting = Callable[[Reader], AsyncIterator[Told]]
"""Goes by the present state, and changes nothing."""


class Source:
    """A feature, as far as this module needs to know."""

    waiting: Waiting | None


async def from_features(reader: Reader) -> list[Told]:
    sources = filter(None, (each.waiting for each in reader.app.features.all(Source)))
    return [told for source in sources async for told in source(reader)]


async def waiting_for(reader: Reader) -> list[Told]:
    """Everything that waits, most pressing first. It changes nothing."""
    stored = await reader.transaction.read(
        Quick("SELECT notice FROM notices WHERE user_id IN (?, ?) ORDER BY sent"), *reader.inboxes
    )
    found = [*await from_features(reader), *[await _told(reader, each) for (each,) in stored]]
    waiting = (told for told in found if told and not told.is_offer)
    return sorted(waiting, key=lambda told: (told.lapses or math.inf, not told.is_from_a_friend))


@dataclass(frozen=True)
class Letter:
    """A notice with its arguments."""

    stored_as: str

    async def send(self, transaction: Transaction, player: int, now: float) -> None:
        """Sent again before it is shown, it is still shown once."""
        await transaction.write(
            Quick("INSERT OR REPLACE INTO notices VALUES (?, ?, ?)"), player, self.stored_as, now
        )
        transaction.notified.add(player)


Teller = Callable[Concatenate[Reader, P], Awaitable[Told | None]]


class Notice(Generic[P]):
    def __init__(self, name: str, tell: Teller[P]) -> None:
        self.name = name
        self.tell: Callable[..., Awaitable[Told | None]] = tell
        self.signature = Signature(tell)

    def __call__(self, *values: P.args, **named: P.kwargs) -> Letter:
        return Letter(":".join([self.name, *map(str, self.signature.encode(values, named))]))


def notice(name: str) -> Callable[[Teller[P]], Notice[P]]:
    """The name and the arguments are stored, so they keep their meaning as an action's do."""
    return lambda tell: Notice(name, tell)


async def with_notices(panel: Panel, card: Card) -> tuple[Card, list[Read]]:
    """The card with as many as fit, and the notices to `clear_read` once it has been shown."""
    present = components_in(card.parts)
    room = min(MOST_ON_A_CARD, MOST_COMPONENTS - len(present) - COMPONENTS_BESIDES_BUTTONS)
    waiting = await panel.transaction.read(
        Quick("SELECT * FROM notices WHERE user_id IN (?, ?) ORDER BY user_id < 0, sent LIMIT ?"),
        *(panel.player.id, panel.request.admins_inbox, MOST_READ_AT_ONCE),
    )
    shown: list[Told] = []
    done: list[Read] = []
    for reader, stored, sent in waiting:
        if len(shown) >= room:
            break
        done.append((reader, stored, sent))
        if told := await _told(Reader.at(panel), stored):
            shown.append(told)
    if not shown:
        return card, done
    # No two controls on a card may have one id.
    taken = {part.get("custom_id") for part in present if isinstance(part, dict)}
    buttons = {told.button["custom_id"]: told.button for told in shown}
    foot = (
        rule(),
        lines(*(f"📬 {told.markup}" for told in shown)),
        row(*(button for key, button in buttons.items() if key not in taken)),
    )
    return Card(card.colour, (*card.parts, *foot)), done


async def clear_read(transaction: Transaction, read: Iterable[Read]) -> None:
    """But not one that has been sent again meanwhile."""
    for each in read:
        statement = Quick("DELETE FROM notices WHERE user_id = ? AND notice = ? AND sent = ?")
        await transaction.write(statement, *each)


async def clear(transaction: Transaction, player: int, notices: Iterable[str]) -> None:
    for stored in notices:
        await transaction.write(
            Quick("DELETE FROM notices WHERE user_id = ? AND notice = ?"), player, stored
        )


async def _told(reader: Reader, stored: str) -> Told | None:
    name, *numbers = stored.split(":")
    with suppress(WrongArguments):
        if (kind := reader.app.features.named(Notice).get(name)) and all(
            map(str.isdecimal, numbers)
        ):
            return await kind.tell(reader, *kind.signature.decode(list(map(int, numbers))))
    return None
