"""Sends a card with its pictures if that can be done, and without them if not."""

import io
import logging
from collections.abc import Awaitable, Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import discord

from bot.core.discord_errors import may_be_the_pictures
from bot.ui.cards import Card
from bot.ui.painter import Painted
from bot.ui.rendering import render

if TYPE_CHECKING:
    from bot.core.app import App

log = logging.getLogger(__name__)

SECONDS_TO_REMEMBER_A_REFUSAL = 3600
_KEEPING = "keeping"


@dataclass(frozen=True)
class Sent:
    message_id: int | None
    private: bool
    message: discord.Message | None = None
    """As it now is, if Discord said."""


Send = Callable[[discord.ui.LayoutView, list[Any]], Awaitable[Sent]]
"""Takes the view, and the files to upload or to keep."""


class PictureRefusals:
    """What Discord has lately refused: pictures on some message, or keeping one through an edit."""

    def __init__(self) -> None:
        self._until: dict[object, float] = {}

    def note(self, what: object, now: float) -> None:
        self._until = {key: until for key, until in self._until.items() if until > now}
        self._until[what] = now + SECONDS_TO_REMEMBER_A_REFUSAL

    def stands(self, what: object, now: float) -> bool:
        return self._until.get(what, 0) > now


@dataclass(frozen=True)
class _Kept:
    """An attachment that stays through an edit. Discord wants both of these."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": self.filename}


@dataclass
class MessagePictures:
    """The pictures on one message, so that an edit does not upload them again."""

    may_attach: bool
    message_id: int | None = None
    attached: dict[str, int] = field(default_factory=dict)
    """Their ids, by file name."""

    async def send(self, app: "App", card: Card, send: Send) -> Sent:
        refusals, attached, self.attached = app.picture_refusals, self.attached, {}
        if not (app.settings.pictures and card.has_pictures):
            return await send(render(card, None), [])
        if refusals.stands(self.message_id, app.now()):
            return await send(render(card, None), [])
        pictures = await self._painted(app, card)
        files = {painted.filename: painted.png for painted in pictures.values()}
        keeping = bool(attached.keys() & files) and not refusals.stands(_KEEPING, app.now())
        for kept in (attached, {}) if keeping else ({},):
            if sent := await self._try(send, render(card, pictures), files, kept):
                if keeping and not kept:
                    refusals.note(_KEEPING, app.now())
                return sent
        sent = await send(render(card, None), [])
        if sent.message_id:
            self.message_id = sent.message_id
            refusals.note(sent.message_id, app.now())
        return sent

    async def _painted(self, app: "App", card: Card) -> dict[Hashable, Painted]:
        drawings = card.drawings if self.may_attach else ()
        return {each.key: made for each in drawings if (made := await app.painter.paint(each))}

    async def _try(
        self, send: Send, view: discord.ui.LayoutView, files: dict[str, bytes], kept: dict[str, int]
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
        self.attached = pictures_on(sent.message)
        dropped = sent.message and (kept.keys() & files) - self.attached.keys()
        return None if dropped else sent


def pictures_on(message: discord.Message | None) -> dict[str, int]:
    """Discord leaves a picture that a component shows out of the message's attachments."""
    if message is None:
        return {}
    return {file.filename: file.id for file in message.attachments} | {
        media.url.partition("?")[0].rpartition("/")[2]: media.attachment_id
        for media in _media_in(message.components)
        if media.attachment_id
    }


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
