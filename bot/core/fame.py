"""A server's hall of fame: whatever its features think worth keeping, latest first."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

from bot.core.boards import Board, BoardPage
from bot.core.naming import Names
from bot.core.panels import Panel
from bot.store import servers
from bot.ui.cards import Colour, Component, lines, row
from bot.ui.markup import small
from bot.ui.paging import Page, page_of
from game.server_time import date_at

HONOURS_A_PAGE = 4


@dataclass(frozen=True)
class Honour:
    time: float
    occasion: str
    """Markup for the small print, such as "Season 2"."""
    tell: Callable[[Names], Awaitable[str]]
    """An emoji and who won. It is asked only if it is on the page."""
    button: Component | None = None
    """To see more. Its label is a word or two."""


Honours = Callable[[Panel, int], Awaitable[Iterable[Honour]]]
"""Takes the server."""


async def _read(panel: Panel, guild_id: int, page: int) -> BoardPage:
    sources = filter(None, (feature.honours for feature in panel.app.features.all))
    honours = [honour for source in sources for honour in await source(panel, guild_id)]
    shown = page_of(sorted(honours, key=lambda each: -each.time), page, HONOURS_A_PAGE)
    names, zone = (
        Names(panel.transaction, guild_id),
        await servers.time_zone(panel.transaction, guild_id),
    )
    rungs = []
    for each in shown.items:
        day = date_at(each.time, zone)
        rungs.append(
            lines(await each.tell(names), small(f"{each.occasion} · {day.day} {day:%b %Y}"))
        )
    return BoardPage(
        "## 🏛️ The hall of fame",
        Page(rungs, shown.index, shown.count),
        small("Champions are kept here for good, and dusted weekly.")
        if rungs
        else "Nothing but plinths so far. Seasons, tournaments and hunts will fill them.",
        row(*(each.button for each in shown.items)),
    )


HALL_OF_FAME = Board(9, "Fame", Colour.VICTORY, _read)
