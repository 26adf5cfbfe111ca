"""Issuing a challenge, and starting a practice."""

from dataclasses import dataclass, replace

import discord

from bot.accounts.server_settings import elsewhere_card
from bot.duels.billing import BILLINGS
from bot.duels.director import Shown, direct, frame_now
from bot.duels.message import Edit, easel_for, edit_message
from bot.duels.records import dice_for, present_duel, save_step
from bot.exploring import buttons, notices
from bot.exploring.visit import begin_visit
from bot.store.database import Transaction
from bot.store.duels import DuelRecord, Playback
from bot.ui.cards import Colour, card, note, row
from bot.ui.controls import link
from bot.ui.request import FORCED_PRIVATE, Person, Request, Undelivered, name_of
from game.duels import challenging
from game.duels.entrants import entrant
from game.duels.model import ANYBODY, Duel, Duellist, Mode, Stage
from game.duels.roster import PracticeKnight
from game.errors import Refusal
from game.exploring.arrival import arrive


@dataclass(frozen=True)
class Terms:
    mode: Mode
    even: bool = False


async def challenge_person(request: Request, person: Person | None, terms: Terms) -> None:
    if person is None:
        await challenge(request, challenging.ANY_TAKER, terms)
    elif person.bot:
        raise Refusal(f"{name_of(person)} is a bot, and bots only hold the coats. Try /practice!")
    else:
        await challenge(
            request, replace(challenging.ANY_TAKER, id=person.id, name=name_of(person)), terms
        )


async def challenge(request: Request, rival: Duellist, terms: Terms) -> None:
    """Only the rival's id and name are used; their figures are looked up afresh."""
    interaction = request.interaction
    if interaction.context.dm_channel and rival.id != request.user.id:
        raise Refusal(
            "Only you and I can see this chat, so nobody could accept. "
            "Challenge them in a server, or in your DM with them. Here, try /practice."
        )
    async with request.app.store.transaction() as saves:
        elsewhere = await elsewhere_card(request, saves)
    if elsewhere:
        await request.whisper(elsewhere)
        return
    pair = frozenset((request.user.id, rival.id))
    async with request.app.locks[interaction.channel_id, pair]:
        if earlier := await _standing_challenge(request, rival):
            await _point_to(request, earlier)
        else:
            await _post(request, rival, terms)


async def practise(request: Request, knight: PracticeKnight, terms: Terms) -> None:
    await _post(request, knight.duellist, terms)


async def _standing_challenge(request: Request, rival: Duellist) -> DuelRecord | None:
    """A pair has one open challenge in a channel, but one that was deleted does not count."""
    app = request.app
    async with app.store.transaction() as saves:
        found = await saves.duels.unanswered_between(
            request.interaction.channel_id or 0, request.user.id, rival.id
        )
    if found is None:
        return None
    async with app.locks[found.id]:
        async with app.store.transaction() as saves:
            record = await present_duel(saves, found.id, app.now())
        if record.duel.stage is not Stage.CHALLENGED:
            return None
        edit = await edit_message(
            request.client, record, frame_now(app, record).card, easel_for(record)
        )
        if edit is not Edit.IMPOSSIBLE:
            return record
        await _call_off(request, record)
        direct(request.client, record.id)
    return None


async def _point_to(request: Request, earlier: DuelRecord) -> None:
    duel = earlier.duel
    event = BILLINGS[duel.mode].event
    if duel.challenger.id == request.user.id:
        advice = f"You have already challenged {duel.opponent.name} to {event}. Wait, or withdraw."
    else:
        advice = f"{duel.challenger.name} got there first, and challenged you to {event}. Accept!"
    where = f"{earlier.guild_id or '@me'}/{earlier.channel_id}/{earlier.message_id}"
    way_there = row(link("Go to the challenge", f"https://discord.com/channels/{where}"))
    await request.whisper(note(advice, way_there if earlier.message_id else None))


async def _post(request: Request, rival: Duellist, terms: Terms) -> None:
    app, interaction = request.app, request.interaction
    async with app.locks[interaction.id]:
        async with app.store.transaction() as saves:
            visit = await begin_visit(request, saves)
            await visit.save()
            duel = await _matched(
                request, saves, entrant(request.user.id, visit.name, visit.scene), rival, terms
            )
            record = DuelRecord(
                interaction.id,
                interaction.guild_id,
                interaction.channel_id or 0,
                None,
                app.new_seed(),
                duel,
                Playback(interaction.token, request.arrived, request.easel.may_attach),
            )
            if duel.is_practice:
                duel = challenging.accept(duel, duel.opponent, app.now(), dice_for(record))
            record = await save_step(saves, record, duel)
            frame = frame_now(app, record)
        try:
            sent = await request.show(
                frame.card, discord.Object(rival.id) if rival.id > 0 else None
            )
        except Undelivered:
            # It may have arrived even so. The director finds out, and lets it lapse if not.
            direct(request.client, record.id)
            raise
        if sent.private and not duel.is_practice:
            await _call_off(request, replace(record, playback=None))
            await request.show(note(f"Nobody else could see your challenge. {FORCED_PRIVATE}"))
        else:
            direct(request.client, record.id, Shown(frame, sent.message_id, request.easel))
    if visit.is_new:
        look = row(buttons.onward("Look around"))
        await request.whisper(card(Colour.LAMP, notices.welcome(app.world), look))


async def _matched(
    request: Request, saves: Transaction, challenger: Duellist, rival: Duellist, terms: Terms
) -> Duel:
    app = request.app
    if rival.id >= ANYBODY:
        latest = await saves.duels.latest_between(
            challenger.id, rival.id, challenging.MOST_UNACCEPTED
        )
        challenging.check_manners([record.duel for record in latest], app.now())
    if rival.id > ANYBODY:
        scene = arrive(app.world, await saves.explorers.find(rival.id)).scene
        rival = entrant(rival.id, rival.name, scene)
    return challenging.challenge(
        terms.mode, challenger, rival, app.armoury, app.now(), even=terms.even
    )


async def _call_off(request: Request, record: DuelRecord) -> None:
    duel = challenging.withdraw(record.duel, record.duel.challenger.id, request.app.now())
    async with request.app.store.transaction() as saves:
        await save_step(saves, record, duel)
