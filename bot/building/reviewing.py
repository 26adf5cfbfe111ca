"""What a keeper can do. Every route checks the keeper afresh."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.building import keeper_cards
from bot.building.keeper_cards import Shelf, entry
from bot.building.keepers import require_keeper
from bot.building.publishing import WORLD_LOCK, assembled, publish
from bot.store.database import Transaction
from bot.ui.acts import Act
from bot.ui.forms import Answers
from bot.ui.request import Request, Route
from game.building import contribution as rules
from game.building.assembly import check_addition
from game.building.contribution import Contribution, Status
from game.errors import Refusal
from game.words import counted

log = logging.getLogger(__name__)


async def show_shelf(
    request: Request, shelf: int = Shelf.WAITING, page: int = 0, news: str = ""
) -> None:
    async with request.app.store.transaction() as saves:
        stored = saves.contributions
        if shelf == Shelf.BARRED:
            entries = [(user_id, name, "") for user_id, name in (await stored.barred()).items()]
        elif shelf == Shelf.PUBLISHED:
            entries = [entry(each, live=True) for each in reversed(await stored.live())]
        else:
            entries = [entry(each, live=False) for each in await stored.pending()]
    await request.show(keeper_cards.shelf_card(news, Shelf(shelf), entries, page))


async def _look(request: Request, contribution_id: int, *, live: bool, news: str = "") -> None:
    async with request.app.store.transaction() as saves:
        found = await saves.contributions.find(contribution_id)
    # A draft is its author's own until it is submitted.
    if found and (found.live if live else found.status is Status.PENDING):
        await request.show(keeper_cards.review_card(news, found, request.app.assembly, live=live))
    else:
        await show_shelf(request, int(live), news=news or "That is no longer on this list.")


async def _approve(request: Request, contribution_id: int, revision: int) -> None:
    async def approved(saves: Transaction) -> Contribution:
        return rules.approve(await _as_seen(saves, contribution_id, revision))

    try:
        name = await _change_world(request, approved)
    except Refusal as refusal:
        await _look(request, contribution_id, live=False, news=str(refusal))
    else:
        await show_shelf(request, news=f"✅ {name} is in the world.")


async def _withdraw(request: Request, contribution_id: int, _: int, answers: Answers) -> None:
    """Whatever its revision, so that an author cannot fend this off by editing."""

    async def withdrawn(saves: Transaction) -> Contribution:
        found = await saves.contributions.find(contribution_id)
        if found is None or found.live is None:
            raise Refusal("That has been withdrawn already.")
        return rules.withdraw(found, answers["reason"])

    asleep_before = len(request.app.assembly.dormant)
    news = f"🚫 {await _change_world(request, withdrawn)} is withdrawn."
    if (also := len(request.app.assembly.dormant) - asleep_before) > 0:
        news += f" So is what relied on it ({counted(also, 'thing')}), until it returns."
    await show_shelf(request, Shelf.PUBLISHED, news=news)


async def _change_world(
    request: Request, change: Callable[[Transaction], Awaitable[Contribution]]
) -> str:
    app = request.app
    async with app.locks[WORLD_LOCK]:
        async with app.store.transaction() as saves:
            changed = await change(saves)
            others = [each for each in await saves.contributions.live() if each.id != changed.id]
        if changed.live:
            await asyncio.to_thread(check_addition, app.assembly, changed)
        assembly = await assembled(app, sorted([*others, changed], key=lambda each: each.id))
        async with app.store.transaction() as saves:
            # Again, since its author may have been busy while the world was checked.
            await saves.contributions.save(await change(saves))
        publish(app, assembly)
    log.info("Keeper %s: %s is now %s.", request.user.id, changed.thing_id, changed.status)
    return changed.name


async def _ask_reason(request: Request, *numbers: int) -> None:
    await request.open_form(keeper_cards.reason_form(*numbers))


async def _return(request: Request, contribution_id: int, revision: int, answers: Answers) -> None:
    async with request.app.store.transaction() as saves:
        pending = await _as_seen(saves, contribution_id, revision)
        await saves.contributions.save(rules.send_back(pending, answers["reason"]))
    await show_shelf(request, news=f"↩️ {pending.name} has gone back to its author.")


async def _bar(request: Request, contribution_id: int) -> None:
    async with request.app.store.transaction() as saves:
        stored = saves.contributions
        if (found := await stored.find(contribution_id)) is None or found.author < 0:
            raise Refusal("That is gone, and so its author is unknown.")
        name = found.answers["creator"]
        await stored.bar(found.author, name)
        for each in await stored.by_author(found.author):
            if each.status is Status.PENDING:
                await stored.save(rules.send_back(each, "You are barred from building."))
    await show_shelf(request, Shelf.BARRED, news=f"{name} can no longer submit anything.")


async def _unbar(request: Request, user_id: int) -> None:
    async with request.app.store.transaction() as saves:
        await saves.contributions.unbar(user_id)
    await show_shelf(request, Shelf.BARRED, news="They may build again.")


async def _as_seen(saves: Transaction, contribution_id: int, revision: int) -> Contribution:
    found = await saves.contributions.find(contribution_id)
    if found is None:
        raise Refusal("Its author has deleted that.")
    rules.require_as_seen(found, revision)
    return found


def for_keepers(handler: Callable[..., Awaitable[None]], **options: bool) -> Route:
    async def checked(request: Request, *given: object) -> None:
        await require_keeper(request)
        await handler(request, *given, **options)

    return Route(checked)


ROUTES: dict[str, Route] = {
    Act.SHELF: for_keepers(show_shelf),
    Act.REVIEW_PENDING: for_keepers(_look, live=False),
    Act.REVIEW_LIVE: for_keepers(_look, live=True),
    Act.APPROVE: for_keepers(_approve),
    Act.ASK_REASON: for_keepers(_ask_reason),
    Act.RETURN_DRAFT: for_keepers(_return),
    Act.WITHDRAW_THING: for_keepers(_withdraw),
    Act.BAR: for_keepers(_bar),
    Act.UNBAR: for_keepers(_unbar),
}
