"""What an author can do with their drafts."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable

from bot.building import author_cards
from bot.building.author_cards import KINDS, code_of
from bot.exploring import notices
from bot.exploring.presses import showing
from bot.exploring.visit import Visit
from bot.store.database import Transaction
from bot.ui.acts import Act
from bot.ui.cards import Card
from bot.ui.forms import Answers
from bot.ui.request import Request, Route
from game.building import contribution as rules
from game.building.assembly import check_addition
from game.building.blueprints import BLUEPRINTS
from game.building.choices import choices_for
from game.building.contribution import Contribution
from game.errors import Refusal


async def workshop(visit: Visit, page: int = 0) -> Card:
    own = await visit.saves.contributions.by_author(visit.request.user.id)
    return author_cards.workshop_card(visit.notices, own, visit.request.app.assembly, page)


async def _start(request: Request, kind: int) -> None:
    # Any refusal comes before the form, so that nothing is typed in vain.
    async with request.app.store.transaction() as saves:
        await _require_welcome(saves, request.user.id)
        rules.check_may_start(await saves.contributions.by_author(request.user.id))
    await request.open_form(author_cards.draft_form(KINDS[kind], 0, {}, kind))


async def _make(visit: Visit, kind: int, answers: Answers) -> Card:
    request, chosen = visit.request, KINDS[kind]
    here = {BLUEPRINTS[chosen].place_key: visit.scene.room_id, "creator": visit.name}
    thing_id = f"{chosen}-{secrets.token_hex(5)}"
    draft = Contribution(request.interaction.id, request.user.id, chosen, thing_id, answers | here)
    await visit.saves.contributions.save(draft)
    return await _show(visit, draft)


async def _open_form(request: Request, draft_id: int, number: int) -> None:
    async with request.app.store.transaction() as saves:
        draft = await _own(saves, request, draft_id)
    await request.open_form(author_cards.draft_form(draft.kind, number, draft.answers, draft.id))


async def _show(visit: Visit, draft: Contribution) -> Card:
    return author_cards.draft_card(visit.notices, draft, visit.request.app.assembly)


async def _edit(visit: Visit, draft: Contribution, answers: Answers) -> Card:
    return await _show(visit, await _changed(visit, draft, answers))


async def _menu(visit: Visit, draft: Contribution, number: int, page: int) -> Card:
    return author_cards.menu_card(visit.notices, draft, visit.scene, number, page)


async def _choose(visit: Visit, draft: Contribution, number: int, page: int, code: int) -> Card:
    key = draft.blueprint.choices[number].key
    for answer in choices_for(key, draft, visit.scene):
        if code_of(answer) == code:
            draft = await _changed(visit, draft, {key: answer})
    return await _menu(visit, draft, number, page)


async def _ask_discard(_: Visit, draft: Contribution) -> Card:
    return author_cards.discard_card(draft)


async def _discard(visit: Visit, draft: Contribution, revision: int) -> Card:
    if draft.revision != revision:
        return await _show(visit, draft)
    if kept := rules.discard_edit(draft):
        await visit.saves.contributions.save(kept)
    else:
        await visit.saves.contributions.delete(draft)
    return await workshop(visit)


async def _submit(request: Request, draft_id: int) -> None:
    """The world is checked between two transactions, so that nobody waits for the checker."""
    async with request.app.store.transaction() as saves:
        checked = await _own(saves, request, draft_id)
    try:
        await asyncio.to_thread(check_addition, request.app.assembly, rules.approve(checked))
        objection = None
    except Refusal as refusal:
        objection = refusal

    async def step(visit: Visit, draft: Contribution) -> Card:
        try:
            if objection:
                raise objection
            await _require_welcome(visit.saves, draft.author)
            if draft.revision == checked.revision:
                draft = rules.submit(draft, await visit.saves.contributions.by_author(draft.author))
                await visit.saves.contributions.save(draft)
        except Refusal as refusal:
            visit.notices.append(notices.refusal(refusal))
        return await _show(visit, draft)

    await _on_draft(step).handler(request, draft_id)


async def _changed(visit: Visit, draft: Contribution, answers: Answers) -> Contribution:
    if (edited := rules.edit(draft, answers)) is not draft:
        draft = rules.edit(edited, {"creator": visit.name})
        await visit.saves.contributions.save(draft)
    return draft


async def _own(saves: Transaction, request: Request, draft_id: int) -> Contribution:
    draft = await saves.contributions.find(draft_id)
    if draft is None or draft.author != request.user.id:
        raise Refusal("That draft is gone. Type /create to see the ones you have.")
    return draft


async def _require_welcome(saves: Transaction, author: int) -> None:
    if author in await saves.contributions.barred():
        raise Refusal("A keeper has barred you from adding to the world. You can still play.")


def _on_draft(step: Callable[..., Awaitable[Card]]) -> Route:
    async def loaded(visit: Visit, draft_id: int, *given: object) -> Card:
        return await step(visit, await _own(visit.saves, visit.request, draft_id), *given)

    return showing(loaded)


ROUTES: dict[str, Route] = {
    Act.WORKSHOP: showing(workshop),
    Act.START_DRAFT: Route(_start),
    Act.MAKE_DRAFT: showing(_make),
    Act.DRAFT: _on_draft(_show),
    Act.OPEN_DRAFT_FORM: Route(_open_form),
    Act.EDIT_DRAFT: _on_draft(_edit),
    Act.DRAFT_MENU: _on_draft(_menu),
    Act.DRAFT_CHOICE: _on_draft(_choose),
    Act.ASK_DISCARD: _on_draft(_ask_discard),
    Act.DISCARD_DRAFT: _on_draft(_discard),
    Act.SUBMIT_DRAFT: Route(_submit),
}
