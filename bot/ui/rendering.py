"""Turns a card into what discord.py sends, within Discord's limits."""

import re
from collections.abc import Hashable, Mapping

from discord import ComponentType, ui

from bot.ui.cards import Beside, Card, Component, Drawing, Linked, Part
from bot.ui.markup import shorten, width
from bot.ui.painter import Painted

MOST_TEXT = 4000
MOST_ALT_TEXT = 1024

_COMMAND = re.compile(r"(?<!\\)`/([a-z]+)`")
"""A player's own backticks are escaped, so their text never matches."""

Pictures = Mapping[Hashable, Painted] | None
"""With None, even linked pictures are left out."""


class _Rendered(ui.LayoutView):
    """Carries finished components, which take far less CPU to make than discord.py's items."""

    def __init__(self, container: Component) -> None:
        super().__init__(timeout=None)
        self._container = container
        # discord.py keeps a view that is still running, and unregisters controls when it ends.
        self.stop()

    def has_components_v2(self) -> bool:
        return True

    def to_components(self) -> list[Component]:
        return [self._container]


def render(
    card: Card, pictures: Pictures, command_ids: Mapping[str, int] | None = None
) -> ui.LayoutView:
    """A command that is named as `/look` can be tapped, if its id is known."""
    texts: list[Component] = []
    ids = command_ids or {}

    def mention(named: re.Match[str]) -> str:
        return f"</{named[1]}:{ids[named[1]]}>" if named[1] in ids else named[0]

    def text(markup: str) -> Component:
        markup = _COMMAND.sub(mention, markup) if "`/" in markup else markup
        texts.append({"type": ComponentType.text_display.value, "content": markup})
        return texts[-1]

    def component(part: Part) -> Component | None:
        if isinstance(part, str):
            return text(part)
        if isinstance(part, Drawing):
            if media := _media(part, pictures):
                return {"type": ComponentType.media_gallery.value, "items": [media]}
            return text(part.in_words()) if part.in_words else None
        if isinstance(part, Beside):
            if not (media := _media(part.thumbnail, pictures)):
                return text(part.markup)
            return {
                "type": ComponentType.section.value,
                "components": [text(part.markup)],
                "accessory": {"type": ComponentType.thumbnail.value, **media},
            }
        return part

    children = list(filter(None, map(component, filter(None, card.parts))))
    _fit(texts)
    container = ComponentType.container.value
    return _Rendered({"type": container, "accent_color": int(card.colour), "components": children})


def _media(picture: Drawing | Linked, pictures: Pictures) -> Component | None:
    if pictures is None:
        return None
    if isinstance(picture, Linked):
        url, alt = picture.url, picture.alt
    elif painted := pictures.get(picture.key):
        url, alt = f"attachment://{painted.filename}", painted.alt
    else:
        return None
    return {"media": {"url": url}, "description": shorten(alt, MOST_ALT_TEXT)}


def _fit(texts: list[Component]) -> None:
    """The last resort for text so full of punctuation that escaping has doubled it."""
    while (excess := sum(width(text["content"]) for text in texts) - MOST_TEXT) > 0:
        longest = max(texts, key=lambda text: width(text["content"]))
        length = width(longest["content"])
        longest["content"] = shorten(longest["content"], max(length - excess, length // 2))
