"""A player's private panel, during the transaction that draws its next card.

It knows nothing of the adventure. A `Visit` is a panel with an explorer.
"""

from contextlib import suppress

from bot.core.languages import discords_language
from bot.core.live import Frame, LiveKind
from bot.core.request import Request
from bot.store import explorers, live_messages
from bot.store.explorers import Presence
from bot.store.transaction import Transaction
from bot.ui.cards import Card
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
        self.has_footer = True
        """Not for a card that is itself what waits."""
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
        if playing and (kind := self.app.features.named(LiveKind).get(playing.kind)):
            with suppress(Refusal):  # It has gone from the record.
                self.frame = await kind.attach(
                    self.transaction, self.request, playing.id, playing.subject, playing.since
                )
        return self.frame.card if self.frame else None

    async def conclude(self) -> None:
        """Once its card is drawn."""
        if self._presence.panel_is_live and not self.frame:
            await live_messages.remove(self.transaction, self.request.replaces or 0)


async def begin_panel(request: Request, transaction: Transaction) -> Panel:
    player, guild_id = request.player, request.guild_id
    presence = await explorers.presence(transaction, player.id, guild_id, request.replaces)
    await presence.join(guild_id, player.name, request.arrived)
    await presence.note_language(discords_language(request.interaction))
    return Panel(request, transaction, presence)
