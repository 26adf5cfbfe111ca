"""Answering a challenge, and giving up a duel."""

from discord import ButtonStyle

from bot.core.actions import action
from bot.core.app import App
from bot.core.events import PlayerBarred, listener
from bot.core.people import User
from bot.core.posting import elsewhere_card, elsewhere_than, require_unbarred
from bot.core.request import Opens, Request
from bot.core.visits import begin_visit
from bot.features.duels.actions import challenges, moves
from bot.features.duels.store import duellists, stored
from bot.features.duels.store.personal import require_rested
from bot.features.duels.store.stored import StoredDuel
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Component, card, note, row
from bot.ui.controls import button
from bot.ui.markup import bold
from game.duels import challenging, fighting
from game.duels.contest import ANYBODY, Duellist
from game.duels.entrants import entrant
from game.duels.model import Duel, Stage

TOO_LATE = "That duel is already settled, so there is nothing to concede."


@action("accept")
async def accept(request: Request, duel_id: int) -> None:
    async def move(transaction: Transaction, record: StoredDuel) -> Duel:
        duel, player = record.duel, request.player.id
        await require_unbarred(transaction, record.guild_id, player)
        await require_rested(transaction, player, request.arrived)
        taker = await duellists.titled(
            request.app, transaction, await _as_they_are(request, transaction)
        )
        for person in people:
            duel = challenging.renamed(
                duel, await duellists.as_known(request.app, transaction, person)
            )
        after = challenging.accept(duel, taker, request.app.now(), record.dice)
        if duel.stage is Stage.CHALLENGED and not after.is_over:
            await stored.require_room(transaction, player)
        return after

    async with request.app.store.transaction() as transaction:
        found = await stored.find(transaction, duel_id)
        elsewhere = await _elsewhere(request, transaction, found)
    if elsewhere:
        await request.tell_privately(elsewhere)
        return
    people = await _as_now_named(request, found) if found else []
    await moves.advance(request, duel_id, move)


@action("decline")
async def decline(request: Request, duel_id: int) -> None:
    await moves.advance_by(request, duel_id, challenging.decline)


@action("withdraw")
async def withdraw(request: Request, duel_id: int) -> None:
    await moves.advance_by(request, duel_id, challenging.withdraw)


@action("rearm")
async def rearm(request: Request, duel_id: int) -> None:
    async def move(transaction: Transaction, record: StoredDuel) -> Duel:
        return challenging.rearmed(record.duel, await _as_they_are(request, transaction))

    await moves.advance(request, duel_id, move)


@listener(PlayerBarred)
async def withdraw_the_barred(app: App, transaction: Transaction, barred: PlayerBarred) -> None:
    """Challenges by them or to them. A duel that has begun is fought out."""
    for record in await stored.open_for(transaction, barred.player):
        if record.guild_id == barred.guild_id:
            duel = record.duel
            await record.advance(app, challenging.withdraw(duel, duel.challenger.id, app.now()))


def accept_button(record: StoredDuel) -> Component:
    return button("Accept", accept(record.id), style=ButtonStyle.success)


def decline_button(record: StoredDuel) -> Component:
    return button("Decline", decline(record.id), style=ButtonStyle.danger)


def withdraw_button(record: StoredDuel) -> Component:
    return button("Withdraw", withdraw(record.id))


async def _as_they_are(request: Request, transaction: Transaction) -> Duellist:
    player = request.player
    scene = (await begin_visit(request, transaction)).scene
    return entrant(player.id, player.name, scene, player.username)


async def _as_now_named(request: Request, record: StoredDuel) -> list[User]:
    """Those in a challenge whose present names, in its server, this press does not bring."""
    duel, player = record.duel, request.player.id
    if duel.stage is not Stage.CHALLENGED or duel.opponent.id not in (player, ANYBODY):
        return []
    brought = player if request.guild_id == record.guild_id else ANYBODY
    return [
        await challenges.afresh(
            request.app, record.guild_id, User(each.id, each.name, username=each.username)
        )
        for each in duel.sides
        if each.id not in (brought, ANYBODY)
    ]


async def _elsewhere(
    request: Request, transaction: Transaction, record: StoredDuel | None
) -> Card | None:
    """What matters is where the duel is, wherever it is answered from."""
    if record is None or record.channel_id == request.interaction.channel_id:
        return await elsewhere_card(request, transaction)
    return await elsewhere_than(
        transaction, record.guild_id, (record.channel_id, record.parent_channel)
    )


def concede_button(duel_id: int) -> Component:
    return button("Concede", ask_concede(duel_id), emoji="🏳️")


@action("ask-concede", Opens.PRIVATE)
async def ask_concede(request: Request, duel_id: int) -> None:
    async with request.app.locks[duel_id], request.app.store.transaction() as transaction:
        duel = (await stored.required(request, transaction, duel_id)).duel
    rival = duel.names[1 - duel.side_of(request.player.id)]
    asking = card(
        Colour.DUEL,
        f"Concede to {bold(rival)}? It counts as a loss. To fight on, make your pick.",
        row(button("Concede", concede(duel_id), style=ButtonStyle.danger)),
    )
    await request.show(asking if duel.stage is Stage.PICKING else note(TOO_LATE))


@action("concede")
async def concede(request: Request, duel_id: int) -> None:
    app, player = request.app, request.player.id
    async with app.locks[duel_id], app.store.transaction() as transaction:
        record = await stored.required(request, transaction, duel_id)
        await record.advance(app, fighting.concede(record.duel, player, app.now()))
    has_conceded = record.duel.conceded_by == record.duel.side_of(player)
    await request.show(note("🏳️ You have conceded." if has_conceded else TOO_LATE))
