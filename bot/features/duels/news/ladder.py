"""The ladder and its seasons on the boards, on a profile, in the paper and in the hall of fame."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.core.boards import (
    PLAYERS_A_PAGE,
    Board,
    BoardPage,
    Honour,
    medal,
    page_among,
)
from bot.core.naming import Names
from bot.core.panels import Panel
from bot.core.people import User
from bot.core.reporting import Edition, Happening, Item, Items, Weight, reporter
from bot.core.titles import Title
from bot.core.visits import Visit
from bot.features.duels import controls
from bot.features.duels.store import duels, seasons
from bot.features.duels.store.ladder import LadderPlace, WinsAndLosses
from bot.store import members
from bot.ui.cards import Colour, lines
from bot.ui.controls import button
from bot.ui.markup import bold, countdown, escape, small
from bot.ui.paging import Page
from game.words import look_alike

UNPLACED = "yet to duel this season"
SEASON_TITLES = {
    1: Title(251, "Top of the Heap", "End a season at the top of a server's duel board"),
    2: Title(252, "So Very Nearly", "End a season second on a server's duel board"),
    3: Title(253, "Also Present", "End a season third on a server's duel board"),
}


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
        lines("## 🏆 The duel board", small(when) if season > 1 or ends else None),
        Page([_rung(each, shown, usernames) for each in shown], index, count),
        standing,
    )


BOARD = Board(
    controls.LADDER_BOARD,
    "Duels",
    Colour.DUEL,
    _read,
    "You are not on it yet. One `/duel` will put you there.",
)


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
        + (place if standing.is_listed else "off the board for now"),
        small(_tally(standing.record)),
        small(f"You against {escape(standing.name)}: {_tally(against)}") if against else None,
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


@reporter("ladder-leader")
async def leaders(edition: Edition, filed: Sequence[Happening]) -> Items:
    if not filed:
        return
    name = edition.names.markup
    leader, deposed = await name(filed[-1].player), filed[-1].rival
    told = f"🪜 {leader} is top of the duel board"
    if deposed:
        told = f"🪜 {leader} has taken the top of the duel board from {await name(deposed)}"
    aside = edition.one_of("reports a draught", "has asked for a cushion", "is not looking down")
    yield Item(Weight.BIG, f"{told}, and {aside}.", "New name on top", "step_stool")


@reporter("season")
async def season_ends(edition: Edition, filed: Sequence[Happening]) -> Items:
    for season in (each.subject for each in filed[-1:]):
        winners = await seasons.champions(edition.transaction, edition.guild_id, season)
        names = await edition.names.listed(winners)
        yield Item(
            Weight.HUGE + 5,
            f"👑 Season {season} of `/duel` is over, and {names} ended it on top. Ratings have "
            "been let halfway down, like tyres.",
            "Season runs out",
            "pennant",
        )


async def honours(panel: Panel, guild_id: int) -> list[Honour]:
    async def tell(season: int, names: Names) -> str:
        winners = await seasons.champions(panel.transaction, guild_id, season)
        return f"👑 {await names.listed(winners)} topped the duel board"

    return [
        Honour(ended, f"Season {n}", partial(tell, n), button(f"Season {n}", controls.season(n, 0)))
        for n, ended in await seasons.ended(panel.transaction, guild_id)
    ]
