"""What keepers and authors hear while they are away, and creations in the paper and profiles."""

from collections.abc import AsyncIterator, Sequence
from enum import IntEnum

from bot.core import inbox
from bot.core.inbox import Reader, Told, notice
from bot.core.people import User
from bot.core.reporting import Edition, Happening, Item, Items, Weight, reporter
from bot.core.visits import Visit
from bot.features.building import controls, store
from bot.features.building.jobs import owners_of
from bot.store import contributions
from bot.store.transaction import Transaction
from bot.ui.cards import lines
from bot.ui.controls import button
from bot.ui.markup import bold, escape, small
from game.building.contribution import Contribution, name_in
from game.duels.contest import FORGOTTEN
from game.words import clip, counted, in_quotes, listed, without_article

LONGEST_REASON_QUOTED = 80
LONGEST_NAME_ON_A_BUTTON = 24
MOST_CREATIONS_LISTED = 20


class Verdict(IntEnum):
    APPROVED = 0
    RETURNED = 1
    WITHDRAWN = 2
    COMMENTED = 3


async def waiting(reader: Reader) -> AsyncIterator[Told]:
    """It goes by the owners at logging in, since nothing here may wait for Discord."""
    application = reader.app.client.application
    owners = owners_of(application) if application else frozenset()
    if reader.player not in owners | reader.app.settings.keeper_ids:
        return
    counts = {
        "submission": len(await contributions.pending(reader.transaction)),
        "reported creation": len(await contributions.reported(reader.transaction)),
    }
    if work := [counted(count, noun) for noun, count in counts.items() if count]:
        yield Told(f"🗝️ For a keeper: {listed(work)}.", button("Review", controls.review()))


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
async def judged(reader: Reader, contribution_id: int, verdict: Verdict) -> Told | None:
    found = await contributions.find(reader.transaction, contribution_id)
    if found is None or found.value.author != reader.player:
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
    opening = button(label, controls.draft(thing.id))
    return Told(f"🔨 A keeper {said.format(name=bold(name), why=why)}", opening)


@reporter("creation")
async def creations(edition: Edition, filed: Sequence[Happening]) -> Items:
    """The subject is the contribution. Where it is, and a room's name, are left to be found."""
    approved, app = {each.subject for each in filed}, edition.app
    if not (made := [each for each in app.assembly.included.values() if each.id in approved]):
        return
    authors = {each.author: await edition.names.find(each.author) for each in made}
    first = next((each for each in made if authors[each.author]), made[0])
    author = await edition.names.markup(first.author) if authors[first.author] else "Somebody"
    if first.thing_id in app.world.rooms:
        deed = f"{author} has dug a new room, and will not say where."
    else:
        deed = f"{author} has made {bold(first.live_name)}, and left it lying about."
    yield Item(
        Weight.NOTABLE if authors[first.author] else Weight.SMALL,
        lines(f"🔨 {deed}", small(f"And {len(made) - 1} more besides.") if made[1:] else None),
        "Builders at large",
        "mallet",
    )


async def profile_lines(visit: Visit, person: User) -> str | None:
    made = [each for each in visit.app.assembly.included.values() if each.author == person.id]
    if not made:
        return None
    finders = await store.finders_of(visit.transaction, person.id)
    made.sort(key=lambda each: -finders.get(each.thing_id, 0))
    unlisted = len(made) - MOST_CREATIONS_LISTED
    listing = (
        f"🔨 {escape(each.live_name)} · found by "
        + counted(finders.get(each.thing_id, 0), "explorer")
        for each in made[:MOST_CREATIONS_LISTED]
    )
    return lines(*listing, small(f"and {unlisted} more") if unlisted > 0 else None)
