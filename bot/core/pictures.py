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
REFUSALS_THAT_MAKE_A_RULE = 3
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
        self._unkept = 0

    def note_keeping(self, now: float, *, has_worked: bool) -> None:
        """One failure may be down to a stale id. Only several in a row tell of Discord's ways."""
        self._unkept = 0 if has_worked else self._unkept + 1
        if self._unkept >= REFUSALS_THAT_MAKE_A_RULE:
            self.note(_KEEPING, now)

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
    """Their ids by file name, as a press found them."""

    async def send(self, app: "App", card: Card, send: Send) -> Sent:
        if not app.settings.pictures:
            return await send(render(card, None), [])
        if not (message_id := self.message_id):
            sent = await self._send(app, card, send, {})
            if sent.message_id:
                app.attachments.note(sent.message_id, pictures_on(sent.message))
            return sent
        known = app.attachments.get(message_id)
        attached, self.attached = self.attached if known is None else known, {}
        unknown: dict[str, int] = {}
        app.attachments.note(message_id, unknown)
        try:
            sent = await self._send(app, card, send, attached)
        finally:
            # Of two sends that overlap, either may have landed last. One that failed may have too.
            was_alone = app.attachments.get(message_id) is unknown
            app.attachments.note(message_id, {})
        if was_alone:
            app.attachments.note(message_id, pictures_on(sent.message))
        return sent

    async def _send(self, app: "App", card: Card, send: Send, attached: dict[str, int]) -> Sent:
        refusals = app.picture_refusals
        if not card.has_pictures or refusals.stands(self.message_id, app.now()):
            return await send(render(card, None), [])
        pictures = await self._painted(app, card)
        files = {painted.filename: painted.png for painted in pictures.values()}
        keeping = bool(attached.keys() & files) and not refusals.stands(_KEEPING, app.now())
        for kept in (attached, {}) if keeping else ({},):
            if sent := await self._try(send, render(card, pictures), files, kept):
                if keeping:
                    refusals.note_keeping(app.now(), has_worked=bool(kept))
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
        dropped = sent.message and (kept.keys() & files) - pictures_on(sent.message).keys()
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
