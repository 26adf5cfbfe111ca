"""Pings a knock-out's riders, once each, if their bout is near and their card is not open."""

import logging
from functools import partial

import discord

from bot.core.app import App
from bot.core.discord_errors import DELIVERY_ERRORS
from bot.core.jobs import job
from bot.core.request import NOBODY
from bot.features.tournaments import links, stored
from bot.features.tournaments.stored import StoredTournament
from bot.store import live_messages
from bot.store.transaction import Transaction
from bot.ui.cards import Colour, card, row
from bot.ui.rendering import render
from game.words import listed

log = logging.getLogger(__name__)

SECONDS_TO_SIT_DOWN = 2
"""Whoever pressed Start has a card on its way."""


def may_post(client: discord.Client, channel_id: int) -> bool:
    """Not where the bot is only a user's app, or has not been let in."""
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel | discord.VoiceChannel | discord.Thread):
        return False
    may = channel.permissions_for(channel.guild.me)
    return (
        may.send_messages_in_threads if isinstance(channel, discord.Thread) else may.send_messages
    )


@job("tournament-call")
async def call_riders(app: App, tournament_id: int) -> None:
    async with app.store.transaction() as saves:
        record = await stored.find(saves, tournament_id)
        # Struck off before it is sent, so a kill can lose a ping but never repeat one.
        riders = (
            await _strike_off(saves, record) if record and app.now() < record.tournament.due else []
        )
        message = await live_messages.find(saves, tournament_id)
    if not (record and riders):
        return
    client = app.client
    if may_post(client, record.channel_id):
        send = partial(client.get_partial_messageable(record.channel_id).send)
    elif message and message.token:
        send = partial(
            discord.Webhook.partial(client.application_id or 0, message.token, client=client).send
        )
    else:
        return
    called = listed([f"<@{each}>" for each in riders])
    shown = card(
        Colour.QUIET,
        f"📯 {called}: your bout is about to start.",
        row(links.from_afar(tournament_id)),
    )
    mentions = NOBODY.merge(discord.AllowedMentions(users=list(map(discord.Object, riders))))
    try:
        await send(view=render(shown, None), allowed_mentions=mentions)
    except DELIVERY_ERRORS as error:
        log.warning("A knock-out's riders may not have been called: %s", error)


async def _strike_off(saves: Transaction, record: StoredTournament) -> list[int]:
    tournament, present = record.tournament, {viewer for _, viewer in await record.seats()}
    unpinged = await saves.read(
        "SELECT user_id FROM tournament_players"
        " WHERE tournament = ? AND NOT pinged AND user_id NOT IN duel_pings_off",
        record.id,
    )
    riders = [
        player
        for (player,) in unpinged
        if tournament.mode.rules.subjects and tournament.bout_for(player) and player not in present
    ]
    for player in riders:
        statement = "UPDATE tournament_players SET pinged = 1 WHERE user_id = ? AND tournament = ?"
        await saves.write(statement, player, record.id)
    return riders
