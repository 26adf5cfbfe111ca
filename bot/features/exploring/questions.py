"""Cards that ask the player to choose from a list, numbered from 1.

Throughout exploring, a 0 stands for a choice that is still to be asked for.
"""

from collections.abc import Callable

from bot.core.visits import Visit, back, look
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import MOST_OPTIONS, Option, Press, menu
from bot.ui.markup import escape
from bot.ui.paging import page_of
from game.choosing import Menu

MOST_LIST_TEXT = 3000


def question(
    visit: Visit,
    heading: str,
    choices: Menu,
    chosen: Callable[[int], Press],
    to_page: Callable[[int], Press] = look,
    index: int = 0,
    markup: Callable[[int], str] | None = None,
    describe: Callable[[int], str] = lambda _: "",
) -> Card:
    choices.require_options()
    line = markup or (lambda number: f"[{number}] {escape(choices.options[number - 1].label)}")
    page = page_of(choices.numbers, index, MOST_OPTIONS, line, MOST_LIST_TEXT)
    options = (
        Option(choices.line(number), chosen(number), describe(number)) for number in page.items
    )
    return card(
        Colour.LAMP,
        *visit.news,
        lines(heading, *map(line, page.items)),
        row(menu("Choose…", options)),
        page.turner(to_page),
        row(back("Cancel")),
    )
