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
from game.language.speech import say, say_count, to_say
from game.server_time import date_at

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
        # Translators: a date in the hall of fame.
        day = say("{day:d MMM y}", day=date_at(each.time, zone))
        rungs.append(lines(await each.tell(names), small(f"{each.occasion} · {day}")))
    return BoardPage(
        f"## 🏛️ {say('The hall of fame')}",
        Page(rungs, shown.index, shown.count),
        small(say("Champions are kept here for good, and dusted weekly."))
        if rungs
        else say("Nothing but plinths so far. Seasons, tournaments and hunts will fill them."),
        row(*(each.button for each in shown.items)),
    )


# Translators: a tab of /leaderboard, for the hall of fame. One short word.
BOARD = Board(HALL_OF_FAME, to_say("Fame"), Colour.VICTORY, _fame)


async def titles_on_profile(visit: Visit, person: User) -> str | None:
    if not (held := await held_by(visit.transaction, person.id)):
        return None
    worn = await worn_by(visit.app, visit.transaction, person.id)
    wearing = f"{bold(say(worn.name))} · " if worn else ""
    return f"🎖️ {wearing}{say_count('{count} title', '{count} titles', len(held))}"
