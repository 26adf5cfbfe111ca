"""Posts a live message that nobody has asked for: at most once, whatever is killed or lost."""

import hashlib
import logging
from dataclasses import replace
from typing import Any

import aiohttp
import discord

from bot.core.app import App
from bot.core.discord_errors import DELIVERY_ERRORS, is_final
from bot.core.editing import Edit
from bot.core.events import PostRefused, announce
from bot.core.pictures import MessagePictures, Sent
from bot.core.request import NOBODY
from bot.store import live_messages
from bot.store.live_messages import NOT_YET_SENT, LiveMessage
from bot.ui.cards import Card

log = logging.getLogger(__name__)

SECONDS_A_NONCE_LASTS = 120
"""For "a few minutes", Discord answers a second post with the same nonce by returning the first."""


async def post_message(app: App, live: LiveMessage, card: Card, pictures: MessagePictures) -> Edit:
    guild = app.client.get_guild(live.guild_id or 0)
    is_reachable = not (app.is_away_from(live.guild_id) or (guild and guild.unavailable))
    if is_reachable:
        await app.channel_pace.wait(app.now, app.sleep)
    if live.posting and abs(app.now() - live.posting) > SECONDS_A_NONCE_LASTS:
        return Edit.IN_DOUBT  # It stays noted as sent, in case a kill comes before that is told.
    if not is_reachable:
        return Edit.FAILED
    try:
        sent = await pictures.send(app, card, _Poster(app, live).send)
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
        message = await channel.send(view=view, files=files, nonce=nonce, allowed_mentions=NOBODY)
        return Sent(message.id, False, message)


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
