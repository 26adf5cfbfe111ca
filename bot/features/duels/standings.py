"""The ladder, and a player's place on it."""

from collections.abc import Mapping, Sequence

from bot.core.boards import PLAYERS_A_PAGE, Board, BoardPage, medal, page_among
from bot.core.panels import Panel
from bot.core.people import User
from bot.core.visits import Visit
from bot.features.duels import seasons
from bot.features.duels.store import ladder, stored
from bot.features.duels.store.ladder import Record, SeenLadder, Standing
from bot.store import members
from bot.ui.cards import Colour, lines
from bot.ui.markup import bold, countdown, escape, small
from bot.ui.paging import Page
from game.words import look_alike

UNPLACED = "yet to duel this season"


async def _read(panel: Panel, guild_id: int, page: int) -> BoardPage:
    seen, transaction = await _as_seen(panel, guild_id), panel.transaction
    players, placed = await seen.sizes()
    index, count = page_among(players, page)
    shown = await seen.page(index * PLAYERS_A_PAGE, PLAYERS_A_PAGE)
    usernames = await stored.usernames(transaction, [each.user_id for each in shown])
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


async def duel_record(visit: Visit, person: User) -> str | None:
    """For a profile: the record in this server, and the viewer's own against this player."""
    guild_id, viewer = visit.request.guild_id, visit.player.id
    if guild_id is None:
        return None
    await members.unlist_the_absent(visit.transaction, guild_id, visit.request.arrived)
    seen = await _as_seen(visit, guild_id)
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


async def _as_seen(panel: Panel, guild_id: int) -> SeenLadder:
    playing = await stored.still_playing(panel.app, panel.transaction, guild_id)
    return await ladder.as_seen(panel.transaction, guild_id, playing)


def _rung(standing: Standing, page: Sequence[Standing], usernames: Mapping[int, str]) -> str:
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


def _tally(record: Record) -> str:
    return f"{record.wins} won, {record.losses} lost, {record.draws} drawn"
