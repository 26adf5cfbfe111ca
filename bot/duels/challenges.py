"""Issuing a challenge."""

from dataclasses import dataclass, replace

import discord

from bot.duels.cards import BILLINGS
from bot.duels.director import direct, frame_now, present_duel
from bot.duels.message import Edit, edit_message
from bot.exploring import buttons, notices
from bot.exploring.visit import begin_visit
from bot.store.database import Transaction
from bot.store.duels import DuelRecord, Playback
from bot.ui.cards import Colour, card, note, row
from bot.ui.request import FORCED_PRIVATE, Person, Request, Undelivered, name_of
from game.errors import Refusal
from game.exploring.arrival import arrive
from game.exploring.gear import DUEL_BONUS_CAP, fighter
from game.fights import duel as rules
from game.fights.duel import Duellist, Mode, Stage


@dataclass(frozen=True)
class Rival:
    id: int
    name: str


async def challenge_person(request: Request, person: Person, mode: Mode) -> None:
    if person.bot:
        raise Refusal(f"{name_of(person)} is a bot, and bots only hold the coats. Try a friend!")
    await challenge(request, Rival(person.id, name_of(person)), mode)


async def challenge(request: Request, rival: Rival, mode: Mode) -> None:
    interaction = request.interaction
    if interaction.context.dm_channel and rival.id != request.user.id:
        raise Refusal(
            f"Only you and I can see this chat, so {rival.name} could never accept. "
            "Challenge them in a server, or in your DM with them."
        )
    pair = frozenset((request.user.id, rival.id))
    async with request.app.locks[interaction.channel_id, pair]:
        if earlier := await _standing_challenge(request, rival):
            await _point_to(request, earlier)
        else:
            async with request.app.locks[interaction.id]:
                await _post(request, rival, mode)


async def _standing_challenge(request: Request, rival: Rival) -> DuelRecord | None:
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
        edit = await edit_message(request.client, record, frame_now(app, record).card)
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
    link: discord.ui.Button[discord.ui.LayoutView] = discord.ui.Button(
        label="Go to the challenge", url=f"https://discord.com/channels/{where}"
    )
    await request.whisper(note(advice, row(link) if earlier.message_id else None))


async def _post(request: Request, rival: Rival, mode: Mode) -> None:
    app, interaction = request.app, request.interaction
    async with app.store.transaction() as saves:
        visit = await begin_visit(request, saves)
        await visit.save()
        challenger = await _duellist(request, saves, Rival(request.user.id, name_of(request.user)))
        opponent = await _duellist(request, saves, rival)
        record = DuelRecord(
            interaction.id,
            interaction.guild_id,
            interaction.channel_id or 0,
            None,
            app.new_seed(),
            rules.challenge(mode, challenger, opponent, app.armoury, app.now()),
            Playback(interaction.token, request.arrived),
        )
        await saves.duels.save(record)
        frame = frame_now(app, record)
    try:
        sent = await request.show(frame.card, pinging=discord.Object(rival.id))
    except Undelivered:
        # It may have arrived even so. The director finds out, and lets it lapse if not.
        direct(request.client, record.id, frame)
        raise
    if sent.private:
        await _call_off(request, replace(record, playback=None))
        await request.show(note(f"{rival.name} could not see your challenge. {FORCED_PRIVATE}"))
    else:
        direct(request.client, record.id, frame)
        async with app.store.transaction() as saves:
            await saves.duels.save(replace(record, message_id=sent.message_id))
    if visit.is_new:
        await request.whisper(
            card(Colour.LAMP, notices.welcome(app.world), row(buttons.onward("Look around")))
        )


async def _duellist(request: Request, saves: Transaction, player: Rival) -> Duellist:
    scene = arrive(request.app.world, await saves.explorers.find(player.id)).scene
    return Duellist(player.id, player.name, fighter(scene, player.name, DUEL_BONUS_CAP))


async def _call_off(request: Request, record: DuelRecord) -> None:
    duel = rules.withdraw(record.duel, record.duel.challenger.id, request.app.now())
    async with request.app.store.transaction() as saves:
        await saves.duels.save(replace(record, duel=duel))
