"""Issuing a challenge or starting a practice, answering one, and having either again."""

from dataclasses import replace

from msgspec import Struct, structs

from bot.core import live
from bot.core.actions import action
from bot.core.app import App
from bot.core.people import User, look_up
from bot.core.posting import (
    PRACTICES,
    PUBLIC_POSTS,
    elsewhere_card,
    elsewhere_than,
    require_unbarred,
)
from bot.core.request import FORCED_PRIVATE, Opens, Request
from bot.core.visits import begin_visit, onward
from bot.features.duels import controls
from bot.features.duels.actions import moves
from bot.features.duels.cards.messages import duel_message
from bot.features.duels.store import duels, players
from bot.features.duels.store.duels import StoredDuel
from bot.features.duels.store.personal import require_rested
from bot.store import live_messages, members
from bot.store.members import Restriction
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, note, row
from bot.ui.controls import button, link
from bot.ui.status import welcome
from game.duels import challenging
from game.duels.contest import ANYBODY, FORGOTTEN, Duellist
from game.duels.entrants import entrant
from game.duels.model import Duel, Stage
from game.duels.modes import Mode, or_successor
from game.duels.roster import PracticeKnight, knight_named
from game.errors import Refusal
from game.language.speech import say, to_say

RIVAL_HAS_LEFT = to_say("That opponent has left the game. Start a new duel with /duel.")


class Terms(Struct, frozen=True):
    mode: Mode
    even: bool = False
    rematch_of: int | None = None


async def afresh(app: App, guild_id: int | None, last_known: User) -> User:
    """Somebody who is not there, under the name that they now have in that server."""
    async with app.store.transaction() as transaction:
        name = await members.name_in(transaction, guild_id, last_known.id)
    last_played = structs.replace(last_known, name=name or last_known.name)
    if name and not app.client.get_guild(guild_id or 0):
        return last_played  # From outside the server, Discord would not give their nickname.
    return await look_up(app.client, guild_id, last_known.id) or last_played


def require_human(person: User) -> None:
    if person.is_bot:
        raise Refusal(
            say("{name} is a bot, and bots only hold the coats. Try /practice!", name=person.name)
        )


async def challenge(request: Request, person: User | None, terms: Terms) -> None:
    """With no person, anybody may accept."""
    interaction, player, rival = request.interaction, request.player.id, challenging.ANY_TAKER
    if person:
        require_human(person)
        rival = replace(rival, id=person.id, name=person.name, username=person.username)
    if interaction.context.dm_channel and rival.id != player:
        raise Refusal(
            say(
                "Only you and I can see this chat, so nobody could accept. "
                "Challenge them in a server, or in your DM with them. Here, try /practice."
            )
        )
    async with request.app.locks[interaction.channel_id, frozenset((player, rival.id))]:
        async with request.app.store.transaction() as transaction:
            await require_rested(transaction, player, request.arrived)
            instead = await elsewhere_card(request, transaction)
            earlier = await duels.unanswered_between(
                transaction, interaction.channel_id or 0, player, rival.id
            )
        if earlier and not instead:
            instead = await _way_to(request, earlier.id)
        if instead:
            await request.tell_privately(instead)
        else:
            await _post(request, rival, terms)


async def practise(request: Request, knight: PracticeKnight, terms: Terms) -> None:
    """One that was left against that knight is taken up again, so a loss cannot be walked off."""
    app, player = request.app, request.player.id
    async with app.locks["practice", player]:
        async with app.store.transaction() as transaction:
            left = [
                each.id
                for each in await duels.practices(transaction, player)
                if (each.duel.mode, each.duel.opponent.name)
                == (or_successor(terms.mode), knight.name)
            ]
        if left:
            await moves.refresh.run(request, left[0])
        else:
            await _post(request, knight.duellist, terms)


async def _way_to(request: Request, duel_id: int) -> Card | None:
    """A pair has one open challenge in a channel, but one that was deleted does not count."""
    app = request.app
    async with app.locks[duel_id]:
        if await live.is_gone(app, duel_id):
            await _call_off(request, duel_id)
        async with app.store.transaction() as transaction:
            record = await duels.caught_up(app, transaction, duel_id, app.now())
            message = await live_messages.find(transaction, duel_id)
    if record is None or record.duel.stage is not Stage.CHALLENGED:
        return None
    duel, event = record.duel, record.duel.rules.event
    if duel.is_open:
        advice = say(
            "You already have an open challenge to {event} here. Wait, or withdraw.", event=event
        )
    elif duel.challenger.id == request.player.id:
        advice = say(
            "You have already challenged {rival} to {event}. Wait, or withdraw.",
            rival=duel.names[1],
            event=event,
        )
    else:
        advice = say(
            "{rival} got there first, and challenged you to {event}. Accept!",
            rival=duel.names[0],
            event=event,
        )
    way_there = link(say("Go to the challenge"), message.url) if message and message.url else None
    return note(advice, row(way_there, button(say("Open it here"), controls.open_seat(duel_id))))


async def _post(request: Request, rival: Duellist, terms: Terms) -> None:
    app, interaction, player = request.app, request.interaction, request.player
    duel_id = interaction.id  # Unlike a row's number, it is never reused after a restore.
    async with app.locks[duel_id]:
        async with app.store.transaction() as transaction:
            visit = await begin_visit(request, transaction)
            await visit.save()
            challenger = entrant(player.id, player.name, visit.scene, player.username)
            duel = await _matched(request, transaction, challenger, rival, terms)
            await (PRACTICES if duel.is_practice else PUBLIC_POSTS).spend(transaction, request)
            record = await duels.start(
                app,
                transaction,
                duel_id,
                request.guild_id,
                interaction.channel_id or 0,
                duel,
                request,
            )
            if duel.is_practice:
                await record.advance(app, challenging.accept(duel, rival, app.now(), record.dice))
            frame = await duel_message.attach(transaction, request, duel_id, duel_id)
        sent = await live.show(request, duel_id, frame)
        if sent.private and not duel.is_practice:
            await _call_off(request, duel_id)
            unseen = say("Nobody else could see your challenge.")
            await request.show(note(f"{unseen} {say(FORCED_PRIVATE)}"))
    if visit.is_new:
        await request.tell_privately(
            card(Colour.LAMP, welcome(app.world), row(onward(say("Look around"))))
        )


async def _matched(
    request: Request, transaction: Transaction, challenger: Duellist, rival: Duellist, terms: Terms
) -> Duel:
    app = request.app
    if await members.is_restricted(transaction, request.guild_id, rival.id, Restriction.BARRED):
        raise Refusal(say("{name} cannot duel in this server.", name=rival.label))
    if rival.id >= ANYBODY:
        await require_unbarred(transaction, request.guild_id, challenger.id)
        await duels.require_room(transaction, challenger.id)
        challenging.check_manners(
            await duels.snubs(transaction, challenger.id, rival.id), app.now()
        )
    if terms.rematch_of and not await duels.involves(transaction, terms.rematch_of, rival.id):
        # They have deleted their data since that duel was read, and it was all that named them.
        raise Refusal(say(RIVAL_HAS_LEFT))
    if await members.plays_in(transaction, request.guild_id, rival.id):
        person = User(rival.id, rival.name, username=rival.username)
        rival = await players.as_known(app, transaction, person)
    elif rival.id > ANYBODY:
        rival = challenging.as_a_stranger(rival)
    challenger = await players.titled(app, transaction, challenger)
    return challenging.challenge(
        or_successor(terms.mode), challenger, rival, app.armoury, app.now(), even=terms.even
    )


async def _call_off(request: Request, duel_id: int) -> None:
    """For a challenge whose message nobody can see."""
    app = request.app
    async with app.store.transaction() as transaction:
        if record := await duels.caught_up(app, transaction, duel_id, app.now()):
            duel = record.duel
            await record.advance(app, challenging.withdraw(duel, duel.challenger.id, app.now()))
        await live_messages.remove(transaction, duel_id)


@action(controls.rematch, Opens.PUBLIC)
async def rematch(request: Request, duel_id: int) -> None:
    async with request.app.store.transaction() as transaction:
        duel = (await duels.required(request, transaction, duel_id)).duel
    rival = duel.sides[1 - duel.side_of(request.player.id)]
    terms = Terms(duel.mode, duel.even, rematch_of=duel_id)
    if duel.is_practice and (knight := knight_named(rival.name)):
        await practise(request, knight, terms)
    elif rival.id == FORGOTTEN or duel.is_practice:
        raise Refusal(say(RIVAL_HAS_LEFT))
    elif duel.is_open:
        await challenge(request, None, terms)
    else:
        last_known = User(rival.id, rival.name, username=rival.username)
        present = await afresh(request.app, request.guild_id, last_known)
        await challenge(request, present, terms)


@action(controls.practise_again, Opens.PRIVATE)
async def practise_again(request: Request, duel_id: int) -> None:
    await rematch.run(request, duel_id)


@action(controls.accept)
async def accept(request: Request, duel_id: int) -> None:
    async def move(transaction: Transaction, record: StoredDuel) -> Duel:
        duel, player = record.duel, request.player.id
        await require_unbarred(transaction, record.guild_id, player)
        await require_rested(transaction, player, request.arrived)
        named = next((each for each in people if each.id == player), request.player)
        taker = await players.titled(
            request.app, transaction, await _as_they_are(request, transaction, named)
        )
        for person in people:
            duel = challenging.renamed(
                duel, await players.as_known(request.app, transaction, person)
            )
        after = challenging.accept(duel, taker, request.app.now(), record.dice)
        if duel.stage is Stage.CHALLENGED and not after.is_over:
            await duels.require_room(transaction, player)
        return after

    async with request.app.store.transaction() as transaction:
        found = await duels.find(transaction, duel_id)
        elsewhere = await _elsewhere(request, transaction, found)
    if elsewhere:
        await request.tell_privately(elsewhere)
        return
    people = await _as_now_named(request, found) if found else []
    await moves.advance(request, duel_id, move)


@action(controls.decline)
async def decline(request: Request, duel_id: int) -> None:
    await moves.advance_by(request, duel_id, challenging.decline)


@action(controls.withdraw)
async def withdraw(request: Request, duel_id: int) -> None:
    await moves.advance_by(request, duel_id, challenging.withdraw)


@action(controls.rearm)
async def rearm(request: Request, duel_id: int) -> None:
    async def move(transaction: Transaction, record: StoredDuel) -> Duel:
        armed = await _as_they_are(request, transaction, request.player)
        return challenging.rearmed(record.duel, armed)

    await moves.advance(request, duel_id, move)


async def _as_they_are(request: Request, transaction: Transaction, player: User) -> Duellist:
    scene = (await begin_visit(request, transaction)).scene
    return entrant(player.id, player.name, scene, player.username)


async def _as_now_named(request: Request, record: StoredDuel) -> list[User]:
    """Those in a challenge whose present names, in its server, this press does not bring."""
    duel, player = record.duel, request.player.id
    if duel.stage is not Stage.CHALLENGED or duel.opponent.id not in (player, ANYBODY):
        return []
    brought = player if request.guild_id == record.guild_id else ANYBODY
    return [
        await afresh(request.app, record.guild_id, User(each.id, each.name, username=each.username))
        for each in duel.sides
        if each.id not in (brought, ANYBODY)
    ]


async def _elsewhere(
    request: Request, transaction: Transaction, record: StoredDuel | None
) -> Card | None:
    """What matters is where the duel is, wherever it is answered from."""
    if record is None or record.channel_id == request.interaction.channel_id:
        return await elsewhere_card(request, transaction)
    return await elsewhere_than(
        transaction, record.guild_id, (record.channel_id, record.parent_channel)
    )
