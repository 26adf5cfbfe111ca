"""Turns a card into what discord.py sends, within Discord's limits."""

from collections.abc import Hashable, Mapping
from typing import Any

import discord
from discord import ui

from bot.painter import Painted
from bot.ui.cards import Beside, Card, Drawing, Linked, Part
from bot.ui.markup import shorten, width

MOST_TEXT = 4000
MOST_ALT_TEXT = 1024


def render(card: Card, pictures: Mapping[Hashable, Painted] | None) -> ui.LayoutView:
    """With None for pictures, even linked ones are left out."""
    items = filter(None, (_item(part, pictures) for part in card.parts))
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*items, accent_colour=int(card.colour)))
    _fit(view)
    # discord.py keeps a view that is still running, and unregisters its controls when it ends.
    view.stop()
    return view


def _item(part: Part, pictures: Mapping[Hashable, Painted] | None) -> ui.Item[Any] | None:
    if isinstance(part, str):
        return ui.TextDisplay(part) if part else None
    if isinstance(part, Drawing):
        source = _source(part, pictures)
        item = source and discord.MediaGalleryItem(source[0], description=source[1])
        return ui.MediaGallery(item) if item else None
    if isinstance(part, Beside):
        if source := _source(part.thumbnail, pictures):
            return ui.Section(part.markup, accessory=ui.Thumbnail(source[0], description=source[1]))
        return ui.TextDisplay(part.markup)
    return part


def _source(
    picture: Drawing | Linked, pictures: Mapping[Hashable, Painted] | None
) -> tuple[str, str] | None:
    if pictures is None:
        return None
    if isinstance(picture, Linked):
        return picture.url, picture.alt
    painted = pictures.get(picture.key)
    return (
        (f"attachment://{painted.filename}", shorten(painted.alt, MOST_ALT_TEXT))
        if painted
        else None
    )


def _fit(view: ui.LayoutView) -> None:
    """The last resort for text so full of punctuation that escaping has doubled it."""
    texts = [item for item in view.walk_children() if isinstance(item, ui.TextDisplay)]
    while (excess := sum(width(text.content) for text in texts) - MOST_TEXT) > 0:
        longest = max(texts, key=lambda text: width(text.content))
        length = width(longest.content)
        longest.content = shorten(longest.content, max(length - excess, length // 2))
