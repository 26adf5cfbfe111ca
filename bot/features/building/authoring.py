"""What an author sees and does: their workshop, one draft, and its forms and menus."""

import asyncio
import secrets
import zlib
from functools import partial
from typing import Annotated

from discord import ButtonStyle, app_commands, ui

from bot.core.actions import action
from bot.core.app import Interaction
from bot.core.damage import OwnRecord
from bot.core.request import Request
from bot.core.signatures import Numbered
from bot.core.visits import Visit, back, panel_action, show_step, visit_command
from bot.features.building.bars import require_welcome
from bot.features.building.notices import call_keepers
from bot.features.building.preview import ICONS, preview_parts, quoted_reason, standing, unsaved
from bot.store import contributions
from bot.store.contributions import CONTRIBUTIONS, StoredContribution
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.controls import MOST_OPTIONS, Option, Press, button, menu
from bot.ui.forms import Answers, form, text_field
from bot.ui.markup import escape, small
from bot.ui.paging import page_of
from game.building import blueprints
from game.building import contribution as rules
from game.building.assembly import check_addition
from game.building.blueprints import BLUEPRINTS, Kind
from game.building.contribution import Contribution, Status, choices_for
from game.errors import Refusal
from game.words import clip

LONGEST_REASON_LISTED = 100
AUDIENCE = "Once a keeper approves it, players in every server on this bot will see it."

NumberedKind = Annotated[Kind, Numbered(dict(enumerate(Kind)))]


@app_commands.command(name="create")
async def command(interaction: Interaction) -> None:
    """Add a room, a treasure, a person or a monster to the world."""
    visit_command(interaction, workshop.step)


@panel_action("workshop")
async def workshop(visit: Visit, page: int = 0) -> Card:
    assembly = visit.app.assembly
    shown = page_of(
        (await contributions.by_author(visit.transaction, visit.player.id))[::-1], page, 10
    )
    starters = [
        button(kind.capitalize(), start_draft(kind), emoji=ICONS[kind], style=ButtonStyle.primary)
        for kind in Kind
    ]
    listing = (
        lines(
            f"{ICONS[each.kind]} {escape(each.name)}",
            small(standing(each, assembly)),
            each.reason and small(quoted_reason(clip(each.reason, LONGEST_REASON_LISTED))),
        )
        for each in shown.items
    )
    options = (
        Option(each.name, show_draft(each.id), standing(each, assembly)) for each in shown.items
    )
    return card(
        Colour.BUILDING,
        *visit.status,
        lines(
            "## 🔨 Add to the world",
            f"Make something with your name on it. {AUDIENCE}",
        ),
        *(row(*starters[at : at + 2]) for at in range(0, len(starters), 2)),
        rule(),
        lines(*listing),
        row(menu("Open one of yours…", options)),
        shown.turner(workshop),
        *await CREATION.warning(visit.transaction, visit.player.id),
        row(back()),
    )


CREATION = OwnRecord(2, CONTRIBUTIONS, "thing", workshop)


@action("start-draft")
async def start_draft(request: Request, kind: NumberedKind) -> None:
    # Any refusal comes before the form, so that nothing is typed in vain.
    async with request.app.store.transaction() as transaction:
        await _require_room_for_a_draft(transaction, request.player.id)
    await request.open_form(_form(kind, 0, {}, make_draft(kind)))


@panel_action("make-draft")
async def make_draft(visit: Visit, kind: NumberedKind) -> Card:
    request, author = visit.request, visit.player
    try:
        # Again, since any number of forms can be opened before the first is sent.
        await _require_room_for_a_draft(visit.transaction, author.id)
    except Refusal as refusal:
        return await _not_saved(visit, refusal)
    here = {BLUEPRINTS[kind].place_key: visit.scene.room_id, "creator": author.name}
    thing_id = f"{kind}-{secrets.token_hex(5)}"
    draft = Contribution(request.interaction.id, author.id, kind, thing_id, request.answers | here)
    await contributions.add(visit.transaction, draft)
    return _draft_card(visit, draft)


@panel_action("draft")
async def show_draft(visit: Visit, draft_id: int) -> Card:
    return _draft_card(visit, (await _own(visit.transaction, visit.player.id, draft_id)).value)


@action("open-draft-form")
async def open_form(request: Request, draft_id: int, number: int) -> None:
    async with request.app.store.transaction() as transaction:
        draft = (await _own(transaction, request.player.id, draft_id)).value
    await request.open_form(_form(draft.kind, number, draft.answers, edit_draft(draft.id)))


@panel_action("edit-draft")
async def edit_draft(visit: Visit, draft_id: int) -> Card:
    try:
        stored = await _own(visit.transaction, visit.player.id, draft_id)
    except Refusal as refusal:
        return await _not_saved(visit, refusal)
    await _change(visit, stored, visit.request.answers)
    return _draft_card(visit, stored.value)


@panel_action("draft-menu")
async def show_menu(visit: Visit, draft_id: int, number: int, page: int) -> Card:
    draft = (await _own(visit.transaction, visit.player.id, draft_id)).value
    question = draft.blueprint.choices[number]
    shown = page_of(list(choices_for(question.key, draft, visit.scene).items()), page, MOST_OPTIONS)
    chosen, choosing = (
        draft.answers.get(question.key, ""),
        partial(choose, draft.id, number, shown.index),
    )
    options = (
        Option(label, choosing(_code_of(answer)), chosen=answer == chosen)
        for answer, label in shown.items
    )
    return card(
        Colour.BUILDING,
        *visit.status,
        *preview_parts(visit.app.assembly, draft, draft.answers)[0],
        rule(),
        f"**{question.label}**",
        row(menu("Choose…", options)),
        shown.turner(partial(show_menu, draft.id, number)),
        row(button("Done", show_draft(draft.id), style=ButtonStyle.primary)),
    )


@panel_action("draft-choice")
async def choose(visit: Visit, draft_id: int, number: int, page: int, code: int) -> Card:
    stored = await _own(visit.transaction, visit.player.id, draft_id)
    key = stored.value.blueprint.choices[number].key
    for answer in choices_for(key, stored.value, visit.scene):
        if _code_of(answer) == code:
            await _change(visit, stored, {key: answer})
    return await show_menu.step(visit, draft_id, number, page)


@panel_action("ask-discard")
async def ask_discard(visit: Visit, draft_id: int) -> Card:
    draft = (await _own(visit.transaction, visit.player.id, draft_id)).value
    what = "your changes to " if rules.discard_edit(draft) else ""
    return card(
        Colour.DUEL,
        f"### Throw away {what}{escape(draft.name)}?",
        row(
            button("Keep it", show_draft(draft.id), style=ButtonStyle.primary),
            button("Throw away", discard(draft.id, draft.revision), style=ButtonStyle.danger),
        ),
    )


@panel_action("discard-draft")
async def discard(visit: Visit, draft_id: int, revision: int) -> Card:
    stored = await _own(visit.transaction, visit.player.id, draft_id)
    if stored.value.revision != revision:
        return _draft_card(visit, stored.value)
    kept = rules.discard_edit(stored.value)
    await (stored.save(kept) if kept else stored.delete())
    return await workshop.step(visit)


@action("submit-draft")
async def submit(request: Request, draft_id: int) -> None:
    """The world is checked between two transactions, so that nobody waits for the checker."""
    app, author = request.app, request.player.id
    objection = None
    async with app.store.transaction() as transaction:
        checked = (await _own(transaction, author, draft_id)).value
    try:
        await asyncio.to_thread(check_addition, app.assembly, rules.approve(checked))
        async with app.store.transaction() as transaction:
            await require_welcome(transaction, author)
            stored = await _own(transaction, author, draft_id)
            if stored.value.revision == checked.revision:
                own = await contributions.by_author(transaction, author)
                await stored.save(rules.submit(stored.value, own))
                await call_keepers(app, transaction)
    except Refusal as refusal:
        objection = refusal

    async def step(visit: Visit) -> Card:
        if objection:
            visit.status.refused(objection)
        return await show_draft.step(visit, draft_id)

    await show_step(request, step)


async def _change(visit: Visit, stored: StoredContribution, answers: Answers) -> None:
    if (edited := rules.edit(stored.value, answers)) is not stored.value:
        if stored.value.status is Status.PENDING:
            visit.status.add("✏️ That edit took it out of the keepers' queue. Submit it again.")
        await stored.save(rules.edit(edited, {"creator": visit.player.name}))


async def _require_room_for_a_draft(transaction: Transaction, author: int) -> None:
    await require_welcome(transaction, author)
    rules.check_may_start(await contributions.by_author(transaction, author))


async def _not_saved(visit: Visit, refusal: Refusal) -> Card:
    visit.status.add(unsaved(refusal, visit.request.answers))
    return await workshop.step(visit)


async def _own(transaction: Transaction, author: int, draft_id: int) -> StoredContribution:
    stored = await contributions.find(transaction, draft_id)
    if stored is None or stored.value.author != author:
        raise Refusal("That draft is gone. Type /create to see the ones you have.")
    return stored


def _code_of(answer: str) -> int:
    """Stands for a menu's answer in a control, however the menu has changed since."""
    return zlib.crc32(answer.encode())


def _form(kind: Kind, number: int, answers: blueprints.Answers, press: Press) -> ui.Modal:
    title, questions = list(BLUEPRINTS[kind].forms.items())[number]
    fields = [
        text_field(
            q.key,
            q.label,
            answers.get(q.key, q.default),
            q.longest,
            example=q.example,
            required=q.required,
        )
        for q in questions
    ]
    return form(f"Your {kind}" + (f": {title.lower()}" if number else ""), fields, press)


def _draft_card(visit: Visit, draft: Contribution) -> Card:
    assembly, blueprint = visit.app.assembly, draft.blueprint
    shown, sound = preview_parts(assembly, draft, draft.answers)
    ready = sound and draft.status not in (Status.PENDING, Status.APPROVED)
    discarding = "Undo my edit" if rules.discard_edit(draft) else "Delete"
    asleep = assembly.dormant.get(draft.thing_id)
    return card(
        Colour.BUILDING,
        *visit.status,
        *shown,
        rule(),
        lines(
            standing(draft, assembly),
            draft.reason and quoted_reason(draft.reason),
            asleep and small(f"Left out for now: {escape(asleep)}"),
            small(AUDIENCE) if ready else None,
            small("Editing takes it out of the queue.") if draft.status is Status.PENDING else None,
        ),
        row(
            *(
                button(title, open_form(draft.id, at), emoji="✏️")
                for at, title in enumerate(blueprint.forms)
            )
        ),
        row(
            *(button(q.label, show_menu(draft.id, at, 0)) for at, q in enumerate(blueprint.choices))
        ),
        row(
            button("Submit", submit(draft.id), style=ButtonStyle.success, disabled=not ready),
            None if draft.status is Status.APPROVED else button(discarding, ask_discard(draft.id)),
            button("Back", workshop(0)),
        ),
    )
