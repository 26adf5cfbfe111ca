"""A press on a duel: make the move, and redraw whichever card it came from.

Every control works alike on the duel's own message and on a player's private card.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from discord import ButtonStyle

from bot.core import live
from bot.core.actions import action
from bot.core.discord_errors import DELIVERY_ERRORS
from bot.core.posting import note_answer
from bot.core.request import Opens, Request
from bot.core.visits import Visit, panel_action
from bot.features.duels import controls
from bot.features.duels.cards.messages import duel_message
from bot.features.duels.cards.seats import duel_seat, seat_at
from bot.features.duels.store import duels, pings, players
from bot.features.duels.store.duels import NoSuchDuel, StoredDuel
from bot.store import live_messages
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, note, row
from bot.ui.controls import button
from bot.ui.markup import bold
from game.duels import challenging, fighting
from game.duels.model import Duel, Stage
from game.duels.telling import story_of
from game.language.speech import say, to_say

TOO_LATE = to_say("That duel is already settled, so there is nothing to concede.")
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
            record = await duels.required(request, transaction, duel_id)
            before = record.duel
            # A nickname stays in its own server.
            if before.stage is Stage.CHALLENGED and request.guild_id == record.guild_id:
                before = challenging.renamed(
                    before, await players.as_known(app, transaction, player)
                )
            await record.advance(app, before)
            await record.advance(app, await move(transaction, record))
            if before.stage is Stage.CHALLENGED and record.duel.stage is not Stage.CHALLENGED:
                await note_answer(transaction, duel_id, player.id)
            kind, live_id = duel_message, duel_id
            if is_from_a_seat(request, record.duel):
                kind, live_id = duel_seat, request.replaces or 0
            elif record.duel.is_practice:
                await _follow_the_player(transaction, request, duel_id)
            frame = await kind.attach(transaction, request, live_id, duel_id)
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


@action(controls.refresh)
async def refresh(request: Request, duel_id: int) -> None:
    await advance_by(request, duel_id, lambda duel, *_: duel)


@panel_action(controls.open_seat)
async def open_seat(visit: Visit, duel_id: int) -> Card:
    """Turns a panel into the player's own view of a duel."""
    if (record := await duels.find(visit.transaction, duel_id)) is None:
        raise NoSuchDuel
    record.duel.side_of(visit.player.id)
    return await visit.play(duel_seat, duel_id)


async def show_beside(request: Request, duel_id: int) -> None:
    """For a press on a public message, which cannot turn into a private one."""
    channel = request.interaction.channel_id or 0
    async with request.app.store.transaction() as transaction:
        record = await duels.required(request, transaction, duel_id)
        seat = await seat_at(request.app, transaction, record, request.player.id, channel)
        shown = seat.card(
            story_of(record.duel, request.app.world), record.deadline(request.app) or 0
        )
    await request.tell_privately(shown)


@action(controls.answer_ping)
async def answer_ping(request: Request, duel_id: int) -> None:
    app = request.app
    async with app.locks[duel_id], app.store.transaction() as transaction:
        duel = (await duels.required(request, transaction, duel_id)).duel
        is_current = request.replaces in [
            e.message_id for e in await pings.of(transaction, duel_id)
        ]
    others = set(duel.awaited) - {duel.side_of(request.player.id)}
    if is_current and others:
        await show_beside(request, duel_id)
        return
    # Without the channel, only a press on a message can delete it.
    await request.show(note("…"))
    await show_beside(request, duel_id)
    with suppress(*DELIVERY_ERRORS):
        await request.interaction.delete_original_response()


@action(controls.ask_concede, Opens.PRIVATE)
async def ask_concede(request: Request, duel_id: int) -> None:
    async with request.app.locks[duel_id], request.app.store.transaction() as transaction:
        duel = (await duels.required(request, transaction, duel_id)).duel
    rival = duel.names[1 - duel.side_of(request.player.id)]
    asking = card(
        Colour.DUEL,
        say(
            "Concede to {rival}? It counts as a loss. To fight on, make your pick.",
            rival=bold(rival),
        ),
        row(button(say("Concede"), controls.concede(duel_id), style=ButtonStyle.danger)),
    )
    await request.show(asking if duel.stage is Stage.PICKING else note(say(TOO_LATE)))


@action(controls.concede)
async def concede(request: Request, duel_id: int) -> None:
    app, player = request.app, request.player.id
    async with app.locks[duel_id], app.store.transaction() as transaction:
        record = await duels.required(request, transaction, duel_id)
        await record.advance(app, fighting.concede(record.duel, player, app.now()))
    has_conceded = record.duel.conceded_by == record.duel.side_of(player)
    await request.show(note(f"🏳️ {say('You have conceded.')}" if has_conceded else say(TOO_LATE)))
