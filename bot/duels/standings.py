"""The ladder, and a player's place on it."""

import math

from bot.exploring import buttons
from bot.exploring.notices import above
from bot.exploring.visit import Visit
from bot.store.ladder import Record, Standing
from bot.ui.acts import Act
from bot.ui.cards import Card, Colour, card, lines, row, rule
from bot.ui.markup import bold, escape, small
from bot.ui.paging import Page
from bot.ui.request import Person
from game.errors import Refusal

PLAYERS_A_PAGE = 10
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


async def leaderboard(visit: Visit, index: int = 0) -> Card:
    guild_id, ladder = visit.request.interaction.guild_id, visit.saves.ladder
    if guild_id is None:
        raise Refusal("Each server has a ladder of its own, and a DM has none.")
    players = await ladder.size(guild_id)
    count = max(1, math.ceil(players / PLAYERS_A_PAGE))
    index %= count
    page = Page(await ladder.page(guild_id, index * PLAYERS_A_PAGE, PLAYERS_A_PAGE), index, count)
    own = await ladder.standing(guild_id, visit.request.user.id)
    return card(
        Colour.DUEL,
        *above(visit.notices),
        lines("## 🏆 The ladder", *map(_rung, page.items)),
        page.turner(Act.LADDER),
        rule(),
        f"You are **#{own.place}** of {players}, rated {own.rating}."
        if own
        else "You are not on it yet. One `/duel` will put you there.",
        row(buttons.back()),
    )


async def duel_record(visit: Visit, person: Person) -> str | None:
    """For a profile: the record in this server, and the viewer's own against this player."""
    guild_id, viewer = visit.request.interaction.guild_id, visit.request.user.id
    if guild_id is None:
        return None
    standing = await visit.saves.ladder.standing(guild_id, person.id)
    if standing is None:
        return "⚔️ No duels in this server yet."
    against = None
    if person.id != viewer:
        against = await visit.saves.ladder.head_to_head(guild_id, viewer, person.id)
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
