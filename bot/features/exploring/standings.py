"""A server's best explorers. Scores are worked out when it is read, so a move pays nothing."""

from bot.core.boards import PLAYERS_A_PAGE, Board, BoardPage, medal, page_among
from bot.core.naming import Names
from bot.core.panels import Panel
from bot.store import explorers
from bot.ui.cards import Colour
from bot.ui.paging import Page
from game.exploring.arrival import arrive
from game.exploring.explorer import Explorer
from game.exploring.progress import progress
from game.exploring.scene import Scene
from game.words import counted

MOST_SCORED_AT_ONCE = 50
MOST_LOOKED_OVER = 1000
"""Of those who played last."""

_RANKED = "FROM members WHERE guild_id = ?1 AND is_listed AND score"
_PLACE = f"1 + (SELECT count(*) {_RANKED} AND score > own.score)"


async def _read(panel: Panel, guild_id: int, page: int) -> BoardPage:
    transaction, player = panel.transaction, panel.player.id
    await _rescore(panel, guild_id)
    ((players,),) = await transaction.read(f"SELECT count(*) {_RANKED}", guild_id)
    index, count = page_among(players, page)
    rows = await transaction.read(
        f"SELECT user_id, score, {_PLACE} FROM (SELECT user_id, score {_RANKED}"
        " ORDER BY score DESC, user_id LIMIT ?2 OFFSET ?3) AS own",
        *(guild_id, PLAYERS_A_PAGE, index * PLAYERS_A_PAGE),
    )
    own = await transaction.read(
        f"SELECT score, {_PLACE} FROM (SELECT score {_RANKED} AND user_id = ?2) AS own",
        *(guild_id, player),
    )
    names, world = Names(transaction, guild_id), panel.app.world
    best = progress(Scene(world, Explorer())).best_score
    rungs = [
        f"{medal(place)} {await names.markup(who)} · {score:,}" + " 🌟" * (score >= best)
        for who, score, place in rows
    ]
    return BoardPage(
        f"## 🧭 Explorers\n-# Points in the adventure, out of {best:,}",
        Page(rungs, index, count),
        next(
            (f"You are **#{at}** of {players:,}, with {counted(n, 'point')}." for n, at in own),
            None,
        ),
    )


async def _rescore(panel: Panel, guild_id: int) -> None:
    transaction, world = panel.transaction, panel.app.world
    for player, mark in await transaction.read(
        "SELECT user_id, ?2 || ' ' || coalesce(checksum, arrived) AS mark FROM ("
        "   SELECT user_id, scored FROM members WHERE guild_id = ?1 AND is_listed = 1"
        "   ORDER BY played DESC LIMIT ?3"
        ") JOIN explorers USING (user_id) WHERE scored IS NOT mark"
        " ORDER BY user_id != ?5 LIMIT ?4",
        *(guild_id, world.edition, MOST_LOOKED_OVER, MOST_SCORED_AT_ONCE, panel.player.id),
    ):
        saved = await explorers.peek(transaction, player)
        score = progress(arrive(world, saved).scene).score if saved else None
        await transaction.write(
            "UPDATE members SET score = ?, scored = ? WHERE guild_id = ? AND user_id = ?",
            *(score, mark, guild_id, player),
        )


BOARD = Board(2, "Exploring", Colour.LAMP, _read, "Find a room or two, and you will be on it.")
