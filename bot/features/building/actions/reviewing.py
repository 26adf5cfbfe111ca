"""What a keeper's controls do."""

from collections.abc import Callable
from typing import ParamSpec

from bot.core.actions import Action, ActionHandler
from bot.core.request import Opens, Request
from bot.core.signatures import Signature
from bot.features.building import controls, store
from bot.features.building.actions import verdicts
from bot.features.building.cards.preview import refused, unsaved
from bot.features.building.cards.reviewing import (
    bar_card,
    live_card,
    pending_card,
    shelf_card,
    shelf_of,
    shelf_option,
)
from bot.features.building.controls import Shelf
from bot.features.building.keepers import owners
from bot.store import contributions
from bot.store.transaction import Transaction
from bot.ui.controls import Control, Option
from bot.ui.forms import form, text_field
from game.building.contribution import LONGEST_REASON, Contribution, Status, reason_in
from game.errors import Refusal
from game.language.speech import (
    say,
    say_as,
    say_count,
)
from game.world.things import credited

P = ParamSpec("P")


def keeper_action(control: Control[P]) -> Callable[[ActionHandler[P]], Action[P]]:
    """Checks the keeper afresh at every press.

    There is one world for every server, so no server's roles count.
    """

    def declare(handler: ActionHandler[P]) -> Action[P]:
        async def checked(request: Request, /, *values: P.args, **named: P.kwargs) -> None:
            app, player = request.app, request.player.id
            if player not in app.settings.keeper_ids and player not in await owners(app):
                raise Refusal(
                    say("Reviewing is for the world's keepers. To add something, type /create.")
                )
            await handler(request, *values, **named)

        return Action(control, Opens.IN_PLACE, checked, Signature(handler))

    return declare


@keeper_action(controls.review)
async def review(request: Request) -> None:
    """Opens where there is work."""
    async with request.app.store.transaction() as transaction:
        work = await _work(transaction)
    await _show_shelf(request, next(filter(work.get, work), Shelf.WAITING))


@keeper_action(controls.shelf)
async def show_shelf(request: Request, shelf: Shelf, page: int) -> None:
    await _show_shelf(request, shelf, page=page)


@keeper_action(controls.turn_pending)
async def review_pending(request: Request, contribution_id: int, page: int = 0) -> None:
    await _look_at_pending(request, contribution_id, page=page)


@keeper_action(controls.turn_live)
async def review_live(request: Request, contribution_id: int, page: int = 0) -> None:
    await _look_at_live(request, contribution_id, page=page)


@keeper_action(controls.approve)
async def approve(request: Request, contribution_id: int, revision: int) -> None:
    try:
        news = await verdicts.approve(request, contribution_id, revision)
    except Refusal as refusal:
        await _look_at_pending(request, contribution_id, refused(refusal))
    else:
        await _show_shelf(request, Shelf.WAITING, news)


@keeper_action(controls.ask_reason)
async def ask_reason(
    request: Request, contribution_id: int, revision: int, withdrawing: bool
) -> None:
    # Any refusal comes before the form, so that nothing is typed in vain.
    try:
        async with request.app.store.transaction() as transaction:
            if withdrawing:
                await verdicts.published(transaction, contribution_id)
                title = say_as("form title", "Withdraw it")
                verdict, earlier = controls.withdraw, ""
            else:
                pending = await verdicts.as_seen(transaction, contribution_id, revision)
                # Translators: a keeper sends a submission back to its author.
                title = say_as("form title", "Return it")
                verdict, earlier = controls.send_back, pending.value.reason
    except Refusal as refusal:
        look = _look_at_live if withdrawing else _look_at_pending
        return await look(request, contribution_id, refused(refusal))
    label = say_as("form label", "Why? The author will see this.")
    field = text_field("reason", label, earlier, LONGEST_REASON, required=True)
    return await request.open_form(form(title, [field], verdict(contribution_id, revision)))


@keeper_action(controls.withdraw)
async def withdraw(request: Request, contribution_id: int, revision: int) -> None:
    async with request.app.store.transaction() as transaction:
        shelf = shelf_of(await store.reports_about(transaction, contribution_id))
    try:
        reason = reason_in(request.answers["reason"])
        news = await verdicts.withdraw(request, contribution_id, reason)
    except Refusal as refusal:
        await _look_at_live(request, contribution_id, unsaved(refusal, request.answers))
    else:
        await _show_shelf(request, shelf, news)


@keeper_action(controls.send_back)
async def send_back(request: Request, contribution_id: int, revision: int) -> None:
    try:
        reason = reason_in(request.answers["reason"])
        news = await verdicts.send_back(request, contribution_id, revision, reason)
    except Refusal as refusal:
        news = unsaved(refusal, request.answers)
    await _look_at_pending(request, contribution_id, news)


@keeper_action(controls.dismiss)
async def dismiss(request: Request, contribution_id: int, stamp: int) -> None:
    async with request.app.store.transaction() as transaction:
        read = await store.reports_about(transaction, contribution_id)
        news = refused(say("Its reports have changed since you looked."))
        if read.stamp == stamp:
            await store.dismiss_oldest_reports(transaction, contribution_id)
            news = say_count(
                "Dismissed {count} report.", "Dismissed {count} reports.", len(read.oldest)
            )
        remaining = await store.reports_about(transaction, contribution_id)
    if remaining.count:
        await _look_at_live(request, contribution_id, news)
    else:
        await _show_shelf(request, Shelf.REPORTED, news)


@keeper_action(controls.ask_bar)
async def ask_bar(request: Request, contribution_id: int, live: bool) -> None:
    async with request.app.store.transaction() as transaction:
        author, name = await verdicts.author_to_bar(transaction, contribution_id, request.player.id)
    await request.show(bar_card(contribution_id, author, name, live=live))


@keeper_action(controls.bar)
async def bar(request: Request, contribution_id: int) -> None:
    await _show_shelf(request, Shelf.BARRED, await verdicts.bar(request, contribution_id))


@keeper_action(controls.unbar)
async def unbar(request: Request, user_id: int) -> None:
    async with request.app.store.transaction() as transaction:
        await store.unbar(transaction, user_id)
    await _show_shelf(request, Shelf.BARRED, say("They may build again."))


async def _work(transaction: Transaction) -> dict[Shelf, list[Contribution]]:
    return {
        Shelf.WAITING: await contributions.pending(transaction),
        Shelf.REPORTED: await contributions.reported(transaction),
    }


async def _show_shelf(request: Request, shelf: Shelf, news: str = "", page: int = 0) -> None:
    async with request.app.store.transaction() as transaction:
        work = await _work(transaction)
        if shelf is Shelf.BARRED:
            barred = await store.barred(transaction)
            options = [Option(credited(name), controls.unbar(who)) for who, name in barred.items()]
        else:
            things = work[shelf] if shelf in work else (await contributions.live(transaction))[::-1]
            options = [shelf_option(each, shelf, request.app.assembly) for each in things]
    await request.show(shelf_card(shelf, options, page, work, news))


async def _look_at_pending(
    request: Request, contribution_id: int, news: str = "", page: int = 0
) -> None:
    async with request.app.store.transaction() as transaction:
        stored = await contributions.find(transaction, contribution_id)
    # A draft is its author's own until it is submitted.
    if stored and stored.value.status is Status.PENDING:
        await request.show(pending_card(request, stored.value, news, page))
    else:
        await _show_shelf(request, Shelf.WAITING, news or say("That is no longer on this list."))


async def _look_at_live(
    request: Request, contribution_id: int, news: str = "", page: int = 0
) -> None:
    async with request.app.store.transaction() as transaction:
        stored = await contributions.find(transaction, contribution_id)
        reported = await store.reports_about(transaction, contribution_id)
    if stored and stored.value.live:
        await request.show(live_card(request, stored.value, reported, news, page))
    else:
        await _show_shelf(request, Shelf.PUBLISHED, news or say("That is no longer on this list."))
