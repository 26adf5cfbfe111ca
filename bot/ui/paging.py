"""Long lists, a page at a time."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Generic, TypeVar

from msgspec import Struct

from bot.ui.cards import Beside, Component, Part, row
from bot.ui.controls import Press, button
from bot.ui.heights import LINE, ROW, SCREEN, fits, height
from bot.ui.markup import width
from game.language.speech import say, say_as

T = TypeVar("T")

LEAST_PAGE = 10 * LINE
SPARE_FOR_NEWS = 3 * LINE
"""A page ends at the same place whether or not the card has news, or turning it would skip some."""
_PIECE = re.compile(r"(?:\\.|[^\\]){1,200}(?: |$)|(?:\\.|.){1,100}")
"""Of a long line. It ends at a space if it can, and never inside an escape."""


class Page(Struct, Generic[T], frozen=True):
    items: Sequence[T]
    index: int
    count: int

    def turner(self, to_page: Callable[[int], Press]) -> Part:
        """The ends wrap around."""
        if self.count == 1:
            return None

        def turn(label: str, step: int, lap: int) -> Component:
            # Ids must differ within a card, so each button names its page on a lap of its own.
            index = (self.index + step) % self.count + lap * self.count
            return button(label, to_page(index), disabled=not step)

        # Translators: a short button, between Previous and Next.
        here = say("{page} of {pages}", page=self.index + 1, pages=self.count)
        before, after = say_as("page", "Previous"), say_as("page", "Next")
        return row(turn(before, -1, 1), turn(here, 0, 2), turn(after, 1, 3))


def page_of(
    items: Sequence[T],
    index: int,
    most_items: int,
    markup: Callable[[T], str] | None = None,
    most_text: int = 0,
) -> Page[T]:
    """A page ends at `most_items`, or sooner if their markup would pass `most_text`."""
    return _page(
        items, index, most_items, lambda item: width(markup(item)) + 1 if markup else 0, most_text
    )


def screenful(
    items: Sequence[T], index: int, part: Callable[[T], Part], besides: int, most_items: int = 0
) -> Page[T]:
    """As many as fit a phone, on a card whose other parts are `besides` pixels tall."""
    room = max(LEAST_PAGE, SCREEN - besides - ROW - SPARE_FOR_NEWS)
    return _page(items, index, most_items, lambda item: height(part(item)), room)


def reading(parts: Sequence[Part], index: int, others: Sequence[Part]) -> Page[Part]:
    """Text and pictures that share a card with `others`: all of them, or else a screenful."""
    if fits(*parts, *others):
        return Page(parts, 0, 1)
    pieces = [piece for part in filter(None, parts) for piece in _pieces(part)]
    page = screenful(pieces, index, lambda piece: piece, height(*others))
    joined: list[Part] = []
    for is_text, run in groupby(page.items, lambda piece: isinstance(piece, str)):
        pieces = list(run)
        joined += ["\n".join(map(str, pieces))] if is_text else pieces
    return Page(joined, page.index, page.count)


def _pieces(part: Part) -> Iterator[Part]:
    if isinstance(part, Beside) and height(part) > LEAST_PAGE:
        title, _, rest = part.markup.partition("\n")
        yield Beside(title, part.thumbnail)
        yield from _pieces(rest)
    elif isinstance(part, str):
        for line in filter(None, part.split("\n")):
            prefix = "-# " * line.startswith("-# ")
            if height(line) <= LEAST_PAGE:
                yield line
            else:
                yield from (prefix + each for each in _PIECE.findall(line.removeprefix(prefix)))
    else:
        yield part


def _page(
    items: Sequence[T], index: int, most_items: int, size_of: Callable[[T], int], most: int
) -> Page[T]:
    pages: list[list[T]] = [[]]
    used = 0
    for item in items:
        size = size_of(item)
        if pages[-1] and (len(pages[-1]) == most_items or used + size > most):
            pages.append([])
            used = 0
        pages[-1].append(item)
        used += size
    index %= len(pages)
    return Page(pages[index], index, len(pages))
