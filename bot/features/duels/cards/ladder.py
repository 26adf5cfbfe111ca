"""The ladder, a player's place on it, and its seasons: an admin's page, and each one's table."""

from collections.abc import Mapping, Sequence
from functools import partial

from discord import ButtonStyle

from bot.core.admin import Admin, Setting, back_to_settings
from bot.core.boards import (
    HALL_OF_FAME,
    PLAYERS_A_PAGE,
    Board,
    BoardPage,
    medal,
    page_among,
    show_board,
)
from bot.core.naming import Names
from bot.core.panels import Panel
from bot.core.people import User
from bot.core.visits import Visit
from bot.features.duels import controls
from bot.features.duels.store import duels, seasons
from bot.features.duels.store.ladder import LadderPlace, WinsAndLosses
from bot.store import members
from bot.ui.cards import Card, Colour, card, lines, row
from bot.ui.controls import button
from bot.ui.markup import bold, countdown, escape, small
from bot.ui.paging import Page
from game.duels.ladder import Placing
from game.errors import Refusal
from game.words import look_alike

WHAT_ENDING_DOES = (
    "The top three who duelled in it get a title, its table goes to the hall of fame, and every "
    "rating moves halfway back to the start."
)
UNPLACED = "yet to duel this season"


async def _read(panel: Panel, guild_id: int, page: int) -> BoardPage:
    seen, transaction = (
        await duels.ladder_as_seen(panel.app, panel.transaction, guild_id),
        panel.transaction,
    )
    players, placed = await seen.sizes()
    index, count = page_among(players, page)
    shown = await seen.page(index * PLAYERS_A_PAGE, PLAYERS_A_PAGE)
    usernames = await duels.usernames(transaction, [each.user_id for each in shown])
    own = await seen.standing(panel.player.id)
    season, ends = (
        await seasons.current(transaction, guild_id),
        await seasons.monthly_end(transaction, guild_id),
    )
    when = f"Season {season}" + (f", which ends {countdown(ends)}" if ends else "")
    standing = None
    if own and own.is_listed and own.in_season:
        standing = f"You are **#{own.place}** of {placed}, rated {own.rating}."
    elif own and own.is_listed:
        standing = f"You are rated {own.rating}. Duel to have a place in this season."
    return BoardPage(
        lines("## 🏆 The ladder", small(when) if season > 1 or ends else None),
        Page([_rung(each, shown, usernames) for each in shown], index, count),
        standing,
    )


BOARD = Board(
    1, "Duels", Colour.DUEL, _read, "You are not on it yet. One `/duel` will put you there."
)


def _rung(standing: LadderPlace, page: Sequence[LadderPlace], usernames: Mapping[int, str]) -> str:
    has_namesake = sum(look_alike(standing.name, each.name) for each in page) > 1
    username, who = usernames.get(standing.user_id), ""
    # A namesake may be on another page, so a username is left out only where it adds nothing.
    if username and (has_namesake or username.casefold() != standing.name.casefold()):
        who = f" · {escape('@' + username)}"
    elif has_namesake:
        who = f" · <@{standing.user_id}>"
    rated = f"{bold(standing.name)} · {standing.rating}"
    if not standing.in_season:
        return lines(f"💤 {rated}", small(UNPLACED.capitalize() + who))
    return lines(f"{medal(standing.place)} {rated}", small(_tally(standing.record) + who))


def _tally(record: WinsAndLosses) -> str:
    return f"{record.wins} won, {record.losses} lost, {record.draws} drawn"


async def duel_record(visit: Visit, person: User) -> str | None:
    """For a profile: the record in this server, and the viewer's own against this player."""
    guild_id, viewer = visit.request.guild_id, visit.player.id
    if guild_id is None:
        return None
    await members.unlist_the_absent(visit.transaction, guild_id, visit.request.arrived)
    seen = await duels.ladder_as_seen(visit.app, visit.transaction, guild_id)
    standing = await seen.standing(person.id)
    if standing is None:
        return "⚔️ No duels in this server yet."
    against = None
    if person.id != viewer:
        against = await seen.head_to_head(viewer, person.id)
    place = f"#{standing.place} in this server" if standing.in_season else UNPLACED
    return lines(
        f"⚔️ Rated **{standing.rating}**, "
        + (place if standing.is_listed else "off the ladder for now"),
        small(_tally(standing.record)),
        small(f"You against {escape(standing.name)}: {_tally(against)}") if against else None,
    )


async def _summary(admin: Admin) -> str:
    season = await seasons.current(admin.transaction, admin.guild_id)
    if ends := await seasons.monthly_end(admin.transaction, admin.guild_id):
        return f"Season {season} ends **with the month**, {countdown(ends)}."
    return f"Season {season} ends **when you say**."


async def seasons_page(admin: Admin) -> Card:
    is_monthly = await seasons.monthly_end(admin.transaction, admin.guild_id)
    return admin.page(
        lines("## 🏆 Seasons", await _summary(admin), small(WHAT_ENDING_DOES)),
        row(
            button("Only when I say", controls.monthly_seasons(False))
            if is_monthly
            else button(
                "End it monthly", controls.monthly_seasons(True), style=ButtonStyle.primary
            ),
            button("End it now", controls.ask_end_season()),
        ),
        row(back_to_settings()),
    )


async def ending_page(admin: Admin, best: list[Placing]) -> Card:
    season = await seasons.current(admin.transaction, admin.guild_id)
    rungs = await _placings(Names(admin.transaction, admin.guild_id), best[:PLAYERS_A_PAGE])
    return admin.ask_again(
        lines(f"### End season {season}?", *rungs, f"{WHAT_ENDING_DOES} It cannot be undone."),
        "End the season",
        controls.end_season(season, int(admin.now)),
        controls.season_settings(),
    )


async def season_card(visit: Visit, season: int, page: int = 0) -> Card:
    transaction, guild_id = visit.transaction, visit.request.guild_id or 0
    if not (players := await seasons.size(transaction, guild_id, season)):
        raise Refusal("That season is not on record here.")
    index, count = page_among(players, page)
    placings = await seasons.table(
        transaction, guild_id, season, index * PLAYERS_A_PAGE, PLAYERS_A_PAGE
    )
    return card(
        Colour.VICTORY,
        *visit.status,
        lines(f"## 🏛️ Season {season}", *await _placings(Names(transaction, guild_id), placings)),
        Page(placings, index, count).turner(partial(controls.season, season)),
        row(button("Back", show_board(HALL_OF_FAME))),
    )


async def _placings(names: Names, placings: list[Placing]) -> list[str]:
    return [f"{medal(e.place)} {await names.markup(e.player)} · {e.rating}" for e in placings]


SETTING = Setting(40, "🏆", "Seasons", _summary, controls.season_settings())
