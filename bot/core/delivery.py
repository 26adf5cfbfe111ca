"""Posts, edits and looks for a live message, when there is no interaction to answer."""

import asyncio
import hashlib
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

import aiohttp
import discord

from bot.core.app import App
from bot.core.discord_errors import DELIVERY_ERRORS, is_closed, is_deleted, is_final
from bot.core.events import PostRefused, announce
from bot.core.people import SECONDS_TO_LOOK_UP
from bot.core.pictures import pictures_on, send_card
from bot.core.request import NOBODY, only
from bot.core.screens import Edit, MessagePictures, Sent
from bot.store import live_messages
from bot.store.live_messages import NOT_YET_SENT, LiveMessage
from bot.ui.cards import Card

log = logging.getLogger(__name__)

SECONDS_A_NONCE_LASTS = 120
"""For "a few minutes", Discord answers a second post with the same nonce by returning the first."""

Editor = Callable[..., Awaitable[discord.Message]]


async def post_message(app: App, live: LiveMessage, card: Card, pictures: MessagePictures) -> Edit:
    """At most once, whatever is killed or lost. Nobody asked for it, so no phone buzzes."""
    guild = app.client.get_guild(live.guild_id or 0)
    is_reachable = not (app.is_away_from(live.guild_id) or (guild and guild.unavailable))
    if is_reachable:
        await app.channel_pace.wait(app.now, app.sleep)
    if live.posting and abs(app.now() - live.posting) > SECONDS_A_NONCE_LASTS:
        return Edit.IN_DOUBT  # It stays noted as sent, in case a kill comes before that is told.
    if not is_reachable:
        return Edit.FAILED
    try:
        sent = await send_card(app, pictures, card, _Poster(app, live).send)
    except DELIVERY_ERRORS as error:
        log.warning("The %s of server %s was not posted: %s", live.kind, live.guild_id, error)
        if is_final(error):
            await _note(app, live, posting=None, refusal=error)
            return Edit.GONE
        if not live.posting and _never_arrived(error):
            await _note(app, live, posting=NOT_YET_SENT)
        return Edit.FAILED
    pictures.message_id = sent.message_id
    await _note(app, live, posting=None, message_id=sent.message_id)
    return Edit.DONE


class _Poster:
    def __init__(self, app: App, live: LiveMessage) -> None:
        self._app, self._live, self._has_tried = app, live, False

    async def send(self, view: discord.ui.LayoutView, files: list[Any]) -> Sent:
        app, live = self._app, self._live
        if self._has_tried:  # It was refused with its picture.
            await app.channel_pace.wait(app.now, app.sleep)
        elif not live.posting:
            await _note(app, live, posting=app.now())
        self._has_tried = True
        nonce = hashlib.blake2b(f"{live.id} {live.since}".encode(), digest_size=12).hexdigest()
        channel = app.client.get_partial_messageable(live.channel_id, guild_id=live.guild_id)
        await app.channel_ceiling.wait(app.now, app.sleep)
        message = await channel.send(
            view=view, files=files, nonce=nonce, allowed_mentions=NOBODY, silent=True
        )
        return Sent(message.id, False, pictures_on(message))


def _never_arrived(error: Exception) -> bool:
    return isinstance(error, aiohttp.ClientConnectorError) or getattr(error, "status", 500) < 500


async def _note(
    app: App,
    live: LiveMessage,
    posting: float | None,
    message_id: int | None = None,
    refusal: Exception | None = None,
) -> None:
    async with app.store.transaction() as transaction:
        stored = await live_messages.find(transaction, live.id)
        if stored and stored.since == live.since:
            await live_messages.put(
                transaction, replace(stored, posting=posting, message_id=message_id)
            )
        if refusal and live.guild_id and not app.is_away_from(live.guild_id):
            is_deleted = isinstance(refusal, discord.NotFound)
            await announce(
                app, transaction, PostRefused(live.guild_id, live.channel_id, is_deleted)
            )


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
        return Sent(message.id, message.flags.ephemeral, pictures_on(message))

    webhook, public = _ways_to(app, live)
    by_token = partial(webhook.edit_message, _Original()) if webhook else None
    # The token comes first: it needs no access to the channel, and has no global rate limit.
    editors: list[Editor | None] = [by_token, public.edit if public else None]
    for editor in filter(None, editors):
        try:
            sent = await send_card(app, pictures, card, partial(send, editor))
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
