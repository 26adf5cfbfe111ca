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
from game.building.blueprints import Kind
from game.building.contribution import LONGEST_REASON, Contribution, reason_in
from game.errors import Refusal
from game.language.speech import (
    say,
    say_as,
    to_say,
    to_say_as,
)

MOST_OPEN = 10
REPORTS = Allowance("report", 5, to_say("You have just sent {most} reports. Give it {wait}."))
# Translators: of a report. It is also a form's hint, of at most 100 characters.
ANONYMOUS = to_say("Only the keepers read it, and nobody is told who sent it.")
_TITLES = {
    Kind.ROOM: to_say_as("form title", "Report this room"),
    Kind.TREASURE: to_say_as("form title", "Report this treasure"),
    Kind.WEAPON: to_say_as("form title", "Report this weapon"),
    Kind.ARMOUR: to_say_as("form title", "Report this armour"),
    Kind.PERSON: to_say_as("form title", "Report this person"),
    Kind.MONSTER: to_say_as("form title", "Report this monster"),
}


@action(controls.ask_report, Opens.PRIVATE)
async def ask_report(request: Request, contribution_id: int) -> None:
    async with request.app.store.transaction() as transaction:
        thing, earlier = await _reportable(transaction, request.player.id, contribution_id)
    field = text_field(
        "reason",
        say_as("form label", "What is wrong with it?"),
        earlier,
        LONGEST_REASON,
        hint=say(ANONYMOUS),
        required=True,
    )
    await request.open_form(
        form(say_as(*_TITLES[thing.kind]), [field], controls.send_report(thing.id))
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
        thanks = say(
            "Thank you. Your report about {name} is with the keepers.", name=bold(thing.live_name)
        )
        said = lines(f"📣 {thanks}", small(say(ANONYMOUS)))
    await request.show(card(Colour.QUIET, said))


async def _reportable(
    transaction: Transaction, player: int, contribution_id: int
) -> tuple[Contribution, str]:
    """Also returns what the player has said about it already."""
    found = await contributions.find(transaction, contribution_id)
    if found is None or found.value.live is None:
        raise Refusal(say("That has been taken out of the world already."))
    if found.value.author == player:
        raise Refusal(say("You made that. To change it, type /create."))
    own = await store.reports_by(transaction, player)
    if len(own) >= MOST_OPEN and contribution_id not in own:
        raise Refusal(
            say(
                "The keepers have yet to read {most} reports of yours. Try again later.",
                most=MOST_OPEN,
            )
        )
    return found.value, own.get(contribution_id, "")
