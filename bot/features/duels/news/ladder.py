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
from game.language.speech import say, say_count, to_say
from game.words import look_alike

SEASON_TITLES = {
    1: Title(
        251,
        # Translators: this and the next two are titles for a player of any gender.
        to_say("Top of the Heap"),
        to_say("End a season at the top of a server's duel board"),
    ),
    2: Title(252, to_say("So Very Nearly"), to_say("End a season second on a server's duel board")),
    3: Title(253, to_say("Also Present"), to_say("End a season third on a server's duel board")),
}
_ON_TOP = (
    to_say("{leader} is top of the duel board, and reports a draught."),
    to_say("{leader} is top of the duel board, and has asked for a cushion."),
    to_say("{leader} is top of the duel board, and is not looking down."),
)
_TAKEN_THE_TOP = (
    to_say("{leader} has taken the top of the duel board from {rival}, and reports a draught."),
    to_say(
        "{leader} has taken the top of the duel board from {rival}, and has asked for a cushion."
    ),
    to_say("{leader} has taken the top of the duel board from {rival}, and is not looking down."),
)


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
    when = say("Season {number}", number=season)
    if ends:
        # Translators: the last place is such as "in 12 days".
        when = say("Season {number}, which ends {when}", number=season, when=countdown(ends))
    standing = None
    if own and own.is_listed and own.in_season:
        standing = say(
            "You are **#{place}** of {total}, rated {rating}.",
            place=own.place,
            total=placed,
            rating=own.rating,
        )
    elif own and own.is_listed:
        standing = say(
            "You are rated {rating}. Duel to have a place in this season.", rating=own.rating
        )
    return BoardPage(
        lines(f"## 🏆 {say('The duel board')}", small(when) if season > 1 or ends else None),
        Page([_rung(each, shown, usernames) for each in shown], index, count),
        standing,
    )


BOARD = Board(
    controls.LADDER_BOARD,
    to_say("Duels"),
    Colour.DUEL,
    _read,
    to_say("You are not on it yet. One `/duel` will put you there."),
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
        return f"⚔️ {say('No duels in this server yet.')}"
    against = None
    if person.id != viewer:
        against = await seen.head_to_head(viewer, person.id)
    if not standing.is_listed:
        rated = to_say("Rated **{rating}**, off the board for now")
    elif standing.in_season:
        rated = to_say("Rated **{rating}**, #{place} in this server")
    else:
        rated = to_say("Rated **{rating}**, yet to duel this season")
    rival = escape(standing.name)
    return lines(
        f"⚔️ {say(rated, rating=standing.rating, place=standing.place)}",
        small(_tally(standing.record)),
        small(say("You against {rival}: {tally}", rival=rival, tally=_tally(against)))
        if against
        else None,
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
        return lines(f"💤 {rated}", small(say("Yet to duel this season") + who))
    return lines(f"{medal(standing.place)} {rated}", small(_tally(standing.record) + who))


def _tally(record: WinsAndLosses) -> str:
    # Translators: each is any number of duels, so choose a wording that needs no plural.
    return say(
        "{wins} won, {losses} lost, {draws} drawn",
        wins=record.wins,
        losses=record.losses,
        draws=record.draws,
    )


@reporter("ladder-leader")
async def leaders(edition: Edition, filed: Sequence[Happening]) -> Items:
    if not filed:
        return
    name = edition.names.markup
    leader, deposed = await name(filed[-1].player), filed[-1].rival
    if deposed:
        told = say(edition.one_of(*_TAKEN_THE_TOP), leader=leader, rival=await name(deposed))
    else:
        told = say(edition.one_of(*_ON_TOP), leader=leader)
    # Translators: a front page's banner, of two to four words.
    yield Item(Weight.BIG, f"🪜 {told}", say("New name on top"), "step_stool")


@reporter("season")
async def season_ends(edition: Edition, filed: Sequence[Happening]) -> Items:
    for season in (each.subject for each in filed[-1:]):
        winners = await seasons.champions(edition.transaction, edition.guild_id, season)
        names = await edition.names.listed(winners)
        # Translators: the plural is for several winners.
        told = say_count(
            "Season {number} of `/duel` is over, and {winners} ended it on top.",
            "Season {number} of `/duel` is over, and {winners} ended it on top.",
            len(winners),
            number=season,
            winners=names,
        )
        aside = say("Ratings have been let halfway down, like tyres.")
        # Translators: a front page's banner, of two to four words.
        yield Item(Weight.HUGE + 5, f"👑 {told} {aside}", say("Season runs out"), "pennant")


async def honours(panel: Panel, guild_id: int) -> list[Honour]:
    async def tell(season: int, names: Names) -> str:
        winners = await seasons.champions(panel.transaction, guild_id, season)
        # Translators: the plural is for several winners.
        return "👑 " + say_count(
            "{winners} topped the duel board",
            "{winners} topped the duel board",
            len(winners),
            winners=await names.listed(winners),
        )

    def honour(season: int, ended: float) -> Honour:
        name = say("Season {number}", number=season)
        return Honour(ended, name, partial(tell, season), button(name, controls.season(season, 0)))

    return [honour(*each) for each in await seasons.ended(panel.transaction, guild_id)]
