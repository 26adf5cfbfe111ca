"""Giving up a duel. It is a loss, so the player is asked first."""

from discord import ButtonStyle

from bot.core.actions import action
from bot.core.request import Opens, Request
from bot.features.duels import stored
from bot.ui.cards import Colour, Component, card, note, row
from bot.ui.controls import button
from bot.ui.markup import bold
from game.duels import fighting
from game.duels.model import Stage

TOO_LATE = "That duel is already settled, so there is nothing to concede."


def concede_button(duel_id: int) -> Component:
    return button("Concede", ask(duel_id), emoji="🏳️")


@action("ask-concede", Opens.PRIVATE)
async def ask(request: Request, duel_id: int) -> None:
    async with request.app.locks[duel_id], request.app.store.transaction() as saves:
        duel = (await stored.required(request, saves, duel_id)).duel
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
    async with app.locks[duel_id], app.store.transaction() as saves:
        record = await stored.required(request, saves, duel_id)
        await record.advance(app, fighting.concede(record.duel, player, app.now()))
    has_conceded = record.duel.conceded_by == record.duel.side_of(player)
    await request.show(note("🏳️ You have conceded." if has_conceded else TOO_LATE))
