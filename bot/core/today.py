"""/today: one card with whatever each feature has waiting for a player."""

from collections.abc import AsyncIterator, Callable

from discord import app_commands

from bot.core.app import App, Interaction
from bot.core.events import ExplorerSaved, listener
from bot.core.inbox import Told, clear, notice
from bot.core.panels import Panel
from bot.core.visits import Visit, panel_action, visit_command
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, rows
from bot.ui.controls import button, plain

ROOMS_BEFORE_THE_OFFER = 4
BUTTONS_IN_A_ROW = 3

Waiting = Callable[[Visit], AsyncIterator[Told]]
"""Each is an emoji and a short sentence, with a button of a word or two. It starts nothing."""


@app_commands.command(name="today")
async def command(interaction: Interaction) -> None:
    """See what is waiting for you today."""
    visit_command(interaction, show_today.step)


@panel_action("today")
async def show_today(visit: Visit) -> Card:
    sources = filter(None, (feature.waiting for feature in visit.app.features.all))
    waiting = [told for source in sources async for told in source(visit)]
    await clear(visit.transaction, visit.player.id, [offered().stored_as])
    return card(
        Colour.LAMP,
        *visit.status,
        "## ☀️ Today",
        *(told.markup for told in waiting),
        *rows((plain(told.button) for told in waiting), BUTTONS_IN_A_ROW),
    )


@listener(ExplorerSaved)
async def offer_once_settled_in(app: App, transaction: Transaction, saved: ExplorerSaved) -> None:
    """The first minute is only the adventure."""
    if saved.rooms_before < ROOMS_BEFORE_THE_OFFER <= len(saved.scene.explorer.visited):
        await offered().send(transaction, saved.player, app.now())


@notice("today-offered")
async def offered(_: Panel) -> Told:
    return Told(
        "There is more than the cave. `/today` says what is waiting.",
        button("Today", show_today(), emoji="☀️"),
    )
