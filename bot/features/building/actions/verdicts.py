"""What a keeper's decisions do. Each tells the author, and returns markup to tell the keeper."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.core.reporting import Happening
from bot.core.request import Request
from bot.features.building import store
from bot.features.building.cards.reviewing import left_out_lines
from bot.features.building.jobs import WORLD_LOCK, assembled, publish
from bot.features.building.news import Verdict, creations, tell_author, tell_of_comings_and_goings
from bot.store import contributions
from bot.store.contributions import StoredContribution
from bot.store.transaction import Transaction
from bot.ui.cards import lines
from bot.ui.markup import escape
from game.building import contribution as rules
from game.building.assembly import is_in_files
from game.building.contribution import Contribution, Status, name_in
from game.duels.contest import FORGOTTEN
from game.errors import Refusal
from game.language.speech import (
    say,
    to_say,
)

log = logging.getLogger(__name__)


async def approve(request: Request, contribution_id: int, revision: int) -> str:
    load = partial(as_seen, contribution_id=contribution_id, revision=revision)
    approved, left_out = await _change_world(request, load, rules.approve, Verdict.APPROVED)
    # An earlier one that wakes at the same moment may take the last place in a room.
    has_a_place = approved.thing_id in request.app.assembly.included
    said = to_say("{name} is in the world.") if has_a_place else to_say("{name} is approved.")
    return lines(f"✅ {say(said, name=escape(approved.name))}", left_out)


async def withdraw(request: Request, contribution_id: int, reason: str) -> str:
    """Whatever its revision, so that an author cannot fend this off by editing."""
    load = partial(published, contribution_id=contribution_id)
    change = partial(rules.withdraw, reason=reason)
    gone, left_out = await _change_world(request, load, change, Verdict.WITHDRAWN)
    return lines(
        "🚫 " + say("{name} is withdrawn.", name=escape(name_in(gone.withdrawn or {}))),
        say("Its author's new version is still waiting.")
        if gone.status is Status.PENDING
        else None,
        left_out,
    )


async def send_back(request: Request, contribution_id: int, revision: int, reason: str) -> str:
    """If the author has edited it meanwhile, they get the reason, and it stays where it is."""
    async with request.app.store.transaction() as transaction:
        stored = await _existing(transaction, contribution_id)
        thing = stored.value
        if thing.revision == revision or thing.status not in (Status.DRAFT, Status.PENDING):
            rules.require_as_seen(thing, revision)
            await _record(
                request, transaction, stored, rules.send_back(thing, reason), Verdict.RETURNED
            )
            return "↩️ " + say("{name} has gone back to its author.", name=escape(thing.name))
        await _record(request, transaction, stored, rules.comment(thing, reason), Verdict.COMMENTED)
    if thing.status is Status.DRAFT:
        return "↩️ " + say(
            "Its author had already taken it back to edit. They will see your reason."
        )
    return "✏️ " + say(
        "It changed while you typed. Its author will see your reason, and it is still waiting."
    )


async def bar(request: Request, contribution_id: int) -> str:
    async with request.app.store.transaction() as transaction:
        author, name = await author_to_bar(transaction, contribution_id, request.player.id)
        await store.bar(transaction, author, name)
        for each in await contributions.stored_by(transaction, author):
            if each.value.status is Status.PENDING:
                returned = rules.send_back(each.value, rules.BARRED)
                await _record(request, transaction, each, returned, Verdict.RETURNED)
    return say("{who} can no longer submit anything.", who=escape(name))


async def author_to_bar(
    transaction: Transaction, contribution_id: int, keeper: int
) -> tuple[int, str]:
    found = await contributions.find(transaction, contribution_id)
    if found is None or found.value.author == FORGOTTEN:
        raise Refusal(say("That is gone, and so its author is unknown."))
    if found.value.author == keeper:
        raise Refusal(say("You made that, and you cannot bar yourself."))
    return found.value.author, found.value.answers["creator"]


async def as_seen(
    transaction: Transaction, contribution_id: int, revision: int
) -> StoredContribution:
    found = await _existing(transaction, contribution_id)
    rules.require_as_seen(found.value, revision)
    return found


async def published(transaction: Transaction, contribution_id: int) -> StoredContribution:
    found = await contributions.find(transaction, contribution_id)
    if found is None or found.value.live is None:
        raise Refusal(say("That has been withdrawn already."))
    return found


async def _existing(transaction: Transaction, contribution_id: int) -> StoredContribution:
    if found := await contributions.find(transaction, contribution_id):
        return found
    raise Refusal(say("Its author has deleted that."))


async def _record(
    request: Request,
    transaction: Transaction,
    stored: StoredContribution,
    changed: Contribution,
    verdict: Verdict,
) -> None:
    if verdict is Verdict.APPROVED and not stored.value.live:
        made = Happening(request.arrived, subject=changed.id)
        await creations.file_everywhere(transaction, made)
    await stored.save(changed)
    await tell_author(transaction, changed, verdict, request.player.id, request.arrived)
    if verdict is Verdict.WITHDRAWN:
        await store.close_reports(transaction, changed.id)


async def _change_world(
    request: Request,
    load: Callable[[Transaction], Awaitable[StoredContribution]],
    change: Callable[[Contribution], Contribution],
    verdict: Verdict,
) -> tuple[Contribution, str]:
    """Returns the thing as it now is, and markup about what the change leaves out of the world."""
    app = request.app
    async with app.locks[WORLD_LOCK]:
        async with app.store.transaction() as transaction:
            before = (await load(transaction)).value
            others = [
                each for each in await contributions.live(transaction) if each.id != before.id
            ]
        if is_in_files(app.assembly.base, before):
            raise Refusal(
                say(
                    "{name} now comes from a pack in the world's folder, so only the host can "
                    "change it: by removing {id} from that file.",
                    name=before.live_name if before.live else before.name,
                    id=before.thing_id,
                )
            )
        changed = change(before)
        live = sorted([*others, changed], key=lambda each: each.id)
        assembly = await assembled(app, live, changed if changed.live else None)
        async with app.store.transaction() as transaction:
            # Again, since its author may have been busy while the world was checked.
            stored = await load(transaction)
            await _record(request, transaction, stored, change(stored.value), verdict)
            await tell_of_comings_and_goings(transaction, assembly, request.arrived)
        reasons = publish(app, assembly)
    log.info("Keeper %s %s %s.", request.player.id, verdict.name.lower(), before.thing_id)
    return stored.value, left_out_lines(assembly, reasons)
