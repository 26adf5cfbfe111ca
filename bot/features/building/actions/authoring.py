"""Making, editing and submitting a draft."""

import secrets
from functools import partial

from bot.core.actions import action
from bot.core.damage import OwnRecord
from bot.core.request import Request
from bot.core.visits import Visit, panel_action, show_step
from bot.features.building import controls
from bot.features.building.cards.authoring import (
    discard_card,
    draft_card,
    draft_form,
    menu_card,
    workshop_card,
)
from bot.features.building.cards.preview import unsaved
from bot.features.building.controls import NumberedKind, code_of
from bot.features.building.jobs import in_background
from bot.features.building.store import require_welcome
from bot.store import contributions
from bot.store.contributions import CONTRIBUTIONS, StoredContribution
from bot.store.transaction import Transaction
from bot.ui.cards import Card
from bot.ui.forms import Answers
from game.building import contribution as rules
from game.building.assembly import check_addition
from game.building.blueprints import BLUEPRINTS, as_stored
from game.building.contribution import Contribution, Status, choices_for
from game.errors import Refusal
from game.language.speech import (
    say,
    to_say,
)


@panel_action(controls.workshop)
async def workshop(visit: Visit, page: int = 0) -> Card:
    own = await contributions.by_author(visit.transaction, visit.player.id)
    warning = await CREATION.warning(visit.transaction, visit.player.id)
    return workshop_card(visit, own, page, warning)


# Translators: a noun, for anything that a player has built.
CREATION = OwnRecord(2, CONTRIBUTIONS, to_say("creation"), workshop)


@action(controls.start_draft)
async def start_draft(request: Request, kind: NumberedKind) -> None:
    # Any refusal comes before the form, so that nothing is typed in vain.
    async with request.app.store.transaction() as transaction:
        await _require_room_for_a_draft(transaction, request.player.id)
    await request.open_form(draft_form(kind, 0, {}, controls.make_draft(kind)))


@panel_action(controls.make_draft)
async def make_draft(visit: Visit, kind: NumberedKind) -> Card:
    request, author = visit.request, visit.player
    try:
        # Again, since any number of forms can be opened before the first is sent.
        await _require_room_for_a_draft(visit.transaction, author.id)
    except Refusal as refusal:
        return await _not_saved(visit, refusal)
    here = {
        BLUEPRINTS[kind].place_key: rules.first_place(kind, visit.scene),
        "creator": author.name,
    }
    thing_id = f"{kind}-{secrets.token_hex(5)}"
    answers = as_stored(request.answers) | here
    draft = Contribution(request.interaction.id, author.id, kind, thing_id, answers)
    await contributions.add(visit.transaction, draft)
    return draft_card(visit, draft)


@panel_action(controls.turn_draft)
async def show_draft(visit: Visit, draft_id: int, page: int = 0) -> Card:
    draft = (await _own(visit.transaction, visit.player.id, draft_id)).value
    return draft_card(visit, draft, page)


@action(controls.open_draft_form)
async def open_form(request: Request, draft_id: int, number: int) -> None:
    async with request.app.store.transaction() as transaction:
        draft = (await _own(transaction, request.player.id, draft_id)).value
    await request.open_form(
        draft_form(draft.kind, number, draft.answers, controls.edit_draft(draft.id))
    )


@panel_action(controls.edit_draft)
async def edit_draft(visit: Visit, draft_id: int) -> Card:
    try:
        stored = await _own(visit.transaction, visit.player.id, draft_id)
    except Refusal as refusal:
        return await _not_saved(visit, refusal)
    await _change(visit, stored, as_stored(visit.request.answers))
    return draft_card(visit, stored.value)


@panel_action(controls.draft_menu)
async def show_menu(visit: Visit, draft_id: int, number: int, page: int) -> Card:
    draft = (await _own(visit.transaction, visit.player.id, draft_id)).value
    own = await contributions.by_author(visit.transaction, visit.player.id)
    return menu_card(visit, draft, own, number, page)


@panel_action(controls.draft_choice)
async def choose(visit: Visit, draft_id: int, number: int, page: int, code: int) -> Card:
    stored = await _own(visit.transaction, visit.player.id, draft_id)
    key = stored.value.blueprint.choices[number].key
    own = await contributions.by_author(visit.transaction, visit.player.id)
    for answer in choices_for(key, stored.value, visit.scene, own):
        if code_of(answer) == code:
            await _change(visit, stored, {key: answer})
    return menu_card(visit, stored.value, own, number, page)


@panel_action(controls.ask_discard)
async def ask_discard(visit: Visit, draft_id: int) -> Card:
    return discard_card((await _own(visit.transaction, visit.player.id, draft_id)).value)


@panel_action(controls.discard)
async def discard(visit: Visit, draft_id: int, revision: int) -> Card:
    stored = await _own(visit.transaction, visit.player.id, draft_id)
    if stored.value.revision != revision:
        return draft_card(visit, stored.value)
    kept = rules.discard_edit(stored.value)
    await (stored.save(kept) if kept else stored.delete())
    return await workshop.step(visit, 0)


@action(controls.submit)
async def submit(request: Request, draft_id: int) -> None:
    """The world is checked between two transactions, so that nobody waits for the checker."""
    app, author = request.app, request.player.id
    objection = None
    async with app.store.transaction() as transaction:
        checked = (await _own(transaction, author, draft_id)).value
    try:
        await in_background(app, partial(check_addition, app.assembly, rules.approve(checked)))
        async with app.store.transaction() as transaction:
            await require_welcome(transaction, author)
            stored = await _own(transaction, author, draft_id)
            if stored.value.revision == checked.revision:
                own = await contributions.by_author(transaction, author)
                await stored.save(rules.submit(stored.value, own))
    except Refusal as refusal:
        objection = refusal

    async def step(visit: Visit) -> Card:
        if objection:
            visit.status.refused(objection)
        return await show_draft.step(visit, draft_id, 0)

    await show_step(request, step)


async def _change(visit: Visit, stored: StoredContribution, answers: Answers) -> None:
    if (edited := rules.edit(stored.value, answers)) is not stored.value:
        if stored.value.status is Status.PENDING:
            visit.status.add(
                "✏️ " + say("That edit took it out of the keepers' queue. Submit it again.")
            )
        await stored.save(rules.edit(edited, {"creator": visit.player.name}))


async def _require_room_for_a_draft(transaction: Transaction, author: int) -> None:
    await require_welcome(transaction, author)
    rules.check_may_start(await contributions.by_author(transaction, author))


async def _not_saved(visit: Visit, refusal: Refusal) -> Card:
    visit.status.add(unsaved(refusal, visit.request.answers))
    return await workshop.step(visit, 0)


async def _own(transaction: Transaction, author: int, draft_id: int) -> StoredContribution:
    stored = await contributions.find(transaction, draft_id)
    if stored is None or stored.value.author != author:
        raise Refusal(say("That draft is gone. Type /create to see the ones you have."))
    return stored
