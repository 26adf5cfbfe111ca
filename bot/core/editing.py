"""Edits a live message, or looks for it, when there is no interaction to answer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from functools import partial
from typing import Any

import discord

from bot.core.app import App
from bot.core.discord_errors import DELIVERY_ERRORS, is_closed, is_deleted, is_final
from bot.core.people import SECONDS_TO_LOOK_UP
from bot.core.pictures import MessagePictures, Sent
from bot.core.request import only
from bot.store.live_messages import LiveMessage
from bot.ui.cards import Card

log = logging.getLogger(__name__)

Editor = Callable[..., Awaitable[discord.Message]]


class Edit(Enum):
    DONE = auto()
    FAILED = auto()
    """Worth trying again."""
    IMPOSSIBLE = auto()
    """The message is out of reach until somebody presses one of its buttons."""
    GONE = auto()
    """It was deleted, or never arrived."""
    CLOSED = auto()
    """Its thread is archived or locked."""
    IN_DOUBT = auto()
    """It may have been posted, and it is too late to find out without posting it twice."""


class _Original(int):
    """Names a token's original response where discord.py wants an id. A string would be escaped."""

    def __format__(self, _: str) -> str:
        return "@original"


class _Overtaken(Exception):
    pass


async def edit_message(
    app: App,
    live: LiveMessage,
    card: Card,
    pictures: MessagePictures,
    mentioning: int | None,
    is_overtaken: Callable[[], bool],
) -> Edit:
    async def send(editor: Editor, view: discord.ui.LayoutView, files: list[Any]) -> Sent:
        if editor is not by_token:
            await app.channel_pace.wait(app.now, app.sleep)
            await app.channel_ceiling.wait(app.now, app.sleep)
        if is_overtaken():
            raise _Overtaken
        # Without `content`, discord.py may leave out the client's own allowed mentions.
        message = await editor(view=view, attachments=files, allowed_mentions=only(mentioning))
        return Sent(message.id, message.flags.ephemeral, message)

    webhook, public = _ways_to(app, live)
    by_token = partial(webhook.edit_message, _Original()) if webhook else None
    # The token comes first: it needs no access to the channel, and has no global rate limit.
    editors: list[Editor | None] = [by_token, public.edit if public else None]
    for editor in filter(None, editors):
        try:
            sent = await pictures.send(app, card, partial(send, editor))
            pictures.message_id = pictures.message_id or sent.message_id
            return Edit.DONE
        except _Overtaken:
            return Edit.FAILED
        except DELIVERY_ERRORS as error:
            if is_deleted(error):
                return Edit.GONE
            if is_closed(error):
                return Edit.CLOSED
            if not is_final(error):
                log.warning(
                    "The message of %s %s could not be edited: %s", live.kind, live.id, error
                )
                return Edit.FAILED
    return Edit.IMPOSSIBLE if live.message_id else Edit.GONE


async def is_still_there(app: App, live: LiveMessage) -> bool:
    """Where players can press it. Unless Discord soon says otherwise, it is taken to be."""
    try:
        async with asyncio.timeout(SECONDS_TO_LOOK_UP):
            return await _exists(app, live) and not await _is_locked(app.client, live)
    except DELIVERY_ERRORS as error:  # Running out of time is one of them.
        return not is_deleted(error)


async def _exists(app: App, live: LiveMessage) -> bool:
    webhook, public = _ways_to(app, live)
    # The channel comes first: discord.py queues a token's requests behind its edits.
    readers: list[Callable[[], Awaitable[object]]] = [public.fetch] if public else []
    readers += [partial(webhook.fetch_message, _Original())] if webhook else []
    for read in readers:
        try:
            await read()
            return True
        except discord.HTTPException as error:
            if is_deleted(error) or not is_final(error):
                raise
    return live.message_id is not None


async def _is_locked(client: discord.Client, live: LiveMessage) -> bool:
    channel = client.get_channel(live.channel_id)
    if channel is None and client.get_guild(live.guild_id or 0):  # An archived thread.
        channel = await client.fetch_channel(live.channel_id)
    return isinstance(channel, discord.Thread) and channel.locked


def _ways_to(
    app: App, live: LiveMessage
) -> tuple[discord.Webhook | None, discord.PartialMessage | None]:
    client, webhook, public = app.client, None, None
    if live.token:
        webhook = discord.Webhook.partial(client.application_id or 0, live.token, client=client)
    if live.message_id and not live.viewer_id:
        channel = client.get_partial_messageable(live.channel_id, guild_id=live.guild_id)
        public = channel.get_partial_message(live.message_id)
    return webhook, public
