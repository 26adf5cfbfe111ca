"""Issuing a challenge, and starting a practice."""

from dataclasses import dataclass, replace

from bot.core import live
from bot.core.people import Person
from bot.core.posting import elsewhere_card
from bot.core.request import FORCED_PRIVATE, Request
from bot.core.visits import begin_visit, onward
from bot.features.duels import stored
from bot.features.duels.personal import require_rested
from bot.store import explorers, live_messages
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, note, row
from bot.ui.controls import link
from bot.ui.news import welcome
from game.duels import challenging
from game.duels.entrants import entrant
from game.duels.model import ANYBODY, Duel, Duellist, Mode, Stage
from game.duels.roster import PracticeKnight
from game.errors import Refusal
from game.exploring.arrival import arrive

MESSAGE_KIND = "duel"
"""A duel's message is found by this name, since its Rematch button leads back here."""


@dataclass(frozen=True)
class Terms:
    mode: Mode
    even: bool = False


async def challenge_person(request: Request, person: Person | None, terms: Terms) -> None:
    if person is None:
        await challenge(request, challenging.ANY_TAKER, terms)
    elif person.is_bot:
        raise Refusal(f"{person.name} is a bot, and bots only hold the coats. Try /practice!")
    else:
        await challenge(
            request, replace(challenging.ANY_TAKER, id=person.id, name=person.name), terms
        )


async def challenge(request: Request, rival: Duellist, terms: Terms) -> None:
    """Only the rival's id and name are used; their figures are looked up afresh."""
    interaction, player = request.interaction, request.player.id
    if interaction.context.dm_channel and rival.id != player:
        raise Refusal(
            "Only you and I can see this chat, so nobody could accept. "
            "Challenge them in a server, or in your DM with them. Here, try /practice."
        )
    async with request.app.locks[interaction.channel_id, frozenset((player, rival.id))]:
        async with request.app.store.transaction() as saves:
            await require_rested(saves, player, request.arrived)
            instead = await elsewhere_card(request, saves)
            earlier = await stored.unanswered_between(
                saves, interaction.channel_id or 0, player, rival.id
            )
        if earlier and not instead:
            instead = await _way_to(request, earlier.id)
        if instead:
            await request.tell_privately(instead)
        else:
            await _post(request, rival, terms)


async def practise(request: Request, knight: PracticeKnight, terms: Terms) -> None:
    await _post(request, knight.duellist, terms)


async def _way_to(request: Request, duel_id: int) -> Card | None:
    """A pair has one open challenge in a channel, but one that was deleted does not count."""
    app = request.app
    async with app.locks[duel_id]:
        if not await live.is_reachable(app, duel_id):
            await _call_off(request, duel_id)
        async with app.store.transaction() as saves:
            record = await stored.caught_up(app, saves, duel_id, app.now())
            message = await live_messages.find(saves, duel_id)
    if record is None or record.duel.stage is not Stage.CHALLENGED:
        return None
    duel, event = record.duel, record.duel.rules.event
    if duel.challenger.id == request.player.id:
        advice = f"You have already challenged {duel.opponent.name} to {event}. Wait, or withdraw."
    else:
        advice = f"{duel.challenger.name} got there first, and challenged you to {event}. Accept!"
    way_there = link("Go to the challenge", message.url) if message and message.url else None
    return note(advice, row(way_there))


async def _post(request: Request, rival: Duellist, terms: Terms) -> None:
    app, interaction, player = request.app, request.interaction, request.player
    duel_id = interaction.id  # Unlike a row's number, it is never reused after a restore.
    async with app.locks[duel_id]:
        async with app.store.transaction() as saves:
            visit = await begin_visit(request, saves)
            await visit.save()
            challenger = entrant(player.id, player.name, visit.scene)
            duel = await _matched(request, saves, challenger, rival, terms)
            record = await stored.start(
                app, saves, duel_id, request.guild_id, interaction.channel_id or 0, duel
            )
            if duel.is_practice:
                await record.advance(app, challenging.accept(duel, rival, app.now(), record.dice))
            message = app.features.live_kinds[MESSAGE_KIND]
            frame = await message.attach(saves, request, duel_id, duel_id)
        sent = await live.show(request, duel_id, frame, rival.id if rival.id > ANYBODY else None)
        if sent.private and not duel.is_practice:
            await _call_off(request, duel_id)
            await request.show(note(f"Nobody else could see your challenge. {FORCED_PRIVATE}"))
    if visit.is_new:
        await request.tell_privately(
            card(Colour.LAMP, welcome(app.world), row(onward("Look around")))
        )


async def _matched(
    request: Request, saves: Transaction, challenger: Duellist, rival: Duellist, terms: Terms
) -> Duel:
    app = request.app
    if rival.id >= ANYBODY:
        latest = await stored.latest_between(
            saves, challenger.id, rival.id, challenging.MOST_UNACCEPTED
        )
        challenging.check_manners([record.duel for record in latest], app.now())
    if rival.id > ANYBODY:
        scene = arrive(app.world, await explorers.peek(saves, rival.id)).scene
        rival = entrant(rival.id, rival.name, scene)
    return challenging.challenge(
        terms.mode, challenger, rival, app.armoury, app.now(), even=terms.even
    )


async def _call_off(request: Request, duel_id: int) -> None:
    """For a challenge whose message nobody can see."""
    app = request.app
    async with app.store.transaction() as saves:
        if record := await stored.caught_up(app, saves, duel_id, app.now()):
            duel = record.duel
            await record.advance(app, challenging.withdraw(duel, duel.challenger.id, app.now()))
        await live_messages.remove(saves, duel_id)
