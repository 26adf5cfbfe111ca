"""The ladder, and a player's place on it."""

import math
from collections.abc import Mapping, Sequence

from bot.core.people import Person
from bot.core.visits import Visit, back, panel_action
from bot.features.duels import ladder, stored
from bot.features.duels.ladder import Record, SeenLadder, Standing
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.markup import bold, escape, small
from bot.ui.paging import Page
from game.errors import Refusal
from game.words import look_alike

PLAYERS_A_PAGE = 10
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@panel_action("ladder")
async def leaderboard(visit: Visit, page: int = 0) -> Card:
    guild_id, saves = visit.request.guild_id, visit.saves
    if guild_id is None:
        raise Refusal("Each server has a ladder of its own, and a DM has none.")
    seen = await _as_seen(visit, guild_id)
    players = await seen.size()
    count = max(1, math.ceil(players / PLAYERS_A_PAGE))
    index = page % count
    shown = Page(await seen.page(index * PLAYERS_A_PAGE, PLAYERS_A_PAGE), index, count)
    usernames = await stored.usernames(saves, [each.user_id for each in shown.items])
    own = await seen.standing(visit.player.id)
    return card(
        Colour.DUEL,
        *visit.news,
        lines("## 🏆 The ladder", *(_rung(each, shown.items, usernames) for each in shown.items)),
        shown.turner(leaderboard),
        rule(),
        f"You are **#{own.place}** of {players}, rated {own.rating}."
        if own
        else "You are not on it yet. One `/duel` will put you there.",
        row(back()),
    )


async def duel_record(visit: Visit, person: Person) -> str | None:
    """For a profile: the record in this server, and the viewer's own against this player."""
    guild_id, viewer = visit.request.guild_id, visit.player.id
    if guild_id is None:
        return None
    seen = await _as_seen(visit, guild_id)
    standing = await seen.standing(person.id)
    if standing is None:
        return "⚔️ No duels in this server yet."
    against = None
    if person.id != viewer:
        against = await seen.head_to_head(viewer, person.id)
    return lines(
        f"⚔️ Rated **{standing.rating}**, #{standing.place} in this server",
        small(_tally(standing.record)),
        small(f"You against {escape(standing.name)}: {_tally(against)}") if against else None,
    )


async def _as_seen(visit: Visit, guild_id: int) -> SeenLadder:
    playing = await stored.still_playing(visit.app, visit.saves, guild_id)
    return await ladder.as_seen(visit.saves, guild_id, playing)


def _rung(standing: Standing, page: Sequence[Standing], usernames: Mapping[int, str]) -> str:
    place = MEDALS.get(standing.place, f"`{standing.place}`")
    has_namesake = sum(look_alike(standing.name, each.name) for each in page) > 1
    username, who = usernames.get(standing.user_id), ""
    # A namesake may be on another page, so a username is left out only where it adds nothing.
    if username and (has_namesake or username.casefold() != standing.name.casefold()):
        who = f" · {escape('@' + username)}"
    elif has_namesake:
        who = f" · <@{standing.user_id}>"
    return lines(
        f"{place} {bold(standing.name)} · {standing.rating}", small(_tally(standing.record) + who)
    )


def _tally(record: Record) -> str:
    return f"{record.wins} won, {record.losses} lost, {record.draws} drawn"
