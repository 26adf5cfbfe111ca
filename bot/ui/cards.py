"""A card is one coloured box of text, pictures and controls."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

from discord import ComponentType
from msgspec import Struct

from bot.ui.markup import escape
from game.language.speech import speaking, spoken

if TYPE_CHECKING:
    from game.pictures.drawing.canvas import Picture

T = TypeVar("T", bound=Hashable)
R = TypeVar("R")

MOST_COMPONENTS = 39
"""Discord allows 40, and the card itself is one."""

Component = dict[str, Any]
"""As Discord's API spells it."""


class Colour(IntEnum):
    LAMP = 0xF2A93B
    DUEL = 0xD9483B
    VICTORY = 0x4CAF6E
    NIGHT = 0x3F2670
    BUILDING = 0x3CC0C9
    QUIET = 0x6D7280


class Drawing:
    """A picture that is drawn later, off the event loop. The card must make sense without it."""

    def __init__(
        self,
        describe: Callable[[], T],
        draw: Callable[[T], "Picture"],
        in_words: Callable[[], str] | None = None,
        height: int | None = None,
    ) -> None:
        self.height = height
        """In pixels on a phone, if it is taller than a room's picture."""
        self.language = spoken()
        self.in_words = in_words and partial(_said_in, self.language, in_words)
        """Markup that takes its place when it is not shown."""
        self._describe: Callable[[], Hashable] = describe
        self._draw: Callable[[Any], Picture] = draw

    @cached_property
    def key(self) -> Hashable:
        """What it depicts. Equal keys mean equal pictures, in the same language."""
        return _said_in(self.language, self._describe)

    def draw(self) -> "Picture":
        return _said_in(self.language, lambda: self._draw(self.key))


def _said_in(language: str, work: Callable[[], R]) -> R:
    with speaking(language):
        return work()


class Linked(Struct, frozen=True):
    """A picture that Discord fetches. We never do."""

    url: str
    alt: str


class Beside(Struct, frozen=True):
    markup: str
    thumbnail: Drawing | Linked


Part = str | Drawing | Beside | Component | None
"""Markup, a picture, a component, or nothing."""


@dataclass(frozen=True)
class Card:
    colour: Colour
    parts: tuple[Part, ...]
    language: str = field(default_factory=spoken)

    @property
    def has_pictures(self) -> bool:
        return any(isinstance(part, Drawing | Beside) for part in self.parts)

    @property
    def drawings(self) -> list[Drawing]:
        pictures = (part.thumbnail if isinstance(part, Beside) else part for part in self.parts)
        return [picture for picture in pictures if isinstance(picture, Drawing)]


def components_in(parts: Iterable[Part]) -> list[Part]:
    """Each part and whatever it holds, as Discord counts them."""
    found: list[Part] = []
    for part in filter(None, parts):
        inner = part.get("components", ()) if isinstance(part, dict) else ()
        found += [part] * 3 if isinstance(part, Beside) else [part, *inner]
    return found


def card(colour: Colour, *parts: Part) -> Card:
    return Card(colour, parts)


def note(sentence: str, *parts: Part) -> Card:
    return card(Colour.QUIET, escape(sentence), *parts)


def lines(*markup: str | None) -> str:
    return "\n".join(filter(None, markup))


def row(*controls: Component | None) -> Part:
    present = list(filter(None, controls))
    return {"type": ComponentType.action_row.value, "components": present} if present else None


def rows(controls: Iterable[Component | None], each: int) -> list[Part]:
    """So many to a row. A phone wraps a row that is too wide, which looks like a mistake."""
    present = list(filter(None, controls))
    return [row(*present[at : at + each]) for at in range(0, len(present), each)]


def rule() -> Part:
    return {"type": ComponentType.separator.value}


def gap() -> Part:
    return {"type": ComponentType.separator.value, "divider": False}
