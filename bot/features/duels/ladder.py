"""Each server's ratings, records and head-to-heads, kept as running totals."""

from dataclasses import dataclass

from bot.store.transaction import Transaction
from game.duels.ladder import STARTING_RATING, day_of, with_ratings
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


async def enter(saves: Transaction, guild_id: int, duel: Duel) -> Duel:
    """Counts a fought duel, and returns it with any ratings."""
    players = [side.id for side in duel.sides]
    if FORGOTTEN in players:
        return duel
    winner = duel.winner.id if duel.winner else None
    day, (low, high) = day_of(duel.since), sorted(players)
    ((first, second, today),) = await saves.read(
        "SELECT coalesce((SELECT rating FROM ratings WHERE guild_id = ?1 AND user_id = ?2), ?4),"
        " coalesce((SELECT rating FROM ratings WHERE guild_id = ?1 AND user_id = ?3), ?4),"
        " coalesce((SELECT duels_that_day FROM pairs WHERE guild_id = ?1"
        "   AND low_id = min(?2, ?3) AND high_id = max(?2, ?3) AND day = ?5), 0)",
        *(guild_id, *players, STARTING_RATING, day),
    )
    duel = with_ratings(duel, (first, second), today)
    await saves.write(
        "INSERT INTO pairs VALUES (?1, ?2, ?3, ?4 IS ?2, ?4 IS ?3, ?4 IS NULL, ?5, ?6)"
        " ON CONFLICT (low_id, high_id, guild_id) DO UPDATE SET"
        " low_wins = low_wins + excluded.low_wins, high_wins = high_wins + excluded.high_wins,"
        " draws = draws + excluded.draws, day = ?5, duels_that_day = ?6",
        *(guild_id, low, high, winner, day, today + 1),
    )
    ratings = [after for _, after in duel.ratings] or (first, second)
    for player, rating in zip(players, ratings, strict=True):
        await saves.write(
            "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4 IS ?2, coalesce(?4 != ?2, 0), ?4 IS NULL)"
            " ON CONFLICT (user_id, guild_id) DO UPDATE SET"
            " rating = ?3, wins = wins + excluded.wins,"
            " losses = losses + excluded.losses, draws = draws + excluded.draws",
            *(guild_id, player, rating, winner),
        )
    return duel


async def size(saves: Transaction, guild_id: int) -> int:
    ((players,),) = await saves.read(
        "SELECT coalesce(sum(players), 0) FROM rating_counts WHERE guild_id = ?", guild_id
    )
    return int(players)


async def page(saves: Transaction, guild_id: int, skip: int, count: int) -> list[Standing]:
    source = (
        "(SELECT * FROM ratings WHERE guild_id = ?1 ORDER BY rating DESC, user_id"
        " LIMIT ?2 OFFSET ?3)"
    )
    return await _standings(saves, source, guild_id, count, skip)


async def standing(saves: Transaction, guild_id: int, user_id: int) -> Standing | None:
    source = "(SELECT * FROM ratings WHERE guild_id = ?1 AND user_id = ?2)"
    return next(iter(await _standings(saves, source, guild_id, user_id)), None)


async def head_to_head(saves: Transaction, guild_id: int, player: int, rival: int) -> Record:
    """From the first player's side."""
    rows = await saves.read(
        "SELECT low_wins, high_wins, draws FROM pairs"
        " WHERE guild_id = ? AND low_id = ? AND high_id = ?",
        *(guild_id, *sorted((player, rival))),
    )
    low, high, draws = rows[0] if rows else (0, 0, 0)
    return Record(low, high, draws) if player < rival else Record(high, low, draws)


async def _standings(saves: Transaction, source: str, *values: int) -> list[Standing]:
    rows = await saves.read(_STANDINGS.format(source), *values)
    standings = (
        Standing(user_id, name, rating, Record(*record), place)
        for user_id, name, rating, *record, place in rows
    )
    return sorted(standings, key=lambda each: (each.place, each.user_id))
