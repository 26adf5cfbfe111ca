"""Each server's ratings, records and head-to-heads, kept as running totals."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import astuple, replace

from bot.store.transaction import Transaction
from game.duels.contest import FORGOTTEN, NO_NAME
from game.duels.ladder import STARTING_RATING, day_of, with_ratings
from game.duels.model import Duel
from game.language.speech import say

_STANDINGS = (
    "SELECT user_id, name, rating, wins, losses, draws,"
    " ratings.is_listed, in_season,"
    " 1 + (SELECT coalesce(sum(placed), 0) FROM rating_counts AS above"
    "   WHERE above.guild_id = ?1 AND above.rating > ratings.rating)"
    " FROM {} AS ratings LEFT JOIN members USING (guild_id, user_id)"
)


class WinsAndLosses(Struct, frozen=True):
    wins: int = 0
    losses: int = 0
    draws: int = 0

    def without(self, duel: Duel, player: int) -> "WinsAndLosses":
        if duel.winner is None:
            return replace(self, draws=self.draws - 1)
        if duel.winner.id == player:
            return replace(self, wins=self.wins - 1)
        return replace(self, losses=self.losses - 1)


class LadderPlace(Struct, frozen=True):
    user_id: int
    name: str
    rating: int
    record: WinsAndLosses
    place: int
    """Among those who have duelled in this season. Equal ratings share one."""
    is_listed: bool = True
    """If not, the place is the one that they would come back to."""
    in_season: bool = True
    """If not, they have no place."""


async def enter(transaction: Transaction, guild_id: int, duel: Duel) -> Duel:
    """Counts a fought duel, and returns it with any ratings."""
    players = [side.id for side in duel.sides]
    winner = duel.winner.id if duel.winner else None
    day, (low, high) = day_of(duel.since), sorted(players)
    ((first, second, today),) = await transaction.read(
        "SELECT coalesce((SELECT rating FROM ratings WHERE guild_id = ?1 AND user_id = ?2), ?4),"
        " coalesce((SELECT rating FROM ratings WHERE guild_id = ?1 AND user_id = ?3), ?4),"
        " coalesce((SELECT duels_that_day FROM pairs WHERE guild_id = ?1"
        "   AND low_id = min(?2, ?3) AND high_id = max(?2, ?3) AND day = ?5), 0)",
        *(guild_id, *players, STARTING_RATING, day),
    )
    if FORGOTTEN not in players:
        duel = with_ratings(duel, (first, second), today)
        await transaction.write(
            "INSERT INTO pairs VALUES (?1, ?2, ?3, ?4 IS ?2, ?4 IS ?3, ?4 IS NULL, ?5, ?6)"
            " ON CONFLICT (low_id, high_id, guild_id) DO UPDATE SET"
            " low_wins = low_wins + excluded.low_wins, high_wins = high_wins + excluded.high_wins,"
            " draws = draws + excluded.draws, day = ?5, duels_that_day = ?6",
            *(guild_id, low, high, winner, day, today + bool(duel.ratings)),
        )
    ratings = [after for _, after in duel.ratings] or (first, second)
    for player, rating in zip(players, ratings, strict=True):
        if player != FORGOTTEN:
            await transaction.write(
                "INSERT INTO ratings"
                " VALUES (?1, ?2, ?3, ?4 IS ?2, coalesce(?4 != ?2, 0), ?4 IS NULL, coalesce("
                "   (SELECT is_listed FROM members WHERE guild_id = ?1 AND user_id = ?2), 1), 1)"
                " ON CONFLICT (user_id, guild_id) DO UPDATE SET"
                " rating = ?3, in_season = 1, wins = wins + excluded.wins,"
                " losses = losses + excluded.losses, draws = draws + excluded.draws",
                *(guild_id, player, rating, winner),
            )
    return duel


async def standing(transaction: Transaction, guild_id: int, user_id: int) -> LadderPlace | None:
    source = "(SELECT * FROM ratings WHERE guild_id = ?1 AND user_id = ?2)"
    return next(iter(await _standings(transaction, source, guild_id, user_id)), None)


class SeenLadder(Struct, frozen=True):
    """A server's ladder without the fights that are still playing, though they are counted."""

    _transaction: Transaction
    _guild_id: int
    _playing: Sequence[Duel]
    _stored: dict[int, LadderPlace]
    """Of the players in those fights."""
    _earlier: dict[int, LadderPlace]
    """Of those of them who were on the ladder before."""

    async def sizes(self) -> tuple[int, int]:
        """How many are on it, and how many of those have a place in this season."""
        ((players, placed),) = await self._transaction.read(
            "SELECT coalesce(sum(players), 0), coalesce(sum(placed), 0) FROM rating_counts"
            " WHERE guild_id = ?",
            self._guild_id,
        )
        unseen = len(self._stored) - len(self._earlier)
        return players - unseen, placed - unseen

    async def page(self, skip: int, count: int) -> list[LadderPlace]:
        # The others start early enough for all those who are put back to land above the page.
        lead = min(skip, len(self._earlier))
        source = (
            "(SELECT * FROM ratings WHERE guild_id = ?1 AND is_listed = 1"
            f" AND user_id NOT IN ({', '.join(map(str, self._stored))})"
            " ORDER BY in_season DESC, rating DESC, user_id LIMIT ?2 OFFSET ?3)"
        )
        others = await _standings(
            self._transaction, source, self._guild_id, lead + count, skip - lead
        )
        ranked = sorted(
            (*others, *self._earlier.values()),
            key=lambda s: (not s.in_season, -s.rating, s.user_id),
        )
        return [self._placed(each) for each in ranked[lead : lead + count]]

    async def standing(self, user_id: int) -> LadderPlace | None:
        found = await standing(self._transaction, self._guild_id, user_id)
        if found and self._playing:
            found = await _without(self._transaction, self._guild_id, found, self._playing)
        return self._placed(found) if found else None

    async def head_to_head(self, player: int, rival: int) -> WinsAndLosses:
        """From the first player's side."""
        rows = await self._transaction.read(
            "SELECT low_wins, high_wins, draws FROM pairs"
            " WHERE guild_id = ? AND low_id = ? AND high_id = ?",
            *(self._guild_id, *sorted((player, rival))),
        )
        low, high, draws = rows[0] if rows else (0, 0, 0)
        record = (
            WinsAndLosses(low, high, draws) if player < rival else WinsAndLosses(high, low, draws)
        )
        for duel in self._playing:
            if {side.id for side in duel.sides} == {player, rival}:
                record = record.without(duel, player)
        return record

    def _placed(self, one: LadderPlace) -> LadderPlace:
        was, now = (
            sum(each.rating > one.rating for each in players.values())
            for players in (self._earlier, self._stored)
        )
        return replace(one, place=one.place + was - now)


async def as_seen(transaction: Transaction, guild_id: int, playing: Sequence[Duel]) -> SeenLadder:
    stored, earlier = {}, {}
    for player in {side.id for duel in playing for side in duel.sides}:
        if (now := await standing(transaction, guild_id, player)) is None or not now.is_listed:
            continue
        stored[player] = now
        if before := await _without(transaction, guild_id, now, playing):
            earlier[player] = before
    return SeenLadder(transaction, guild_id, playing, stored, earlier)


async def _without(
    transaction: Transaction, guild_id: int, now: LadderPlace, playing: Sequence[Duel]
) -> LadderPlace | None:
    """As it was before those fights, unless they were the player's first."""
    player, rating, record = now.user_id, now.rating, now.record
    for duel in playing:
        if player in (side.id for side in duel.sides):
            before, after = duel.ratings[duel.side_of(player)] if duel.ratings else (0, 0)
            rating, record = rating - after + before, record.without(duel, player)
    if record == WinsAndLosses():
        return None
    source = (
        "(SELECT ?1 guild_id, ?2 user_id, ?3 rating, ?4 wins, ?5 losses, ?6 draws,"
        " ?7 is_listed, ?8 in_season)"
    )
    values = player, rating, *astuple(record), now.is_listed, now.in_season
    (was,) = await _standings(transaction, source, guild_id, *values)
    return was


async def _standings(transaction: Transaction, source: str, *values: int) -> list[LadderPlace]:
    rows = await transaction.read(_STANDINGS.format(source), *values)
    return [
        LadderPlace(
            *(user_id, name or say(NO_NAME), rating, WinsAndLosses(*record), place),
            *(bool(is_listed), bool(in_season)),
        )
        for user_id, name, rating, *record, is_listed, in_season, place in rows
    ]


async def crown(transaction: Transaction, guild_id: int, leader: int) -> int:
    """Returns who was last known to lead, or 0."""
    statement = "SELECT coalesce(max(user_id), 0) FROM ladder_leaders WHERE guild_id = ?"
    ((before,),) = await transaction.read(statement, guild_id)
    if leader != before:
        statement = "INSERT OR REPLACE INTO ladder_leaders VALUES (?, ?)"
        await transaction.write(statement, guild_id, leader)
    return int(before)
