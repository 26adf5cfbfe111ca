"""The Report button on whatever a player has made."""

from bot.core.actions import action
from bot.core.posting import Allowance
from bot.core.request import Opens, Request
from bot.features.building import controls, store
from bot.features.building.cards.preview import unsaved
from bot.store import contributions
from bot.store.transaction import Transaction
from bot.ui.cards import Colour, card, lines
from bot.ui.forms import form, text_field
from bot.ui.markup import bold, small
from game.building.contribution import LONGEST_REASON, Contribution, reason_in
from game.errors import Refusal

MOST_OPEN = 10
REPORTS = Allowance("report", 5, "You have just sent {most} reports. Give it {wait}.")
ANONYMOUS = "Only the keepers read it, and nobody is told who sent it."


@action(controls.ask_report, Opens.PRIVATE)
async def ask_report(request: Request, contribution_id: int) -> None:
    async with request.app.store.transaction() as transaction:
        thing, earlier = await _reportable(transaction, request.player.id, contribution_id)
    field = text_field(
        "reason", "What is wrong with it?", earlier, LONGEST_REASON, hint=ANONYMOUS, required=True
    )
    await request.open_form(
        form(f"Report this {thing.kind}", [field], controls.send_report(thing.id))
    )


@action(controls.send_report, Opens.PRIVATE)
async def send_report(request: Request, contribution_id: int) -> None:
    app, player = request.app, request.player.id
    try:
        reason = reason_in(request.answers["reason"])
        async with app.store.transaction() as transaction:
            thing, _ = await _reportable(transaction, player, contribution_id)
            await REPORTS.spend(transaction, request)
            await store.add_report(transaction, thing.id, player, reason, request.arrived)
    except Refusal as refusal:
        said = unsaved(refusal, request.answers)
    else:
        thanks = f"📣 Thank you. Your report about {bold(thing.live_name)} is with the keepers."
        said = lines(thanks, small(ANONYMOUS))
    await request.show(card(Colour.QUIET, said))


async def _reportable(
    transaction: Transaction, player: int, contribution_id: int
) -> tuple[Contribution, str]:
    """Also returns what the player has said about it already."""
    found = await contributions.find(transaction, contribution_id)
    if found is None or found.value.live is None:
        raise Refusal("That has been taken out of the world already.")
    if found.value.author == player:
        raise Refusal("You made that. To change it, type /create.")
    own = await store.reports_by(transaction, player)
    if len(own) >= MOST_OPEN and contribution_id not in own:
        raise Refusal(
            f"The keepers have yet to read {MOST_OPEN} reports of yours. Try again later."
        )
    return found.value, own.get(contribution_id, "")
