"""Sends a card with its pictures if that can be done, and without them if not."""

import io
import logging
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from typing import TypeVar

import discord
from discord.utils import MISSING

from bot.app import App
from bot.painter import Painted
from bot.ui.cards import Card
from bot.ui.rendering import render

log = logging.getLogger(__name__)

T = TypeVar("T")
Send = Callable[[discord.ui.LayoutView, list[discord.File]], Awaitable[T]]
"""Takes the view and the files. For an edit, files that are MISSING stay as they are."""

ALREADY_ANSWERED = 40060
_MAY_BE_THE_PICTURE = (400, 403, 413)


@dataclass
class Easel:
    """The pictures on one message, so that an edit does not upload them again."""

    may_attach: bool
    attached: frozenset[str] = frozenset()

    async def deliver(self, app: App, card: Card, send: Send[T]) -> T:
        pictures: dict[Hashable, Painted] = {}
        for drawing in card.drawings if app.settings.pictures and self.may_attach else ():
            if painted := await app.painter.paint(drawing):
                pictures[drawing.key] = painted
        files = {painted.filename: painted.png for painted in pictures.values()}
        already_there = bool(files) and self.attached == files.keys()
        self.attached = frozenset()
        if app.settings.pictures and card.has_pictures:
            for keep in (True, False) if already_there else (False,):
                uploads = [discord.File(io.BytesIO(png), name) for name, png in files.items()]
                try:
                    result = await send(render(card, pictures), MISSING if keep else uploads)
                except discord.HTTPException as error:
                    if error.status not in _MAY_BE_THE_PICTURE or error.code == ALREADY_ANSWERED:
                        raise
                    log.info("Discord would not take a card with its pictures: %s", error)
                else:
                    self.attached = frozenset(files)
                    return result
        return await send(render(card, None), [])


def attached_to(message: discord.Message | None) -> frozenset[str]:
    return frozenset(file.filename for file in message.attachments) if message else frozenset()
