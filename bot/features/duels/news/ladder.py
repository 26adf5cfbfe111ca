"""The ladder and its seasons in the paper and the hall of fame, and their titles."""

from collections.abc import Sequence
from functools import partial

from bot.core.boards import Honour
from bot.core.naming import Names
from bot.core.panels import Panel
from bot.core.reporting import Edition, Happening, Item, Items, Weight, reporter
from bot.core.titles import Title
from bot.features.duels import controls
from bot.features.duels.store import seasons
from bot.ui.controls import button

SEASON_TITLES = {
    1: Title(251, "Top of the Heap", "End a season at the top of a server's ladder"),
    2: Title(252, "So Very Nearly", "End a season second on a server's ladder"),
    3: Title(253, "Also Present", "End a season third on a server's ladder"),
}


@reporter("ladder-leader")
async def leaders(edition: Edition, filed: Sequence[Happening]) -> Items:
    if not filed:
        return
    name = edition.names.markup
    leader, deposed = await name(filed[-1].player), filed[-1].rival
    told = f"🪜 {leader} is top of the ladder"
    if deposed:
        told = f"🪜 {leader} has taken the top of the ladder from {await name(deposed)}"
    aside = edition.one_of("reports a draught", "has asked for a cushion", "is not looking down")
    yield Item(Weight.BIG, f"{told}, and {aside}.", "Ladder climbed", "step_stool")


@reporter("season")
async def season_ends(edition: Edition, filed: Sequence[Happening]) -> Items:
    for season in (each.subject for each in filed[-1:]):
        winners = await seasons.champions(edition.transaction, edition.guild_id, season)
        names = await edition.names.listed(winners)
        yield Item(
            Weight.HUGE + 5,
            f"👑 Season {season} is over, and {names} ended it on top. Ratings have been let "
            "halfway down, like tyres.",
            "Season runs out",
            "pennant",
        )


async def honours(panel: Panel, guild_id: int) -> list[Honour]:
    async def tell(season: int, names: Names) -> str:
        winners = await seasons.champions(panel.transaction, guild_id, season)
        return f"👑 {await names.listed(winners)} topped the ladder"

    return [
        Honour(ended, f"Season {n}", partial(tell, n), button(f"Season {n}", controls.season(n, 0)))
        for n, ended in await seasons.ended(panel.transaction, guild_id)
    ]
