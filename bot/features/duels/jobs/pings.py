"""Pings whoever has kept a pick waiting ten minutes, once, and takes the line away afterwards.

An edit pings nobody, so it is a follow-up to the press that began the pick, or else a new message.
"""

import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.core.app import App
from bot.core.discord_errors import DELIVERY_ERRORS, is_final
from bot.core.jobs import job
from bot.core.languages import public_language
from bot.core.posting import may_post
from bot.core.request import NOBODY
from bot.features.duels.cards.messages import ping_card
from bot.features.duels.store import duels, pings
from bot.features.duels.store.duels import StoredDuel
from bot.features.duels.store.pings import Ping
from bot.store import live_messages
from bot.store.live_messages import TOKEN_SECONDS
from bot.store.transaction import Transaction
from bot.ui.cards import Card
from bot.ui.rendering import render
from game.duels.contest import ANYBODY
from game.duels.model import Duel, Stage
from game.language.speech import speaking

log = logging.getLogger(__name__)

SECONDS_BEFORE_A_PING = 10 * 60


async def start_afresh(transaction: Transaction, record: StoredDuel, now: float) -> None:
    """Call when a pick begins, and when the last has ended."""
    duel, request = record.duel, record.request
    if duel.stage is Stage.PICKING:
        # A follow-up lands where its press was made.
        is_here = request and request.interaction.channel_id == record.channel_id
        token = request.interaction.token if request and is_here else None
        await pings.put(transaction, Ping(record.id, duel.since, token))
    await tend.schedule(transaction, record.id, now)


@job("duel-pings")
async def tend(app: App, duel_id: int) -> float | None:
    async with app.store.transaction() as transaction:
        record = await duels.find(transaction, duel_id)
        found = await pings.of(transaction, duel_id)
        stale = [each for each in found if not (record and _is_current(each, record.duel))]
        for each in stale:
            await pings.remove(transaction, each)
    if record is None:
        return None
    channel = app.client.get_partial_messageable(record.channel_id, guild_id=record.guild_id)
    for message_id in filter(None, (each.message_id for each in stale)):
        with suppress(*DELIVERY_ERRORS):
            await channel.get_partial_message(message_id).delete()
    unsent = next((each for each in found if not (each in stale or each.message_id)), None)
    return await _send_when_due(app, record.guild_id, unsent) if unsent else None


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
        await pings.put(transaction, replace(ping, token=None))
    app.outages.require_reach(guild_id)
    if app.now() < (due := app.outages.downtime(guild_id).extended(ping.since, due)):
        return due
    async with app.store.transaction() as transaction:
        # Struck off before it is sent, so a kill can lose a ping but never repeat one.
        await pings.remove(transaction, ping)
        record = await duels.find(transaction, ping.duel)
        if not (record and _is_current(ping, record.duel)):
            return None
        awaited = (record.duel.sides[side].id for side in record.duel.awaited)
        players = [p for p in awaited if p > ANYBODY and await pings.are_wanted(transaction, p)]
        message = await live_messages.find(transaction, record.id)
        begun_in = message.language if message else None
        language = await public_language(app, transaction, record.guild_id, begun_in)
    if players:
        with speaking(language):
            shown = ping_card(record, players)
        if sent := await _send(app.client, guild_id, record.channel_id, token, shown, players):
            async with app.store.transaction() as transaction:
                await pings.put(transaction, Ping(ping.duel, ping.since, None, sent.id))
    return None


async def _send(
    client: discord.Client,
    guild_id: int | None,
    channel_id: int,
    token: str | None,
    shown: Card,
    players: Iterable[int],
) -> discord.Message | None:
    """As a follow-up by that token, or else in the channel. It is never sent twice."""
    senders: list[Callable[..., Awaitable[discord.Message]]] = []
    if token:
        webhook = discord.Webhook.partial(client.application_id or 0, token, client=client)
        senders.append(partial(webhook.send, wait=True))
    if may_post(client, guild_id, channel_id):
        senders.append(client.get_partial_messageable(channel_id).send)
    mentions = NOBODY.merge(discord.AllowedMentions(users=list(map(discord.Object, players))))
    for send in senders:
        try:
            return await send(view=render(shown, None), allowed_mentions=mentions)
        except DELIVERY_ERRORS as error:
            if not is_final(error):  # It may have arrived all the same.
                log.warning("A ping may not have been sent: %s", error)
                break
    return None
