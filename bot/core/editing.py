"""Edits a live message when there is no interaction to answer."""

import logging
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from functools import partial
from typing import Any

import discord

from bot.core.app import App
from bot.core.discord_errors import DELIVERY_ERRORS, is_final, is_out_of_reach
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
    """It was deleted, never arrived, or is in a closed thread."""
    IN_DOUBT = auto()
    """It may have been posted, and it is too late to find out without posting it twice."""


class _Original(int):
    """Names a token's original response where discord.py wants an id. A string would be escaped."""

    def __format__(self, _: str) -> str:
        return "@original"


async def edit_message(
    app: App, live: LiveMessage, card: Card, pictures: MessagePictures, mentioning: int | None
) -> Edit:
    for editor in _editors(app, live):
        try:
            sent = await pictures.send(app, card, partial(_send, editor, mentioning))
            pictures.message_id = pictures.message_id or sent.message_id
            return Edit.DONE
        except DELIVERY_ERRORS as error:
            if is_out_of_reach(error):
                return Edit.GONE
            if not is_final(error):
                log.warning(
                    "The message of %s %s could not be edited: %s", live.kind, live.id, error
                )
                return Edit.FAILED
    return Edit.IMPOSSIBLE if live.message_id else Edit.GONE


def _editors(app: App, live: LiveMessage) -> list[Editor]:
    """The token comes first: it needs no access to the channel, and has no global rate limit."""
    client = app.client
    editors: list[Editor] = []
    if live.token:
        webhook = discord.Webhook.partial(client.application_id or 0, live.token, client=client)
        editors.append(partial(webhook.edit_message, _Original()))
    if live.message_id and not live.viewer_id:
        channel = client.get_partial_messageable(live.channel_id, guild_id=live.guild_id)
        editors.append(partial(_paced, app, channel.get_partial_message(live.message_id).edit))
    return editors


async def _paced(app: App, editor: Editor, **fields: object) -> discord.Message:
    await app.channel_pace.wait(app.now, app.sleep)
    await app.channel_ceiling.wait(app.now, app.sleep)
    return await editor(**fields)


async def _send(
    editor: Editor, mentioning: int | None, view: discord.ui.LayoutView, files: list[Any]
) -> Sent:
    # Without `content`, discord.py may leave out the client's own allowed mentions.
    message = await editor(view=view, attachments=files, allowed_mentions=only(mentioning))
    return Sent(message.id, message.flags.ephemeral, message)
