"""What keepers and authors hear from each other while they are away.

Both sides' cards import this module, so its buttons give their actions by name.
"""

from enum import IntEnum

from bot.core import inbox
from bot.core.app import App
from bot.core.inbox import Told, notice
from bot.core.jobs import job
from bot.core.panels import Panel
from bot.features.building.keepers import owners
from bot.store import contributions
from bot.store.transaction import Transaction
from bot.ui.controls import Press, button
from bot.ui.markup import bold, escape
from game.building.contribution import Contribution, name_in
from game.duels.contest import FORGOTTEN
from game.errors import Refusal
from game.words import clip, counted, in_quotes, listed, without_article

SECONDS_BEFORE_ASKING_AGAIN = 300
LONGEST_REASON_QUOTED = 80
LONGEST_NAME_ON_A_BUTTON = 24


class Verdict(IntEnum):
    APPROVED = 0
    RETURNED = 1
    WITHDRAWN = 2
    COMMENTED = 3


async def call_keepers(app: App, transaction: Transaction) -> None:
    """Only Discord knows the owners, so a job tells them, whenever it can."""
    for keeper in app.settings.keeper_ids:
        await work_waits().send(transaction, keeper, app.now())
    await call_owners.schedule(transaction, 0, app.now())


@job("call-owners")
async def call_owners(app: App, _: int) -> float | None:
    try:
        untold = await owners(app) - app.settings.keeper_ids
    except Refusal:
        return app.now() + SECONDS_BEFORE_ASKING_AGAIN
    async with app.store.transaction() as transaction:
        for owner in untold:
            await work_waits().send(transaction, owner, app.now())
    return None


@notice("work-for-keepers")
async def work_waits(panel: Panel) -> Told | None:
    counts = {
        "submission": len(await contributions.pending(panel.transaction)),
        "reported creation": len(await contributions.reported(panel.transaction)),
    }
    if not (work := [counted(count, noun) for noun, count in counts.items() if count]):
        return None
    reviewing = button("Review", Press("review", ()), emoji="🗝️")
    return Told(f"For a keeper: {listed(work)}.", reviewing)


async def tell_author(
    transaction: Transaction, thing: Contribution, verdict: Verdict, keeper: int, now: float
) -> None:
    """It takes the place of any earlier verdict on the same thing."""
    await inbox.clear(
        transaction, thing.author, (judged(thing.id, each).stored_as for each in Verdict)
    )
    if thing.author not in (keeper, FORGOTTEN):
        await judged(thing.id, verdict).send(transaction, thing.author, now)


@notice("verdict")
async def judged(panel: Panel, contribution_id: int, verdict: Verdict) -> Told | None:
    found = await contributions.find(panel.transaction, contribution_id)
    if found is None or found.value.author != panel.player.id:
        return None
    thing = found.value
    if verdict is not Verdict.APPROVED and not thing.reason:
        return None  # They have submitted it again.
    why = escape(in_quotes(clip(thing.reason, LONGEST_REASON_QUOTED)))
    name, said = {
        Verdict.APPROVED: (thing.live_name, "approved {name}!"),
        Verdict.RETURNED: (thing.name, "returned {name}: {why}"),
        Verdict.WITHDRAWN: (name_in(thing.withdrawn or {}), "withdrew {name}: {why}"),
        Verdict.COMMENTED: (thing.name, "commented on an earlier version of {name}: {why}"),
    }[verdict]
    label = f"Open {clip(without_article(name), LONGEST_NAME_ON_A_BUTTON)}"
    opening = button(label, Press("draft", (thing.id,)), emoji="🔨")
    return Told(f"A keeper {said.format(name=bold(name), why=why)}", opening)
