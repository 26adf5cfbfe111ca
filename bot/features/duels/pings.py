"""Pings whoever has kept a pick waiting ten minutes, once, and takes the line away afterwards.

An edit pings nobody, so it is a follow-up to the press that began the pick, or else a new message.
"""

from contextlib import suppress
from dataclasses import replace

from discord import ButtonStyle

from bot.arena.pinging import send_ping
from bot.core.actions import action
from bot.core.app import App
from bot.core.discord_errors import DELIVERY_ERRORS
from bot.core.jobs import job
from bot.core.request import Request
from bot.features.duels import seats
from bot.features.duels.store import calls, stored
from bot.features.duels.store.calls import Ping
from bot.features.duels.store.stored import StoredDuel
from bot.store.live_messages import TOKEN_SECONDS
from bot.store.transaction import Transaction
from bot.ui.cards import Card, Colour, card, lines, note, row
from bot.ui.controls import button
from bot.ui.markup import bold, small
from game.duels.contest import ANYBODY
from game.duels.model import Duel, Stage
from game.words import listed

SECONDS_BEFORE_A_PING = 10 * 60


async def start_afresh(transaction: Transaction, record: StoredDuel, now: float) -> None:
    """Call when a pick begins, and when the last has ended."""
    duel, request = record.duel, record.request
    if duel.stage is Stage.PICKING:
        # A follow-up lands where its press was made.
        is_here = request and request.interaction.channel_id == record.channel_id
        token = request.interaction.token if request and is_here else None
        await calls.put(transaction, Ping(record.id, duel.since, token))
    await tend.schedule(transaction, record.id, now)


@job("duel-pings")
async def tend(app: App, duel_id: int) -> float | None:
    async with app.store.transaction() as transaction:
        record = await stored.find(transaction, duel_id)
        found = await calls.of(transaction, duel_id)
        stale = [each for each in found if not (record and _is_current(each, record.duel))]
        for each in stale:
            await calls.remove(transaction, each)
    if record is None:
        return None
    channel = app.client.get_partial_messageable(record.channel_id, guild_id=record.guild_id)
    for message_id in filter(None, (each.message_id for each in stale)):
        with suppress(*DELIVERY_ERRORS):
            await channel.get_partial_message(message_id).delete()
    unsent = next((each for each in found if not (each in stale or each.message_id)), None)
    return await _send_when_due(app, record.guild_id, unsent) if unsent else None


@action("answer-ping")
async def answer_ping(request: Request, duel_id: int) -> None:
    app = request.app
    async with app.locks[duel_id], app.store.transaction() as transaction:
        duel = (await stored.required(request, transaction, duel_id)).duel
        is_current = request.replaces in [
            e.message_id for e in await calls.of(transaction, duel_id)
        ]
    others = set(duel.awaited) - {duel.side_of(request.player.id)}
    if is_current and others:
        await seats.show_beside(request, duel_id)
        return
    # Without the channel, only a press on a message can delete it.
    await request.show(note("…"))
    await seats.show_beside(request, duel_id)
    with suppress(*DELIVERY_ERRORS):
        await request.interaction.delete_original_response()


def _is_current(ping: Ping, duel: Duel) -> bool:
    return duel.stage is Stage.PICKING and abs(duel.since - ping.since) < 0.001


async def _send_when_due(app: App, guild_id: int | None, ping: Ping) -> float | None:
    due = ping.since + SECONDS_BEFORE_A_PING
    if app.now() < due:
        return due
    token = ping.token if app.now() < ping.since + TOKEN_SECONDS else None
    async with (
        app.store.transaction() as transaction
    ):  # It may now wait for longer than a token lives.
        await calls.put(transaction, replace(ping, token=None))
    app.outages.require_reach(guild_id)
    if app.now() < (due := app.outages.downtime(guild_id).extended(ping.since, due)):
        return due
    async with app.store.transaction() as transaction:
        # Struck off before it is sent, so a kill can lose a ping but never repeat one.
        await calls.remove(transaction, ping)
        record = await stored.find(transaction, ping.duel)
        if not (record and _is_current(ping, record.duel)):
            return None
        awaited = (record.duel.sides[side].id for side in record.duel.awaited)
        players = [p for p in awaited if p > ANYBODY and await calls.are_wanted(transaction, p)]
    if players:
        shown = _card(record, players)
        if sent := await send_ping(app.client, guild_id, record.channel_id, token, shown, players):
            async with app.store.transaction() as transaction:
                await calls.put(transaction, Ping(ping.duel, ping.since, None, sent.id))
    return None


def _card(record: StoredDuel, players: list[int]) -> Card:
    duel = record.duel
    rival = bold(duel.names[1 - duel.side_of(players[0])]) if len(players) == 1 else "each other"
    called = listed([f"<@{player}>" for player in players])
    return card(
        Colour.QUIET,
        lines(
            f"{duel.rules.icon} {called}, it is your move against {rival}.",
            small("`/duels` can turn these pings off."),
        ),
        row(button("Make your move", answer_ping(record.id), style=ButtonStyle.primary)),
    )
