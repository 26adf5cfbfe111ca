"""Seasons as cards: an admin's page, and each one's table in the hall of fame."""

from functools import partial

from discord import ButtonStyle

from bot.core.admin import Admin, Setting, admin_action, back_to_settings
from bot.core.boards import HALL_OF_FAME, PLAYERS_A_PAGE, Honour, medal, page_among, show_board
from bot.core.naming import Names
from bot.core.panels import Panel
from bot.core.visits import Visit, panel_action
from bot.features.duels import seasons
from bot.features.duels.store import stored
from bot.store.members import listed_since
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import button
from bot.ui.markup import countdown, small
from bot.ui.paging import Page
from game.duels.ladder import Placing
from game.errors import Refusal

WHAT_ENDING_DOES = (
    "The top three who duelled in it get a title, its table goes to the hall of fame, and every "
    "rating moves halfway back to the start."
)


async def _summary(admin: Admin) -> str:
    season = await seasons.current(admin.transaction, admin.guild_id)
    if ends := await seasons.monthly_end(admin.transaction, admin.guild_id):
        return f"Season {season} ends **with the month**, {countdown(ends)}."
    return f"Season {season} ends **when you say**."


@admin_action("season-settings")
async def seasons_page(admin: Admin) -> Card:
    is_monthly = await seasons.monthly_end(admin.transaction, admin.guild_id)
    return admin.page(
        lines("## 🏆 Seasons", await _summary(admin), small(WHAT_ENDING_DOES)),
        row(
            button("Only when I say", set_monthly(False))
            if is_monthly
            else button("End it monthly", set_monthly(True), style=ButtonStyle.primary),
            button("End it now", ask_end()),
        ),
        row(back_to_settings()),
    )


@admin_action("monthly-seasons")
async def set_monthly(admin: Admin, is_monthly: bool) -> Card:
    await seasons.set_monthly(admin.transaction, admin.guild_id, is_monthly, admin.now)
    return await seasons_page.step(admin)


@admin_action("ask-end-season")
async def ask_end(admin: Admin) -> Card:
    transaction, guild_id = admin.transaction, admin.guild_id
    season, best = await seasons.current(transaction, guild_id), await _podium(admin)
    if not best:
        return await seasons_page.step(admin)
    rungs = await _rungs(Names(transaction, guild_id), best[:PLAYERS_A_PAGE])
    return admin.ask_again(
        lines(f"### End season {season}?", *rungs, f"{WHAT_ENDING_DOES} It cannot be undone."),
        "End the season",
        end(season, int(admin.now)),
        seasons_page(),
    )


@admin_action("end-season")
async def end(admin: Admin, season: int, asked: int) -> Card:
    if season != await seasons.current(admin.transaction, admin.guild_id):
        admin.done.append(f"Season {season} has already ended.")
    elif not admin.is_fresh(asked):
        return await ask_end.step(admin)
    elif await _podium(admin):
        await seasons.end(
            admin.transaction, admin.guild_id, listed_since(admin.now), admin.app.now()
        )
        admin.done.append(f"✅ Season {season} is in the hall of fame, under `/leaderboard`.")
    return await seasons_page.step(admin)


async def _podium(admin: Admin) -> list[Placing]:
    """Empty, with the reason told, if the season cannot end now."""
    if await stored.still_playing(admin.app, admin.transaction, admin.guild_id):
        admin.done.append("✋ A duel is still playing. Give it half a minute.")
        return []
    if not (
        best := await seasons.podium(admin.transaction, admin.guild_id, listed_since(admin.now))
    ):
        admin.done.append("✋ Nobody on the ladder has duelled this season, so it goes on.")
    return best


async def honours(panel: Panel, guild_id: int) -> list[Honour]:
    async def tell(season: int, names: Names) -> str:
        winners = await seasons.champions(panel.transaction, guild_id, season)
        return f"👑 {await names.listed(winners)} topped the ladder"

    rows = await panel.transaction.read(
        "SELECT number, ended FROM seasons WHERE guild_id = ?", guild_id
    )
    return [
        Honour(ended, f"Season {n}", partial(tell, n), button(f"Season {n}", season_table(n)))
        for n, ended in rows
    ]


@panel_action("season")
async def season_table(visit: Visit, season: int, page: int = 0) -> Card:
    transaction, guild_id = visit.transaction, visit.request.guild_id or 0
    ((players,),) = await transaction.read(
        "SELECT count(*) FROM season_places WHERE guild_id = ? AND season = ?", guild_id, season
    )
    if not players:
        raise Refusal("That season is not on record here.")
    index, count = page_among(players, page)
    placings = await seasons.table(
        transaction, guild_id, season, index * PLAYERS_A_PAGE, PLAYERS_A_PAGE
    )
    return card(
        Colour.VICTORY,
        *visit.status,
        lines(f"## 🏛️ Season {season}", *await _rungs(Names(transaction, guild_id), placings)),
        Page(placings, index, count).turner(partial(season_table, season)),
        row(button("Back", show_board(HALL_OF_FAME))),
    )


async def _rungs(names: Names, placings: list[Placing]) -> list[str]:
    return [f"{medal(e.place)} {await names.markup(e.player)} · {e.rating}" for e in placings]


SETTING = Setting(40, "🏆", "Seasons", _summary, seasons_page())
