"""What a keeper sees and presses: the lists, and one contribution."""

from enum import IntEnum
from functools import partial

from discord import ButtonStyle, app_commands

from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.request import Request
from bot.core.visits import back
from bot.features.building import bars, reports, verdicts
from bot.features.building.keepers import keeper_action
from bot.features.building.preview import ICONS, preview_parts, quoted_reason, refused, unsaved
from bot.features.building.reports import Reports
from bot.store import contributions
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, Part, card, lines, row, rule
from bot.ui.controls import MOST_OPTIONS, Option, button, menu
from bot.ui.forms import form, text_field
from bot.ui.markup import escape, mention, small
from bot.ui.paging import page_of
from game.building.contribution import LONGEST_REASON, Contribution, Status, name_in, reason_in
from game.duels.contest import FORGOTTEN
from game.errors import Refusal
from game.words import counted

MOST_LISTED = 5


class Shelf(IntEnum):
    WAITING = 0
    PUBLISHED = 1
    BARRED = 2
    REPORTED = 3


_SHELVES = {
    Shelf.WAITING: ("Waiting", "Choose one to review…"),
    Shelf.REPORTED: ("Reported", "Choose one to look into…"),
    Shelf.PUBLISHED: ("In the world", "Choose one to look at…"),
    Shelf.BARRED: ("Barred", "Choose somebody to let back in…"),
}


@app_commands.command(name="review")
async def command(interaction: Interaction) -> None:
    """For the world's keepers: approve or return what players have made."""
    answer(interaction, review.run)


@keeper_action("review")
async def review(request: Request) -> None:
    """Opens where there is work."""
    async with request.app.store.transaction() as transaction:
        work = await _work(transaction)
    await _show_shelf(request, next(filter(work.get, work), Shelf.WAITING))


@keeper_action("shelf")
async def show_shelf(request: Request, shelf: Shelf = Shelf.WAITING, page: int = 0) -> None:
    await _show_shelf(request, shelf, page=page)


@keeper_action("review-pending")
async def review_pending(request: Request, contribution_id: int) -> None:
    await _look_at_pending(request, contribution_id)


@keeper_action("review-live")
async def review_live(request: Request, contribution_id: int) -> None:
    await _look_at_live(request, contribution_id)


@keeper_action("approve")
async def approve(request: Request, contribution_id: int, revision: int) -> None:
    try:
        news = await verdicts.approve(request, contribution_id, revision)
    except Refusal as refusal:
        await _look_at_pending(request, contribution_id, refused(refusal))
    else:
        await _show_shelf(request, Shelf.WAITING, news)


@keeper_action("ask-reason")
async def ask_reason(
    request: Request, contribution_id: int, revision: int, withdrawing: bool
) -> None:
    # Any refusal comes before the form, so that nothing is typed in vain.
    try:
        async with request.app.store.transaction() as transaction:
            if withdrawing:
                await verdicts.published(transaction, contribution_id)
                title, verdict, earlier = "Withdraw it", withdraw, ""
            else:
                pending = await verdicts.as_seen(transaction, contribution_id, revision)
                title, verdict, earlier = "Return it", send_back, pending.value.reason
    except Refusal as refusal:
        look = _look_at_live if withdrawing else _look_at_pending
        return await look(request, contribution_id, refused(refusal))
    label = "Why? The author will see this."
    field = text_field("reason", label, earlier, LONGEST_REASON, required=True)
    return await request.open_form(form(title, [field], verdict(contribution_id, revision)))


@keeper_action("withdraw-thing")
async def withdraw(request: Request, contribution_id: int, revision: int) -> None:
    async with request.app.store.transaction() as transaction:
        shelf = _shelf_of(await reports.about(transaction, contribution_id))
    try:
        reason = reason_in(request.answers["reason"])
        news = await verdicts.withdraw(request, contribution_id, reason)
    except Refusal as refusal:
        await _look_at_live(request, contribution_id, unsaved(refusal, request.answers))
    else:
        await _show_shelf(request, shelf, news)


@keeper_action("return-draft")
async def send_back(request: Request, contribution_id: int, revision: int) -> None:
    try:
        reason = reason_in(request.answers["reason"])
        news = await verdicts.send_back(request, contribution_id, revision, reason)
    except Refusal as refusal:
        news = unsaved(refusal, request.answers)
    await _look_at_pending(request, contribution_id, news)


@keeper_action("dismiss-reports")
async def dismiss(request: Request, contribution_id: int, stamp: int) -> None:
    async with request.app.store.transaction() as transaction:
        read = await reports.about(transaction, contribution_id)
        news = refused("Its reports have changed since you looked.")
        if read.stamp == stamp:
            await reports.dismiss_oldest(transaction, contribution_id)
            news = f"Dismissed {counted(len(read.oldest), 'report')}."
        remaining = await reports.about(transaction, contribution_id)
    if remaining.count:
        await _look_at_live(request, contribution_id, news)
    else:
        await _show_shelf(request, Shelf.REPORTED, news)


@keeper_action("ask-bar")
async def ask_bar(request: Request, contribution_id: int, live: bool) -> None:
    async with request.app.store.transaction() as transaction:
        author, name = await verdicts.author_to_bar(transaction, contribution_id, request.player.id)
    leaving = (review_live if live else review_pending)(contribution_id)
    await request.show(
        card(
            Colour.DUEL,
            lines(
                f"### Bar {escape(name)} from building?",
                f"Whatever {mention(author, name)} has waiting is returned, and they can submit "
                "nothing more until a keeper lets them back in. What they have in the world stays.",
            ),
            row(
                button("Cancel", leaving, style=ButtonStyle.primary),
                button("Bar them", bar(contribution_id), style=ButtonStyle.danger),
            ),
        )
    )


@keeper_action("bar")
async def bar(request: Request, contribution_id: int) -> None:
    await _show_shelf(request, Shelf.BARRED, await verdicts.bar(request, contribution_id))


@keeper_action("unbar")
async def unbar(request: Request, user_id: int) -> None:
    async with request.app.store.transaction() as transaction:
        await bars.unbar(transaction, user_id)
    await _show_shelf(request, Shelf.BARRED, "They may build again.")


async def _work(transaction: Transaction) -> dict[Shelf, list[Contribution]]:
    return {
        Shelf.WAITING: await contributions.pending(transaction),
        Shelf.REPORTED: await contributions.reported(transaction),
    }


async def _show_shelf(request: Request, shelf: Shelf, news: str = "", page: int = 0) -> None:
    async with request.app.store.transaction() as transaction:
        work = await _work(transaction)
        if shelf is Shelf.BARRED:
            options = [
                Option(name, unbar(who)) for who, name in (await bars.barred(transaction)).items()
            ]
        else:
            things = work[shelf] if shelf in work else (await contributions.live(transaction))[::-1]
            options = [_option(each, shelf) for each in things]
    (title, prompt), shown = _SHELVES[shelf], page_of(options, page, MOST_OPTIONS)
    listing = [escape(f"{each.label} {each.description}") for each in shown.items[:MOST_LISTED]]
    unlisted = len(options) - len(listing)
    tabs = [
        button(
            f"{name} ({len(work[other])})" if work.get(other) else name,
            show_shelf(other, 0),
            style=ButtonStyle.primary if work.get(other) else ButtonStyle.secondary,
            disabled=other is shelf,
        )
        for other, (name, _) in _SHELVES.items()
    ]
    await request.show(
        card(
            Colour.BUILDING,
            news,
            rule() if news else None,
            lines(
                f"## 🗝️ {title}: {len(options)}",
                *listing,
                small(f"and {unlisted} more") if unlisted else None,
            ),
            row(menu(prompt, shown.items)),
            shown.turner(partial(show_shelf, shelf)),
            row(*tabs[:2]),
            row(*tabs[2:], back("Leave")),
        )
    )


def _option(thing: Contribution, shelf: Shelf) -> Option:
    answers, look = thing.answers, review_pending
    if shelf is not Shelf.WAITING:
        answers, look = thing.live or {}, review_live
    label = f"{ICONS[thing.kind]} {name_in(answers)}"
    return Option(label, look(thing.id), f"by {answers['creator']}")


def _shelf_of(reported: Reports) -> Shelf:
    return Shelf.REPORTED if reported.count else Shelf.PUBLISHED


async def _look_at_pending(request: Request, contribution_id: int, news: str = "") -> None:
    async with request.app.store.transaction() as transaction:
        stored = await contributions.find(transaction, contribution_id)
    # A draft is its author's own until it is submitted.
    if stored and stored.value.status is Status.PENDING:
        await request.show(_pending_card(request, stored.value, news))
    else:
        await _show_shelf(request, Shelf.WAITING, news or "That is no longer on this list.")


async def _look_at_live(request: Request, contribution_id: int, news: str = "") -> None:
    async with request.app.store.transaction() as transaction:
        stored = await contributions.find(transaction, contribution_id)
        reported = await reports.about(transaction, contribution_id)
    if stored and stored.value.live:
        await request.show(_live_card(request, stored.value, reported, news))
    else:
        await _show_shelf(request, Shelf.PUBLISHED, news or "That is no longer on this list.")


def _pending_card(request: Request, thing: Contribution, news: str) -> Card:
    return card(
        Colour.BUILDING,
        *preview_parts(request.app.assembly, thing, thing.answers)[0],
        rule(),
        lines(
            _maker(thing),
            small("This replaces a version that is in the world.") if thing.live else None,
            small("An earlier version was withdrawn.") if thing.withdrawn else None,
            thing.reason and small(f"Its author was told: {quoted_reason(thing.reason)}"),
            news,
        ),
        row(
            button("Approve", approve(thing.id, thing.revision), style=ButtonStyle.success),
            button("Return", ask_reason(thing.id, thing.revision, False)),
        ),
        _last_row(request, thing, Shelf.WAITING),
    )


def _live_card(request: Request, thing: Contribution, reported: Reports, news: str) -> Card:
    assembly = request.app.assembly
    asleep = assembly.dormant.get(thing.thing_id)
    unread = reported.count - len(reported.oldest)
    dismissing = f"Dismiss {counted(len(reported.oldest), 'report')}"
    return card(
        Colour.BUILDING,
        *preview_parts(assembly, thing, thing.live or {})[0],
        rule(),
        lines(
            _maker(thing),
            asleep and small(f"💤 Left out for now: {escape(asleep)}"),
            *(f"📣 {quoted_reason(reason)}" for reason in reported.oldest),
            small(f"and {unread} more after these") if unread else None,
            news,
        ),
        row(
            button(
                "Withdraw", ask_reason(thing.id, thing.revision, True), style=ButtonStyle.danger
            ),
            button(dismissing, dismiss(thing.id, reported.stamp)) if reported.count else None,
        ),
        _last_row(request, thing, _shelf_of(reported)),
    )


def _maker(thing: Contribution) -> str | None:
    maker = mention(thing.author, thing.answers["creator"])
    return None if thing.author == FORGOTTEN else small(f"Made by {maker}")


def _last_row(request: Request, thing: Contribution, shelf: Shelf) -> Part:
    barring = button("Bar the author…", ask_bar(thing.id, shelf is not Shelf.WAITING))
    may_bar = thing.author not in (FORGOTTEN, request.player.id)
    return row(button("Back", show_shelf(shelf, 0)), barring if may_bar else None)
