"""Answering a challenge, and agreeing to finish a duel later."""

from discord import ButtonStyle

from bot.core.actions import action
from bot.core.app import App
from bot.core.events import PlayerBarred, listener
from bot.core.posting import elsewhere_card, elsewhere_than, require_unbarred
from bot.core.request import Request
from bot.core.visits import begin_visit
from bot.features.duels import billing, moves, stored
from bot.features.duels.personal import require_rested
from bot.features.duels.stored import StoredDuel
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Component, Part, note
from bot.ui.controls import button
from bot.ui.markup import bold, small
from game.duels import challenging, waiting
from game.duels.entrants import entrant
from game.duels.model import Duel, Duellist, Stage


@action("accept")
async def accept(request: Request, duel_id: int) -> None:
    async def move(saves: Transaction, record: StoredDuel) -> Duel:
        duel, player = record.duel, request.player.id
        await require_unbarred(saves, record.guild_id, player)
        await require_rested(saves, player, request.arrived)
        taker = await billing.titled(request.app, saves, await _as_they_are(request, saves))
        after = challenging.accept(duel, taker, request.app.now(), record.dice)
        if duel.stage is Stage.CHALLENGED and not after.is_over:
            await stored.require_room(saves, player)
        return after

    if elsewhere := await _elsewhere(request, duel_id):
        await request.tell_privately(elsewhere)
    else:
        await moves.advance(request, duel_id, move)


@action("decline")
async def decline(request: Request, duel_id: int) -> None:
    await moves.advance_by(request, duel_id, challenging.decline)


@action("withdraw")
async def withdraw(request: Request, duel_id: int) -> None:
    await moves.advance_by(request, duel_id, challenging.withdraw)


@action("rearm")
async def rearm(request: Request, duel_id: int) -> None:
    async def move(saves: Transaction, record: StoredDuel) -> Duel:
        return challenging.rearmed(record.duel, await _as_they_are(request, saves))

    await moves.advance(request, duel_id, move)


@action("finish-later")
async def finish_later(request: Request, duel_id: int) -> None:
    before, after = await moves.advance_by(request, duel_id, waiting.finish_later)
    if after is before and waiting.may_finish_later(after):
        rival = after.names[1 - after.side_of(request.player.id)]
        await request.tell_privately(note(f"🌙 Only {rival} can agree. Until then, keep picking."))


@listener(PlayerBarred)
async def withdraw_the_barred(app: App, saves: Transaction, barred: PlayerBarred) -> None:
    """Challenges by them or to them. A duel that has begun is fought out."""
    for record in await stored.open_for(saves, barred.player):
        if record.guild_id == barred.guild_id:
            duel = record.duel
            await record.advance(app, challenging.withdraw(duel, duel.challenger.id, app.now()))


def accept_button(record: StoredDuel) -> Component:
    return button("Accept", accept(record.id), style=ButtonStyle.success)


def decline_button(record: StoredDuel) -> Component:
    return button("Decline", decline(record.id), style=ButtonStyle.danger)


def withdraw_button(record: StoredDuel) -> Component:
    return button("Withdraw", withdraw(record.id))


def later_button(record: StoredDuel) -> Component | None:
    if not waiting.may_finish_later(record.duel):
        return None
    if record.duel.later_asked_by is None:
        return button("Finish later", finish_later(record.id), emoji="🌙")
    return button("Agree", finish_later(record.id), emoji="🌙", style=ButtonStyle.success)


def later_request(duel: Duel) -> Part:
    if duel.later_asked_by is None or not waiting.may_finish_later(duel):
        return None
    return small(f"🌙 {bold(duel.names[duel.later_asked_by])} asks to finish later.")


async def _as_they_are(request: Request, saves: Transaction) -> Duellist:
    player = request.player
    scene = (await begin_visit(request, saves)).scene
    return entrant(player.id, player.name, scene, player.username)


async def _elsewhere(request: Request, duel_id: int) -> Card | None:
    """What matters is where the duel is, wherever it is answered from."""
    async with request.app.store.transaction() as saves:
        record = await stored.find(saves, duel_id)
        if record is None or record.channel_id == request.interaction.channel_id:
            return await elsewhere_card(request, saves)
        place = record.channel_id, record.parent_channel
        return await elsewhere_than(saves, record.guild_id, place)
