"""A card is one coloured box of text and controls, within Discord's limits."""

from enum import IntEnum
from typing import Any

from discord import ui

from bot.ui.markup import escape, shorten, width

MOST_TEXT = 4000

Card = ui.LayoutView
Part = str | ui.Item[Any] | None
"""Markup, a component, or nothing."""


class Colour(IntEnum):
    LAMP = 0xF2A93B
    DUEL = 0xD9483B
    VICTORY = 0x4CAF6E
    NIGHT = 0x3F2670
    QUIET = 0x6D7280


def card(colour: Colour, *parts: Part) -> Card:
    items = [ui.TextDisplay(part) if isinstance(part, str) else part for part in parts if part]
    view = Card(timeout=None)
    view.add_item(ui.Container(*items, accent_colour=int(colour)))
    _fit(view)
    # discord.py keeps a view that is still running, and unregisters its controls when it ends.
    view.stop()
    return view


def note(sentence: str, *parts: Part) -> Card:
    return card(Colour.QUIET, escape(sentence), *parts)


def lines(*markup: str | None) -> str:
    return "\n".join(line for line in markup if line)


def row(*controls: ui.Item[Any] | None) -> ui.ActionRow[Card] | None:
    present = [control for control in controls if control]
    return ui.ActionRow(*present) if present else None


def rule() -> ui.Separator[Card]:
    return ui.Separator()


def gap() -> ui.Separator[Card]:
    return ui.Separator(visible=False)


def _fit(view: Card) -> None:
    """The last resort for text so full of punctuation that escaping has doubled it."""
    texts = [item for item in view.walk_children() if isinstance(item, ui.TextDisplay)]
    while (excess := sum(width(text.content) for text in texts) - MOST_TEXT) > 0:
        longest = max(texts, key=lambda text: width(text.content))
        length = width(longest.content)
        longest.content = shorten(longest.content, max(length - excess, length // 2))
