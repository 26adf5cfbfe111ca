"""Each server's ratings, records and head-to-heads, kept as running totals."""

from dataclasses import dataclass

from bot.store.sql import Sql
from game.duels.ladder import RATED_DUELS_A_DAY, STARTING_RATING, day_of, rated
from game.duels.model import FORGOTTEN, Duel

_STANDINGS = (
    "SELECT user_id, coalesce(name, 'somebody'), rating, wins, losses, draws,"
    " 1 + (SELECT coalesce(sum(players), 0) FROM rating_counts AS above"
    "   WHERE above.guild_id = ?1 AND above.rating > ratings.rating)"
    " FROM {} AS ratings LEFT JOIN members USING (guild_id, user_id)"
)


@dataclass(frozen=True)
class Record:
    wins: int = 0
    losses: int = 0
    draws: int = 0


@dataclass(frozen=True)
class Standing:
    user_id: int
    name: str
    rating: int
    record: Record
    place: int
    """Equal ratings share a place."""


class Ladder:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def enter(self, guild_id: int, duel: Duel) -> tuple[tuple[int, int], ...]:
        """Counts a fought duel. Returns each side's rating before and after, if it was rated."""
        players = [side.id for side in duel.sides]
        if FORGOTTEN in players:
            return ()
        winner = duel.winner.id if duel.winner else None
        low, high = sorted(players)
        await self._sql.write(
            "INSERT INTO pairs VALUES (?1, ?2, ?3, ?4 IS ?2, ?4 IS ?3, ?4 IS NULL, ?5, 1)"
            " ON CONFLICT (low_id, high_id, guild_id) DO UPDATE SET"
            " low_wins = low_wins + excluded.low_wins, high_wins = high_wins + excluded.high_wins,"
            " draws = draws + excluded.draws, duels_that_day = (day = ?5) * duels_that_day + 1,"
            " day = ?5",
            *(guild_id, low, high, winner, day_of(duel.since)),
        )
        ((today,),) = await self._sql.read(
            "SELECT duels_that_day FROM pairs WHERE guild_id = ? AND low_id = ? AND high_id = ?",
            *(guild_id, low, high),
        )
        known = dict(
            await self._sql.read(
                "SELECT user_id, rating FROM ratings WHERE guild_id = ? AND user_id IN (?, ?)",
                *(guild_id, low, high),
            )
        )
        first, second = (known.get(player, STARTING_RATING) for player in players)
        before = after = (first, second)
        if today <= RATED_DUELS_A_DAY:
            after = rated(before, None if winner is None else players.index(winner))
        for player, rating in zip(players, after, strict=True):
            await self._sql.write(
                "INSERT INTO ratings"
                " VALUES (?1, ?2, ?3, ?4 IS ?2, coalesce(?4 != ?2, 0), ?4 IS NULL)"
                " ON CONFLICT (user_id, guild_id) DO UPDATE SET"
                " rating = ?3, wins = wins + excluded.wins,"
                " losses = losses + excluded.losses, draws = draws + excluded.draws",
                *(guild_id, player, rating, winner),
            )
        return tuple(zip(before, after, strict=True)) if today <= RATED_DUELS_A_DAY else ()

    async def size(self, guild_id: int) -> int:
        ((players,),) = await self._sql.read(
            "SELECT coalesce(sum(players), 0) FROM rating_counts WHERE guild_id = ?", guild_id
        )
        return int(players)

    async def page(self, guild_id: int, skip: int, count: int) -> list[Standing]:
        return await self._standings(
            "(SELECT * FROM ratings WHERE guild_id = ?1 ORDER BY rating DESC, user_id"
            " LIMIT ?2 OFFSET ?3)",
            *(guild_id, count, skip),
        )

    async def standing(self, guild_id: int, user_id: int) -> Standing | None:
        source = "(SELECT * FROM ratings WHERE guild_id = ?1 AND user_id = ?2)"
        return next(iter(await self._standings(source, guild_id, user_id)), None)

    async def head_to_head(self, guild_id: int, player: int, rival: int) -> Record:
        """From the first player's side."""
        rows = await self._sql.read(
            "SELECT low_wins, high_wins, draws FROM pairs"
            " WHERE guild_id = ? AND low_id = ? AND high_id = ?",
            *(guild_id, *sorted((player, rival))),
        )
        low, high, draws = rows[0] if rows else (0, 0, 0)
        return Record(low, high, draws) if player < rival else Record(high, low, draws)

    async def _standings(self, source: str, *values: int) -> list[Standing]:
        rows = await self._sql.read(_STANDINGS.format(source), *values)
        standings = (
            Standing(user_id, name, rating, Record(*record), place)
            for user_id, name, rating, *record, place in rows
        )
        return sorted(standings, key=lambda standing: (standing.place, standing.user_id))
