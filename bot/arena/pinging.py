"""Calling awaited players. An edit pings nobody, so it takes a new message."""

import logging
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

import discord

from bot.core.discord_errors import DELIVERY_ERRORS, is_final
from bot.core.request import NOBODY
from bot.ui.cards import Card
from bot.ui.rendering import render

log = logging.getLogger(__name__)


def may_post(client: discord.Client, guild_id: int | None, channel_id: int) -> bool:
    """Not where the bot is only a user's app, or has not been let in."""
    channel = client.get_channel(channel_id)
    if channel is None:  # discord.py forgets an archived thread, which a post would reopen.
        return client.get_guild(guild_id or 0) is not None
    if not isinstance(channel, discord.TextChannel | discord.VoiceChannel | discord.Thread):
        return False
    may, in_thread = channel.permissions_for(channel.guild.me), isinstance(channel, discord.Thread)
    return may.send_messages_in_threads if in_thread else may.send_messages


async def send_ping(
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
