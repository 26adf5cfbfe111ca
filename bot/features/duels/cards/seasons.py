"""The ladder's seasons: an admin's pages, and each one's table in the hall of fame."""

from functools import partial

from discord import ButtonStyle

from bot.core.admin import Admin, Setting, back_to_settings
from bot.core.boards import (
    HALL_OF_FAME,
    PLAYERS_A_PAGE,
    medal,
    page_among,
    show_board,
)
from bot.core.naming import Names
from bot.core.visits import Visit
from bot.features.duels import controls
from bot.features.duels.store import seasons
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import button
from bot.ui.markup import countdown, small
from bot.ui.paging import Page
from game.duels.ladder import Placing
from game.errors import Refusal
from game.language.speech import say, to_say

WHAT_ENDING_DOES = to_say(
    "The top three who duelled in it get a title, its board goes to the hall of fame, and every "
    "rating moves halfway back to the start. Only `/duel` counts, and with none a season goes on."
)


async def _summary(admin: Admin) -> str:
    season = await seasons.current(admin.transaction, admin.guild_id)
    if ends := await seasons.monthly_end(admin.transaction, admin.guild_id):
        # Translators: the last place is such as "in 12 days".
        return say(
            "Season {number} ends **with the month**, {when}.", number=season, when=countdown(ends)
        )
    return say("Season {number} ends **when you say**.", number=season)


async def seasons_page(admin: Admin) -> Card:
    is_monthly = await seasons.monthly_end(admin.transaction, admin.guild_id)
    return admin.page(
        lines(f"## 🏆 {say('Seasons')}", await _summary(admin), small(say(WHAT_ENDING_DOES))),
        row(
            button(say("Only when I say"), controls.monthly_seasons(False))
            if is_monthly
            else button(
                say("End it monthly"), controls.monthly_seasons(True), style=ButtonStyle.primary
            ),
            button(say("End it now"), controls.ask_end_season()),
        ),
        row(back_to_settings()),
    )


async def ending_page(admin: Admin, best: list[Placing]) -> Card:
    season = await seasons.current(admin.transaction, admin.guild_id)
    rungs = await _placings(Names(admin.transaction, admin.guild_id), best[:PLAYERS_A_PAGE])
    return admin.ask_again(
        lines(
            "### " + say("End season {number}?", number=season),
            *rungs,
            f"{say(WHAT_ENDING_DOES)} {say('It cannot be undone.')}",
        ),
        say("End the season"),
        controls.end_season(season, int(admin.now)),
        controls.season_settings(),
    )


async def season_card(visit: Visit, season: int, page: int = 0) -> Card:
    transaction, guild_id = visit.transaction, visit.request.guild_id or 0
    if not (players := await seasons.size(transaction, guild_id, season)):
        raise Refusal(say("That season is not on record here."))
    index, count = page_among(players, page)
    placings = await seasons.table(
        transaction, guild_id, season, index * PLAYERS_A_PAGE, PLAYERS_A_PAGE
    )
    return card(
        Colour.VICTORY,
        *visit.status,
        lines(
            "## 🏛️ " + say("Season {number}", number=season),
            *await _placings(Names(transaction, guild_id), placings),
        ),
        Page(placings, index, count).turner(partial(controls.season, season)),
        row(button(say("Back"), show_board(HALL_OF_FAME))),
    )


async def _placings(names: Names, placings: list[Placing]) -> list[str]:
    return [f"{medal(e.place)} {await names.markup(e.player)} · {e.rating}" for e in placings]


SETTING = Setting(40, "🏆", to_say("Seasons"), _summary, controls.season_settings())
