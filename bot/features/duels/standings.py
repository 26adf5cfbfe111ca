"""The ladder, and a player's place on it."""

import math

from bot.core.people import Person
from bot.core.visits import Visit, back, panel_action
from bot.features.duels import ladder
from bot.features.duels.ladder import Record, Standing
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.markup import bold, escape, small
from bot.ui.paging import Page
from game.errors import Refusal

PLAYERS_A_PAGE = 10
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@panel_action("ladder")
async def leaderboard(visit: Visit, page: int = 0) -> Card:
    guild_id, saves = visit.request.guild_id, visit.saves
    if guild_id is None:
        raise Refusal("Each server has a ladder of its own, and a DM has none.")
    players = await ladder.size(saves, guild_id)
    count = max(1, math.ceil(players / PLAYERS_A_PAGE))
    index = page % count
    shown = Page(
        await ladder.page(saves, guild_id, index * PLAYERS_A_PAGE, PLAYERS_A_PAGE), index, count
    )
    own = await ladder.standing(saves, guild_id, visit.player.id)
    return card(
        Colour.DUEL,
        *visit.news,
        lines("## 🏆 The ladder", *map(_rung, shown.items)),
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
    standing = await ladder.standing(visit.saves, guild_id, person.id)
    if standing is None:
        return "⚔️ No duels in this server yet."
    against = None
    if person.id != viewer:
        against = await ladder.head_to_head(visit.saves, guild_id, viewer, person.id)
    return lines(
        f"⚔️ Rated **{standing.rating}**, #{standing.place} in this server",
        small(_tally(standing.record)),
        small(f"You against {escape(standing.name)}: {_tally(against)}") if against else None,
    )


def _rung(standing: Standing) -> str:
    place = MEDALS.get(standing.place, f"`{standing.place}`")
    return lines(
        f"{place} {bold(standing.name)} · {standing.rating}", small(_tally(standing.record))
    )


def _tally(record: Record) -> str:
    return f"{record.wins} won, {record.losses} lost, {record.draws} drawn"
