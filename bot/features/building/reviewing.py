"""What a keeper sees and does: the lists, and one contribution."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from enum import IntEnum
from functools import partial

from discord import ButtonStyle, app_commands

from bot.core.answering import answer
from bot.core.app import Interaction
from bot.core.request import Request
from bot.features.building import bars
from bot.features.building.keepers import keeper_action
from bot.features.building.preview import ICONS, preview_parts
from bot.features.building.publishing import WORLD_LOCK, assembled, publish
from bot.store import contributions
from bot.store.contributions import StoredContribution
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.controls import MOST_OPTIONS, Option, Press, button, menu
from bot.ui.forms import form, text_field
from bot.ui.markup import escape, small
from bot.ui.paging import page_of
from game.building import contribution as rules
from game.building.assembly import Assembly, check_addition, is_in_files
from game.building.blueprints import Answers
from game.building.contribution import LONGEST_REASON, Contribution, Status, name_in
from game.duels.model import FORGOTTEN
from game.errors import Refusal
from game.words import counted

log = logging.getLogger(__name__)

MOST_LEFT_OUT_NAMED = 5


class Shelf(IntEnum):
    WAITING = 0
    PUBLISHED = 1
    BARRED = 2


_SHELVES = {
    Shelf.WAITING: ("Waiting", "Choose one to review…"),
    Shelf.PUBLISHED: ("In the world", "Choose one to look at…"),
    Shelf.BARRED: ("Barred", "Choose somebody to let back in…"),
}


@app_commands.command(name="review")
async def command(interaction: Interaction) -> None:
    """For the world's keepers: approve or return what players have made."""
    answer(interaction, show_shelf.run)


@keeper_action("shelf")
async def show_shelf(request: Request, shelf: Shelf = Shelf.WAITING, page: int = 0) -> None:
    await _show_shelf(request, shelf, page=page)


@keeper_action("review-pending")
async def review_pending(request: Request, contribution_id: int) -> None:
    await _look(request, contribution_id, Shelf.WAITING)


@keeper_action("review-live")
async def review_live(request: Request, contribution_id: int) -> None:
    await _look(request, contribution_id, Shelf.PUBLISHED)


@keeper_action("approve")
async def approve(request: Request, contribution_id: int, revision: int) -> None:
    load = partial(_as_seen, contribution_id=contribution_id, revision=revision)
    try:
        name, left_out = await _change_world(request, load, rules.approve)
    except Refusal as refusal:
        await _look(request, contribution_id, Shelf.WAITING, str(refusal))
    else:
        news = lines(f"✅ {escape(name)} is in the world.", left_out)
        await _show_shelf(request, Shelf.WAITING, news)


@keeper_action("ask-reason")
async def ask_reason(
    request: Request, contribution_id: int, revision: int, withdrawing: bool
) -> None:
    title, verdict = ("Withdraw it", withdraw) if withdrawing else ("Return it", send_back)
    field = text_field(
        "reason", "Why? The author will see this.", "", LONGEST_REASON, required=True
    )
    await request.open_form(form(title, [field], verdict(contribution_id, revision)))


@keeper_action("withdraw-thing")
async def withdraw(request: Request, contribution_id: int, revision: int) -> None:
    """Whatever its revision, so that an author cannot fend this off by editing."""

    async def load(saves: Transaction) -> StoredContribution:
        found = await contributions.find(saves, contribution_id)
        if found is None or found.value.live is None:
            raise Refusal("That has been withdrawn already.")
        return found

    change = partial(rules.withdraw, reason=request.answers["reason"])
    name, left_out = await _change_world(request, load, change)
    await _show_shelf(request, Shelf.PUBLISHED, lines(f"🚫 {escape(name)} is withdrawn.", left_out))


@keeper_action("return-draft")
async def send_back(request: Request, contribution_id: int, revision: int) -> None:
    async with request.app.store.transaction() as saves:
        pending = await _as_seen(saves, contribution_id, revision)
        await pending.save(rules.send_back(pending.value, request.answers["reason"]))
    news = f"↩️ {escape(pending.value.name)} has gone back to its author."
    await _show_shelf(request, Shelf.WAITING, news)


@keeper_action("bar")
async def bar(request: Request, contribution_id: int) -> None:
    async with request.app.store.transaction() as saves:
        found = await contributions.find(saves, contribution_id)
        if found is None or found.value.author == FORGOTTEN:
            raise Refusal("That is gone, and so its author is unknown.")
        author, name = found.value.author, found.value.answers["creator"]
        await bars.bar(saves, author, name)
        for each in await contributions.stored_by(saves, author):
            if each.value.status is Status.PENDING:
                await each.save(rules.send_back(each.value, "You are barred from building."))
    await _show_shelf(request, Shelf.BARRED, f"{escape(name)} can no longer submit anything.")


@keeper_action("unbar")
async def unbar(request: Request, user_id: int) -> None:
    async with request.app.store.transaction() as saves:
        await bars.unbar(saves, user_id)
    await _show_shelf(request, Shelf.BARRED, "They may build again.")


async def _change_world(
    request: Request,
    load: Callable[[Transaction], Awaitable[StoredContribution]],
    change: Callable[[Contribution], Contribution],
) -> tuple[str, str]:
    """Returns the thing's name, and markup about what the change leaves out of the world."""
    app = request.app
    async with app.locks[WORLD_LOCK]:
        async with app.store.transaction() as saves:
            changed = change((await load(saves)).value)
            others = [each for each in await contributions.live(saves) if each.id != changed.id]
        if is_in_files(app.assembly.base, changed):
            raise Refusal(
                f"{changed.name} now comes from a pack in the world's folder, so only the host "
                f"can change it: by removing {changed.thing_id} from that file."
            )
        if changed.live:
            await asyncio.to_thread(check_addition, app.assembly, changed)
        approved = sorted([*others, changed], key=lambda each: each.id)
        assembly = await assembled(app, approved)
        async with app.store.transaction() as saves:
            # Again, since its author may have been busy while the world was checked.
            stored = await load(saves)
            await stored.save(change(stored.value))
        reasons = publish(app, assembly)
    log.info("Keeper %s: %s is now %s.", request.player.id, changed.thing_id, changed.status)
    left_out = [
        small(f"{escape(name_in(each.live or {}))}: {escape(reasons[each.thing_id])}")
        for each in approved
        if each.thing_id in reasons
    ]
    heading = f"💤 That leaves out {counted(len(left_out), 'thing')}, until it fits again:"
    return changed.name, lines(heading, *left_out[:MOST_LEFT_OUT_NAMED]) if left_out else ""


async def _as_seen(saves: Transaction, contribution_id: int, revision: int) -> StoredContribution:
    found = await contributions.find(saves, contribution_id)
    if found is None:
        raise Refusal("Its author has deleted that.")
    rules.require_as_seen(found.value, revision)
    return found


async def _show_shelf(request: Request, shelf: Shelf, news: str = "", page: int = 0) -> None:
    async with request.app.store.transaction() as saves:
        if shelf is Shelf.BARRED:
            options = [Option(name, unbar(who)) for who, name in (await bars.barred(saves)).items()]
        elif shelf is Shelf.PUBLISHED:
            live = reversed(await contributions.live(saves))
            options = [_option(each, each.live or {}, review_live(each.id)) for each in live]
        else:
            pending = await contributions.pending(saves)
            options = [_option(each, each.answers, review_pending(each.id)) for each in pending]
    (title, prompt), shown = _SHELVES[shelf], page_of(options, page, MOST_OPTIONS)
    tabs = (
        button(name, show_shelf(other, 0), disabled=other is shelf)
        for other, (name, _) in _SHELVES.items()
    )
    await request.show(
        card(
            Colour.BUILDING,
            news,
            rule() if news else None,
            f"## 🗝️ {title}: {len(options)}",
            row(menu(prompt, shown.items)),
            shown.turner(partial(show_shelf, shelf)),
            row(*tabs),
        )
    )


def _option(contribution: Contribution, answers: Answers, press: Press) -> Option:
    label = f"{ICONS[contribution.kind]} {name_in(answers)}"
    return Option(label, press, f"by {answers['creator']}")


async def _look(request: Request, contribution_id: int, shelf: Shelf, refusal: str = "") -> None:
    async with request.app.store.transaction() as saves:
        stored = await contributions.find(saves, contribution_id)
    found = stored.value if stored else None
    # A draft is its author's own until it is submitted.
    if found and (found.live if shelf is Shelf.PUBLISHED else found.status is Status.PENDING):
        await request.show(_review_card(refusal, found, request.app.assembly, shelf))
    else:
        await _show_shelf(request, shelf, escape(refusal) or "That is no longer on this list.")


def _review_card(refusal: str, found: Contribution, assembly: Assembly, shelf: Shelf) -> Card:
    live, known = shelf is Shelf.PUBLISHED, found.author != FORGOTTEN
    asleep = assembly.dormant.get(found.thing_id) if live else None
    asking = partial(ask_reason, found.id, found.revision)
    verdicts = [button("Withdraw", asking(True), style=ButtonStyle.danger)]
    if not live:
        verdicts = [
            button("Approve", approve(found.id, found.revision), style=ButtonStyle.success),
            button("Return", asking(False)),
        ]
    return card(
        Colour.BUILDING,
        refusal and f"✋ {escape(refusal)}",
        *preview_parts(assembly.world, found, (live and found.live) or found.answers)[0],
        rule(),
        lines(
            small(f"Made by <@{found.author}>") if known else None,
            small("This replaces a version that is in the world.")
            if found.live and not live
            else None,
            asleep and small(f"💤 Left out for now: {escape(asleep)}"),
        ),
        row(*verdicts),
        row(
            button("Bar the author", bar(found.id)) if known else None,
            button("Back", show_shelf(shelf, 0)),
        ),
    )
