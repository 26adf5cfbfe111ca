"""The hall of fame, and titles on a profile."""

from bot.core.boards import HALL_OF_FAME, Board, BoardPage
from bot.core.feature import Feature
from bot.core.naming import Names
from bot.core.panels import Panel
from bot.core.people import User
from bot.core.titles import held_by, worn_by
from bot.core.visits import Visit
from bot.store import servers
from bot.ui.cards import Colour, lines, row
from bot.ui.markup import bold, small
from bot.ui.paging import Page, page_of
from game.server_time import date_at
from game.words import counted

HONOURS_A_PAGE = 4


async def _fame(panel: Panel, guild_id: int, page: int) -> BoardPage:
    """Whatever the features think worth keeping, latest first."""
    sources = filter(None, (feature.honours for feature in panel.app.features.all(Feature)))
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


BOARD = Board(HALL_OF_FAME, "Fame", Colour.VICTORY, _fame)


async def titles_on_profile(visit: Visit, person: User) -> str | None:
    if not (held := await held_by(visit.transaction, person.id)):
        return None
    worn = await worn_by(visit.app, visit.transaction, person.id)
    wearing = f"{bold(worn.name)} · " if worn else ""
    return f"🎖️ {wearing}{counted(len(held), 'title')}"
