"""Long lists, a page at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.ui.cards import Component, Part, row
from bot.ui.controls import Press, button
from bot.ui.markup import width

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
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

        here = f"{self.index + 1} of {self.count}"
        return row(turn("Previous", -1, 1), turn(here, 0, 2), turn("Next", 1, 3))


def page_of(
    items: Sequence[T],
    index: int,
    most_items: int,
    markup: Callable[[T], str] | None = None,
    most_text: int = 0,
) -> Page[T]:
    """A page ends at `most_items`, or sooner if their markup would pass `most_text`."""
    pages: list[list[T]] = [[]]
    used = 0
    for item in items:
        size = width(markup(item)) + 1 if markup else 0
        if pages[-1] and (len(pages[-1]) == most_items or used + size > most_text):
            pages.append([])
            used = 0
        pages[-1].append(item)
        used += size
    index %= len(pages)
    return Page(pages[index], index, len(pages))
