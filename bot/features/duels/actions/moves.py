"""A press on a duel: make the move, and redraw whichever card it came from.

Every control works alike on the duel's own message and on a player's private card.
"""

from collections.abc import Awaitable, Callable

from bot.core import live
from bot.core.actions import action
from bot.core.live import LiveKind
from bot.core.posting import note_answer
from bot.core.request import Request
from bot.core.visits import Visit, panel_action
from bot.features.duels import cards
from bot.features.duels.actions.logs import fought, log_button
from bot.features.duels.store import duellists, stored
from bot.features.duels.store.stored import NoSuchDuel, StoredDuel
from bot.store import live_messages
from bot.store.transaction import Transaction
from bot.ui.cards import Card, row
from game.duels import challenging
from game.duels.model import Duel, Stage

Move = Callable[[Transaction, StoredDuel], Awaitable[Duel]]


def is_from_a_seat(request: Request, duel: Duel) -> bool:
    """A practice's own message is private too."""
    pressed = request.interaction.message
    return pressed is not None and pressed.flags.ephemeral and not duel.is_practice


async def advance(request: Request, duel_id: int, move: Move) -> tuple[Duel, Duel]:
    """Returns the duel before and after."""
    app, player = request.app, request.player
    async with app.locks[request.replaces or request], app.locks[duel_id]:
        async with app.store.transaction() as transaction:
            record = await stored.required(request, transaction, duel_id)
            before = record.duel
            # A nickname stays in its own server.
            if before.stage is Stage.CHALLENGED and request.guild_id == record.guild_id:
                before = challenging.renamed(
                    before, await duellists.as_known(app, transaction, player)
                )
            await record.advance(app, before)
            await record.advance(app, await move(transaction, record))
            if before.stage is Stage.CHALLENGED and record.duel.stage is not Stage.CHALLENGED:
                await note_answer(transaction, duel_id, player.id)
            kind, live_id = stored.MESSAGE_KIND, duel_id
            if is_from_a_seat(request, record.duel):
                kind, live_id = stored.SEAT_KIND, request.replaces or 0
            elif record.duel.is_practice:
                await _follow_the_player(transaction, request, duel_id)
            frame = await app.features.named(LiveKind)[kind].attach(
                transaction, request, live_id, duel_id
            )
        await live.show(request, live_id, frame)
    return before, record.duel


async def _follow_the_player(transaction: Transaction, request: Request, duel_id: int) -> None:
    """A practice that was taken up again has several cards, and plays on the one last used."""
    known = await live_messages.find(transaction, duel_id)
    if known and (known.message_id != request.replaces or not request.replaces):
        await live_messages.remove(transaction, duel_id)


async def advance_by(
    request: Request, duel_id: int, rule: Callable[[Duel, int, float], Duel]
) -> tuple[Duel, Duel]:
    async def move(_: Transaction, record: StoredDuel) -> Duel:
        return rule(record.duel, request.player.id, request.app.now())

    return await advance(request, duel_id, move)


@action("refresh")
async def refresh(request: Request, duel_id: int) -> None:
    await advance_by(request, duel_id, lambda duel, *_: duel)


@action("result")
async def show_result(request: Request, duel_id: int) -> None:
    async with request.app.store.transaction() as transaction:
        record, story = await fought(transaction, duel_id)
    if not record.is_playing(request.app):
        # The message was left behind, and this press is the way to reach it again.
        await refresh.run(request, duel_id)
    else:
        await request.tell_privately(cards.result_card(record, story, row(log_button(record))))


@panel_action("open-duel")
async def open_seat(visit: Visit, duel_id: int) -> Card:
    """Turns a panel into the player's own view of a duel."""
    if (record := await stored.find(visit.transaction, duel_id)) is None:
        raise NoSuchDuel
    record.duel.side_of(visit.player.id)
    return await visit.play(visit.app.features.named(LiveKind)[stored.SEAT_KIND], duel_id)
