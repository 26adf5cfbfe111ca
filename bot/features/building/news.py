"""What keepers and authors hear, and creations in /today, the paper, endings and profiles."""

from collections.abc import AsyncIterator, Sequence
from enum import IntEnum

from msgspec.structs import replace

from bot.core import inbox
from bot.core.inbox import Reader, Told, notice
from bot.core.naming import UNNAMED
from bot.core.people import User
from bot.core.reporting import Edition, Happening, Item, Items, Weight, reporter
from bot.core.visits import Visit
from bot.features.building import controls, store
from bot.features.building.cards.preview import and_more
from bot.features.building.keepers import owners_of
from bot.store import contributions, explorers
from bot.store.transaction import Transaction
from bot.ui.cards import Component, lines, row
from bot.ui.controls import button
from bot.ui.markup import bold, escape, small
from game.building.assembly import Assembly
from game.building.blueprints import Kind
from game.building.contribution import Contribution, name_in, reason_shown
from game.building.visiting import unvisited
from game.duels.contest import FORGOTTEN
from game.exploring.arrival import arrive
from game.language.notation import in_quotes
from game.language.speech import (
    all_of,
    say,
    say_as,
    say_count,
    to_say,
)
from game.words import capitalised, clip, without_article
from game.world.things import credited

LONGEST_REASON_QUOTED = 80
LONGEST_NAME_ON_A_BUTTON = 24
MOST_CREATIONS_LISTED = 20


class Verdict(IntEnum):
    APPROVED = 0
    RETURNED = 1
    WITHDRAWN = 2
    COMMENTED = 3


async def waiting(reader: Reader) -> AsyncIterator[Told]:
    for told in (await _for_a_keeper(reader), await _somewhere_to_visit(reader)):
        if told:
            yield told


async def _somewhere_to_visit(reader: Reader) -> Told | None:
    app = reader.app
    if not app.assembly.rooms:
        return None
    scene = arrive(app.world, await explorers.peek(reader.transaction, reader.player)).scene
    if not (rooms := unvisited(app.assembly, scene, reader.player)):
        return None
    first, *rest = rooms
    author = escape(capitalised(credited((first.live or {})["creator"])))
    told = say("{who} has built a room that you have not seen.", who=author)
    # A name could give away a place further on, or be the answer to the room's own riddle.
    if first.live_place == app.world.building_site and first.thing_id not in app.world.puzzles:
        told = say("{who} has built {room}.", who=author, room=bold(first.live_name))
    more = say_count(
        "You have {count} other room to visit.", "You have {count} other rooms to visit.", len(rest)
    )
    return Told(
        lines(f"🚪 {told}", small(more) if rest else None),
        button(say("Visit"), controls.visit(first.id)),
        is_offer=True,
    )


async def after_ending(visit: Visit) -> Told | None:
    if visit.player.id in await store.barred(visit.transaction):
        return None
    return Told(
        # Translators: a pun. Any cheerful invitation to build will do.
        "🔨 " + say("There is always room for another room. Leave one for your friends."),
        button(say("Build a room"), controls.start_draft(Kind.ROOM)),
    )


async def _for_a_keeper(reader: Reader) -> Told | None:
    """It goes by the owners at logging in, since nothing here may wait for Discord."""
    application = reader.app.client.application
    owners = owners_of(application) if application else frozenset()
    if reader.player not in owners | reader.app.settings.keeper_ids:
        return None
    pending = len(await contributions.pending(reader.transaction))
    reported = len(await contributions.reported(reader.transaction))
    work = [
        pending and say_count("{count} submission", "{count} submissions", pending),
        reported and say_count("{count} reported creation", "{count} reported creations", reported),
    ]
    if pending or reported:
        # Translators: {work} is such as "2 submissions and 1 reported creation".
        said = say("For a keeper: {work}.", work=all_of([each for each in work if each]))
        return Told(f"🗝️ {said}", button(say_as("keeper's button", "Review"), controls.review()))
    return None


async def tell_author(
    transaction: Transaction, thing: Contribution, verdict: Verdict, keeper: int, now: float
) -> None:
    """It takes the place of any earlier verdict on the same thing."""
    earlier = [judged(thing.id, each) for each in Verdict]
    earlier += [came_or_went(thing.id)] if verdict is Verdict.APPROVED else []
    await inbox.clear(transaction, thing.author, (each.stored_as for each in earlier))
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
    if verdict is Verdict.APPROVED and thing.is_left_out:
        return None
    why = escape(in_quotes(clip(reason_shown(thing.reason), LONGEST_REASON_QUOTED)))
    name, said = {
        Verdict.APPROVED: (thing.live_name, to_say("A keeper approved {name}!")),
        Verdict.RETURNED: (thing.name, to_say("A keeper returned {name}: {why}")),
        Verdict.WITHDRAWN: (
            name_in(thing.withdrawn or {}),
            to_say("A keeper withdrew {name}: {why}"),
        ),
        Verdict.COMMENTED: (
            thing.name,
            to_say("A keeper commented on an earlier version of {name}: {why}"),
        ),
    }[verdict]
    return Told(f"🔨 {say(said, name=bold(name), why=why)}", _opening(thing, name))


async def tell_of_comings_and_goings(
    transaction: Transaction, assembly: Assembly, now: float
) -> None:
    """To the authors of whatever has left the world, or come back, with no verdict of its own."""
    for each in (*assembly.included.values(), *assembly.sleeping):
        is_left_out = each.thing_id in assembly.dormant
        if each.is_left_out != is_left_out and (
            stored := await contributions.find(transaction, each.id)
        ):
            await stored.save(replace(stored.value, is_left_out=is_left_out))
            if stored.value.author != FORGOTTEN:
                await came_or_went(each.id).send(transaction, stored.value.author, now)


@notice("left-out")
async def came_or_went(reader: Reader, contribution_id: int) -> Told | None:
    found = await contributions.find(reader.transaction, contribution_id)
    if found is None or found.value.author != reader.player or found.value.live is None:
        return None
    thing = found.value
    name = bold(capitalised(thing.live_name))
    told = "🔨 " + say("{name} is back in the world.", name=name)
    if thing.is_left_out:
        why = reader.app.assembly.dormant.get(thing.thing_id)
        told = lines(
            "💤 "
            + say("{name} is out of the world, until it fits again or you move it.", name=name),
            why and small(escape(clip(why.said(), LONGEST_REASON_QUOTED))),
        )
    return Told(told, _opening(thing, thing.live_name))


def _opening(thing: Contribution, name: str) -> Component:
    # Translators: a button, which shows the author their draft. They wrote the name.
    label = say_as(
        "draft", "Open {name}", name=clip(without_article(name), LONGEST_NAME_ON_A_BUTTON)
    )
    return button(label, controls.draft(thing.id))


@reporter("creation")
async def creations(edition: Edition, filed: Sequence[Happening]) -> Items:
    """The subject is the contribution. A room leads, and is visited but never named."""
    approved, app = {each.subject for each in filed}, edition.app
    if not (made := [each for each in app.assembly.included.values() if each.id in approved]):
        return
    authors = {each.author: await edition.names.find(each.author) for each in made}
    first = min(made, key=lambda each: (each.kind is not Kind.ROOM, not authors[each.author]))
    author = await edition.names.markup(first.author) if authors[first.author] else say(UNNAMED)
    is_room = first.kind is Kind.ROOM
    if is_room and first.live_place == app.world.building_site:
        deed = say(
            "{who} has dug a new room by the entrance, and is hoping for visitors.", who=author
        )
    elif is_room:
        deed = say("{who} has dug a new room, and will not say where.", who=author)
    else:
        deed = say(
            "{who} has made {name}, and left it lying about.",
            who=author,
            name=bold(first.live_name),
        )
    more = say_count("And {count} more besides.", "And {count} more besides.", len(made) - 1)
    yield Item(
        Weight.NOTABLE if authors[first.author] else Weight.SMALL,
        lines(f"🔨 {deed}", small(more) if made[1:] else None),
        # Translators: a headline in the paper.
        say("Builders at large"),
        "mallet",
        # In a row of its own, since the paper's fixtures may take all the buttons at its foot.
        controls=row(button(say("Visit"), controls.visit_from_post(first.id))) if is_room else None,
    )


async def profile_lines(visit: Visit, person: User) -> str | None:
    made = [each for each in visit.app.assembly.included.values() if each.author == person.id]
    if not made:
        return None
    finders = await store.finders_of(visit.transaction, person.id)
    made.sort(key=lambda each: -finders.get(each.thing_id, 0))
    unlisted = len(made) - MOST_CREATIONS_LISTED
    listing = (
        f"🔨 {escape(each.live_name)} · "
        + say_count(
            "found by {count} explorer", "found by {count} explorers", finders.get(each.thing_id, 0)
        )
        for each in made[:MOST_CREATIONS_LISTED]
    )
    return lines(*listing, and_more(unlisted))
