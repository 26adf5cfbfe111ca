"""What a feature adds to a server's leaderboards: a tab, or entries in the hall of fame."""

import math
from collections.abc import Awaitable, Callable, Iterable

from msgspec import Struct

from bot.core.naming import Names
from bot.core.panels import Panel
from bot.ui.cards import Colour, Component, Part
from bot.ui.controls import Control
from bot.ui.paging import Page

PLAYERS_A_PAGE = 10
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
HALL_OF_FAME = 9
"""The number of its board."""

show_board = Control[[int]]("board")
turn_board = Control[[int, int]]("board")


class BoardPage(Struct, frozen=True):
    """One page of a board."""

    heading: str
    rungs: Page[str]
    own: str | None = None
    """Where the viewer stands, if they are on it."""
    controls: Part = None


class Board(Struct, frozen=True):
    number: int
    """Stands for it in controls, so it never changes. Tabs are in this order."""
    label: str
    colour: Colour
    read: Callable[[Panel, int, int], Awaitable[BoardPage]]
    """Takes the server and the page."""
    way_on: str = ""
    """For a viewer who is not on it, if it is one that ranks players."""


class Honour(Struct, frozen=True):
    time: float
    occasion: str
    """Markup for the small print, such as "Season 2"."""
    tell: Callable[[Names], Awaitable[str]]
    """An emoji and who won. It is asked only if it is on the page."""
    button: Component | None = None
    """To see more. Its label is a word or two."""


Honours = Callable[[Panel, int], Awaitable[Iterable[Honour]]]
"""Takes the server."""


def medal(place: int) -> str:
    return MEDALS.get(place, f"`{place}`")


def page_among(players: int, page: int) -> tuple[int, int]:
    """The index that a page's number stands for, and how many there are."""
    count = max(1, math.ceil(players / PLAYERS_A_PAGE))
    return page % count, count
