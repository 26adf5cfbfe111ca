"""What waits for a player. /today lists it, and the foot of any other card counts it.

Whatever the present state can tell, a feature's `waiting` tells. A notice is for the rest: what
has happened. It is kept until its button is pressed, it is dismissed, or it goes stale.

    @notice("gift")
    async def gift(reader: Reader, gift_id: int) -> Told | None: ...

    await gift(7).send(transaction, player, now)

Only the numbers are stored, so the words are made when it is shown. None means that it is stale.
The count is remembered, so whatever may change it calls `transaction.stir`, as sending does.
"""

import math
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Concatenate, Generic, ParamSpec

from msgspec import Struct, structs

from bot.core.app import App, Count
from bot.core.panels import Panel
from bot.core.request import Request, admins_of
from bot.core.signatures import Signature, WrongArguments
from bot.store.transaction import Quick, Transaction
from bot.ui.cards import MOST_COMPONENTS, Card, Component, components_in
from bot.ui.controls import Control, button
from bot.ui.markup import small
from game.language.speech import say, say_count

P = ParamSpec("P")

SECONDS_UNTIL_STALE = 28 * 86_400
QUARTER_OF_AN_HOUR = 900
"""Every time zone's midnight falls on one."""

show_today = Control[[]]("today")


def today_button() -> Component:
    return button(say("Today"), show_today())


class Reader(Struct, frozen=True):
    """Whom something may be waiting for, and where. A job can make one as well as a request."""

    app: App
    transaction: Transaction
    player: int
    guild_id: int | None
    is_admin: bool = False

    @classmethod
    def of(cls, request: Request, transaction: Transaction) -> "Reader":
        return cls(request.app, transaction, request.player.id, request.guild_id, request.is_admin)


class Kept(Struct, frozen=True):
    """A notice's row."""

    addressee: int
    stored_as: str
    sent: float

    @property
    def tag(self) -> str:
        """Ends the id of its button. One that is sent again has another."""
        return f"n{zlib.crc32(repr(self).encode()):x}"

    async def clear(self, transaction: Transaction) -> None:
        await clear(transaction, self.addressee, [self.stored_as])


class Told(Struct, frozen=True):
    markup: str
    """An emoji and a short sentence."""
    button: Component
    """It leads to the thing, and has a label of a word or two."""
    lapses: float | None = None
    """When something of the player's own is lost, if they do nothing."""
    is_from_a_friend: bool = False
    is_offer: bool = False
    """There to be played, but not waiting for this player, and so never counted."""
    cannot_wait: bool = False
    """For a notice that the foot of their next card tells in full, once."""
    kept: Kept | None = None
    """Filled in for a notice."""
    is_local: bool = False
    """Its button works only where the reader is, so a DM must link to there."""
    shown_on: int | None = None
    """The id of the live message that shows it to everybody."""
    serial: object = None
    """Tells what a friend has left from anything else with the same button, then or later."""


Waiting = Callable[[Reader], AsyncIterator[Told]]
"""Goes by the present state, and changes nothing."""


class AnyFeature:
    """A feature, as far as this module needs to know."""

    waiting: Waiting | None


class Letter(Struct, frozen=True):
    """A notice with its arguments."""

    stored_as: str

    async def send(self, transaction: Transaction, player: int, now: float) -> None:
        """Sent again while it waits, it is still one."""
        await transaction.write(
            Quick("INSERT OR REPLACE INTO notices VALUES (?, ?, ?)"), player, self.stored_as, now
        )
        transaction.stir(player)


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


class Inbox(Struct, frozen=True):
    waiting: list[Told]
    """Most pressing first."""
    offers: list[Told]
    stale: list[Kept]


async def waiting_for(reader: Reader) -> list[Told]:
    """Everything that waits, most pressing first. It changes nothing."""
    return (await _gather(reader)).waiting


async def open_inbox(reader: Reader) -> Inbox:
    """It throws out what is stale, and remembers the count."""
    inbox, transaction = await _gather(reader), reader.transaction
    for kept in inbox.stale:
        await kept.clear(transaction)
    notices = [told.kept for told in inbox.waiting if told.kept]
    # An admin's notice hangs on the server's settings, which stir nobody.
    if not transaction.stirred and all(each.addressee == reader.player for each in notices):
        quarter = (reader.app.now() // QUARTER_OF_AN_HOUR + 1) * QUARTER_OF_AN_HOUR
        changes = [
            *(told.lapses for told in inbox.waiting if told.lapses),
            *(each.sent + SECONDS_UNTIL_STALE for each in notices),
        ]
        reader.app.counts[reader.player] = Count(
            reader.guild_id, reader.is_admin, min([quarter, *changes]), len(inbox.waiting)
        )
    return inbox


def footer(count: int) -> str:
    told = say_count(
        "{count} thing waiting in `/today`", "{count} things waiting in `/today`", count
    )
    return small(f"📬 {told}")


async def with_footer(panel: Panel, card: Card) -> Card:
    if not (panel.has_footer and (line := await _footer(panel.request, panel.transaction))):
        return card
    if len(components_in(card.parts)) < MOST_COMPONENTS:
        return replace(card, parts=(*card.parts, line))
    parts = list(card.parts)
    last = max(at for at, part in enumerate(parts) if part and isinstance(part, str))
    parts[last] = f"{parts[last]}\n{line}"
    return replace(card, parts=tuple(parts))


async def clear_pressed(request: Request) -> None:
    """Once the press has been answered, so that a notice outlives any failure to show its thing."""
    if request.notice_tag:
        async with request.app.store.transaction() as transaction:
            for kept in await _kept_for(Reader.of(request, transaction)):
                if kept.tag == request.notice_tag:
                    await kept.clear(transaction)


async def clear(transaction: Transaction, player: int, notices: Iterable[str]) -> None:
    for stored in notices:
        key = "FROM notices WHERE user_id = ? AND notice = ?"
        if await transaction.read(Quick(f"SELECT 1 {key}"), player, stored):
            await transaction.write(Quick(f"DELETE {key}"), player, stored)
            transaction.stir(player)


async def _footer(request: Request, transaction: Transaction) -> str | None:
    app, pressed = request.app, request.notice_tag
    known = None if transaction.stirred or pressed else app.counts.get(request.player.id)
    if known and known.holds_for(request.guild_id, request.is_admin, app.now()):
        return footer(known.things) if known.things else None
    waiting = (await open_inbox(Reader.of(request, transaction))).waiting
    waiting = [told for told in waiting if not (told.kept and told.kept.tag == pressed)]
    for told in waiting:
        if told.cannot_wait and told.kept:
            await told.kept.clear(transaction)
            return small(told.markup)
    return footer(len(waiting)) if waiting else None


async def _gather(reader: Reader) -> Inbox:
    sources = filter(None, (each.waiting for each in reader.app.features.all(AnyFeature)))
    found, stale = [told for source in sources async for told in source(reader)], []
    for kept in await _kept_for(reader):
        if told := await _told(reader, kept):
            tagged = told.button | {"custom_id": f"{told.button['custom_id']}#{kept.tag}"}
            found.append(structs.replace(told, button=tagged, kept=kept))
        else:
            stale.append(kept)
    waiting = [told for told in found if not told.is_offer]
    waiting.sort(key=lambda told: (told.lapses or math.inf, not told.is_from_a_friend))
    return Inbox(waiting, [told for told in found if told.is_offer], stale)


async def _kept_for(reader: Reader) -> list[Kept]:
    admins = admins_of(reader.guild_id) if reader.guild_id and reader.is_admin else None
    statement = Quick(
        "SELECT user_id, notice, CAST(sent AS REAL) FROM notices WHERE user_id IN (?, ?)"
        " ORDER BY sent DESC"
    )
    return [Kept(*row) for row in await reader.transaction.read(statement, reader.player, admins)]


async def _told(reader: Reader, kept: Kept) -> Told | None:
    name, *numbers = kept.stored_as.split(":")
    kind = reader.app.features.named(Notice).get(name)
    is_recent = reader.app.now() < kept.sent + SECONDS_UNTIL_STALE
    with suppress(WrongArguments):
        if kind and is_recent and all(map(str.isdecimal, numbers)):
            return await kind.tell(reader, *kind.signature.decode(list(map(int, numbers))))
    return None
