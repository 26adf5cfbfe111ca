"""Sends a card with its pictures if that can be done, and without them if not."""

import io
import logging
from collections.abc import Awaitable, Callable, Hashable, Iterable, Iterator
from typing import Any

import discord
from msgspec import Struct

from bot.core.app import App
from bot.core.discord_errors import may_be_the_pictures
from bot.core.screens import KEEPING, MessagePictures, Sent
from bot.ui.cards import Card
from bot.ui.painter import Painted
from bot.ui.rendering import render

log = logging.getLogger(__name__)

Send = Callable[[discord.ui.LayoutView, list[Any]], Awaitable[Sent]]
"""Takes the view, and the files to upload or to keep."""


class _Kept(Struct, frozen=True):
    """An attachment that stays through an edit. Discord wants both of these."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": self.filename}


async def send_card(app: App, message: MessagePictures, card: Card, send: Send) -> Sent:
    if not app.settings.pictures:
        return await send(render(card, None, app.command_ids), [])
    if not (message_id := message.message_id):
        sent = await _send(app, message, card, send, {})
        if sent.message_id:
            app.attachments[sent.message_id] = sent.pictures or {}
        return sent
    known = app.attachments.get(message_id)
    attached, message.attached = message.attached if known is None else known, {}
    unknown: dict[str, int] = {}
    app.attachments[message_id] = unknown
    try:
        sent = await _send(app, message, card, send, attached)
    finally:
        # Of two sends that overlap, either may have landed last. One that failed may have too.
        was_alone = app.attachments.get(message_id) is unknown
        app.attachments[message_id] = {}
    if was_alone:
        app.attachments[message_id] = sent.pictures or {}
    return sent


async def _send(
    app: App, message: MessagePictures, card: Card, send: Send, attached: dict[str, int]
) -> Sent:
    refusals = app.picture_refusals
    if not card.has_pictures or message.message_id in refusals.recent:
        return await send(render(card, None, app.command_ids), [])
    pictures = await _painted(app, card) if message.may_attach else {}
    files = {painted.filename: painted.png for painted in pictures.values()}
    keeping = bool(attached.keys() & files) and KEEPING not in refusals.recent
    for kept in (attached, {}) if keeping else ({},):
        if sent := await _try(send, render(card, pictures, app.command_ids), files, kept):
            if keeping:
                refusals.note_keeping(has_worked=bool(kept))
            return sent
    sent = await send(render(card, None, app.command_ids), [])
    if sent.message_id:
        message.message_id = sent.message_id
        refusals.recent[sent.message_id] = True
    return sent


async def _painted(app: App, card: Card) -> dict[Hashable, Painted]:
    return {each.key: made for each in card.drawings if (made := await app.painter.paint(each))}


async def _try(
    send: Send, view: discord.ui.LayoutView, files: dict[str, bytes], kept: dict[str, int]
) -> Sent | None:
    attachments = [
        _Kept(kept[name], name) if name in kept else discord.File(io.BytesIO(png), name)
        for name, png in files.items()
    ]
    try:
        sent = await send(view, attachments)
    except discord.HTTPException as error:
        if not may_be_the_pictures(error):
            raise
        log.info("Discord would not take a card with its pictures: %s", error)
        return None
    dropped = sent.pictures is not None and (kept.keys() & files) - sent.pictures.keys()
    return None if dropped else sent


def pictures_on(message: discord.Message | None) -> dict[str, int]:
    """Discord leaves a picture that a component shows out of the message's attachments."""
    if message is None:
        return {}
    return {file.filename: file.id for file in message.attachments} | {
        file_name(media.url): media.attachment_id
        for media in _media_in(message.components)
        if media.attachment_id
    }


def file_name(url: str) -> str:
    return url.partition("?")[0].rpartition("/")[2]


def _media_in(components: Iterable[object]) -> Iterator[discord.UnfurledMediaItem]:
    for component in components:
        if isinstance(component, discord.Container):
            yield from _media_in(component.children)
        elif isinstance(component, discord.SectionComponent):
            yield from _media_in([component.accessory])
        elif isinstance(component, discord.ThumbnailComponent):
            yield component.media
        elif isinstance(component, discord.MediaGalleryComponent):
            yield from (item.media for item in component.items)
