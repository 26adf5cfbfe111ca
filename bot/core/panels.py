"""A player's private panel: load, act, save and draw in one transaction, and then reply.

It knows nothing of the adventure. A `Visit` is a panel with an explorer.
"""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from typing import TypeVar

from bot.core import inbox, live
from bot.core.actions import StepDecorator
from bot.core.live import Frame, LiveKind
from bot.core.request import Request
from bot.store import explorers, live_messages
from bot.store.explorers import Presence
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card
from bot.ui.status import StatusLine
from game.errors import Refusal


class Panel:
    """A player during one transaction, with whatever has to be told on their next card."""

    def __init__(self, request: Request, transaction: Transaction, presence: Presence) -> None:
        self.request, self.app, self.player = request, request.app, request.player
        self.transaction = transaction
        self.status = StatusLine()
        self.frame: Frame | None = None
        """If the panel is to go on changing by itself."""
        self._presence = presence

    async def play(self, kind: LiveKind, subject: int) -> Card:
        """Makes the panel a live message, until it ends or the player presses something else."""
        self.frame = await kind.attach(
            self.transaction, self.request, self.request.replaces or 0, subject
        )
        return self.frame.card

    async def now_playing(self) -> Card | None:
        """The present frame of a panel that is live, which then stays so."""
        playing = await live_messages.find(self.transaction, self.request.replaces or 0)
        if playing and (kind := self.app.features.live_kinds.get(playing.kind)):
            with suppress(Refusal):  # It has gone from the record.
                self.frame = await kind.attach(
                    self.transaction, self.request, playing.id, playing.subject, playing.since
                )
        return self.frame.card if self.frame else None

    async def conclude(self, shown: Card) -> tuple[Card, list[inbox.Read]]:
        """Returns the card with any notices, and those notices."""
        if self.frame:
            return shown, []
        if self._presence.panel_is_live:
            await live_messages.remove(self.transaction, self.request.replaces or 0)
        has_notices = self._presence.has_notices or self.player.id in self.transaction.notified
        return await inbox.with_notices(self, shown) if has_notices else (shown, [])


T = TypeVar("T", bound=Panel)

Begin = Callable[[Request, Transaction], Awaitable[T]]
Draw = Callable[[T], Awaitable[Card]]


async def begin_panel(request: Request, transaction: Transaction) -> Panel:
    player, guild_id = request.player, request.guild_id
    presence = await explorers.presence(
        transaction, player.id, guild_id, request.replaces, request.admins_inbox
    )
    await presence.join(guild_id, player.name, request.arrived)
    return Panel(request, transaction, presence)


async def show_panel(request: Request, begin: Begin[T], step: Draw[T], present: Draw[T]) -> None:
    """A refusal undoes the whole step, and is told on the card that `present` draws."""
    # One press at a time for each panel, so that its cards arrive in order.
    async with request.app.locks[request.replaces or request]:
        try:
            await _show(request, begin, step)
        except Refusal as refusal:
            reason = str(refusal)
            await _show(request, begin, lambda panel: _refused(panel, reason, present))


async def show_plain(request: Request, step: Draw[Panel]) -> None:
    """With no explorer. A refusal is told on a card of its own."""

    async def refusal(panel: Panel) -> Card:
        return card(Colour.QUIET, panel.status.markup)

    await show_panel(request, begin_panel, step, refusal)


plain_action = StepDecorator(show_plain)


async def _show(request: Request, begin: Begin[T], step: Draw[T]) -> None:
    app, player = request.app, request.player.id
    async with AsyncExitStack() as held:
        async with app.store.transaction() as transaction:
            panel = await begin(request, transaction)
            # Drawn before the commit, so that a bug in a card leaves the game unchanged.
            plain = await step(panel)
            shown, notices = await panel.conclude(plain)
            if notices and app.locks["inbox", player].locked():
                shown, notices = plain, []  # They are on their way on another card.
            elif notices:
                await held.enter_async_context(app.locks["inbox", player])
        if panel.frame:
            await live.show(request, request.replaces or 0, panel.frame)
        else:
            await request.show(shown)
        if notices:
            async with app.store.transaction() as transaction:
                await inbox.clear_read(transaction, notices)


async def _refused(panel: T, reason: str, present: Draw[T]) -> Card:
    if playing := await panel.now_playing():
        return playing  # A second tap on whatever began it.
    panel.status.refused(reason)
    return await present(panel)
