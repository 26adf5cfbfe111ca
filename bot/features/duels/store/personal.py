"""A player's duels and ratings: a copy of them, or the end of them."""

import math
from collections.abc import AsyncIterator
from dataclasses import asdict

from msgspec.structs import replace

from bot.core.personal import PersonalData, own_rows
from bot.features.duels.store import duels
from bot.features.duels.store.duels import DUELS, StoredDuel
from bot.store import damaged_rows, jobs
from bot.store.database import Store
from bot.store.deletions import fingerprint
from bot.store.transaction import DueJob, Quick, Transaction
from game.duels import challenging
from game.duels.contest import FORGOTTEN, PRACTICE_KNIGHT
from game.duels.entrants import forget_player

RESTING_JOB = "end-duel-rests"
DUELS_AT_ONCE = 50
REWRITES_AT_ONCE = 10
PRACTICES_AT_ONCE = 250
_THEIRS = "challenger_id = ?1 OR opponent_id = ?1"


async def require_rested(transaction: Transaction, player: int, now: float) -> None:
    """Otherwise deleting would be a way round the limits on flooding and on rated duels."""
    statement = Quick("SELECT until FROM duel_rests WHERE fingerprint = ?")
    for (until,) in await transaction.read(statement, fingerprint(player)):
        challenging.check_rested(until, now)


async def end_rests(transaction: Transaction, until: int) -> None:
    await transaction.write("DELETE FROM duel_rests WHERE until <= ?", until)


async def _export_duels(store: Store, player: int) -> AsyncIterator[object]:
    async with store.transaction() as transaction:
        rows = await transaction.read(f"SELECT id FROM duels WHERE {_THEIRS}", player)
    ids = sorted(duel_id for (duel_id,) in rows)
    for at in range(0, len(ids), DUELS_AT_ONCE):
        piece = ids[at : at + DUELS_AT_ONCE]
        async with store.transaction() as transaction:
            found = await duels.select(
                transaction, f"id IN ({', '.join('?' * len(piece))}) ORDER BY id", *piece
            )
        for each in found:
            if player in (side.id for side in each.duel.sides):
                yield _summary(each, player)
        for _ in range(len(piece) - len(found)):
            yield {"damaged": True}


def _summary(record: StoredDuel, player: int) -> dict[str, object]:
    duel, side = record.duel, record.duel.side_of(player)
    plan = duel.sides[side].picks.plan
    return {
        "guild_id": record.guild_id,
        "channel_id": record.channel_id,
        "mode": duel.mode,
        "stage": duel.stage,
        "time": duel.since,
        "name": duel.sides[side].name,
        "username": duel.sides[side].username,
        "title": duel.sides[side].title,
        "plan": " ".join(plan.paces) if plan else None,
        "you": asdict(duel.sides[side].creature),
        "opponent": duel.sides[1 - side].name,
        "won": duel.winner.id == player if duel.winner else None,
    }


async def _erase_duels(transaction: Transaction, player: int, asked: float) -> bool:
    """Opponents keep their duels, against somebody with no name."""
    practices = "SELECT id FROM duels WHERE challenger_id = ?1 AND opponent_id = ?2 LIMIT ?3"
    if await transaction.read(practices, player, PRACTICE_KNIGHT, 1):
        for table in ("live_messages", "duels"):
            await transaction.write(
                f"DELETE FROM {table} WHERE id IN ({practices})",
                *(player, PRACTICE_KNIGHT, PRACTICES_AT_ONCE),
            )
        return True
    rows = await transaction.read(
        f"SELECT id FROM duels WHERE {_THEIRS} LIMIT ?2", player, REWRITES_AT_ONCE
    )
    for (duel_id,) in rows:
        found = await duels.find(transaction, duel_id)
        if found and player in (side.id for side in found.duel.sides):
            await found.rewrite(forget_player(found.duel, player, asked), asked)
        else:
            await damaged_rows.set_aside(transaction, DUELS, duel_id, asked)
    if rows:
        until = challenging.rest_after_forgetting(asked)
        await transaction.write(
            "INSERT OR REPLACE INTO duel_rests VALUES (?, ?)", fingerprint(player), until
        )
        await jobs.schedule(transaction, DueJob(RESTING_JOB, math.ceil(until), asked, until))
    return bool(rows)


async def _export_pairs(store: Store, player: int) -> AsyncIterator[object]:
    async with store.transaction() as transaction:
        rows = await transaction.read(
            "SELECT guild_id, low_wins, high_wins, draws FROM pairs WHERE low_id = ?1 UNION ALL"
            " SELECT guild_id, high_wins, low_wins, draws FROM pairs WHERE high_id = ?1",
            player,
        )
    for row in rows:
        yield dict(zip(("guild_id", "wins", "losses", "draws"), row, strict=True))


async def _erase_pairs(transaction: Transaction, player: int, _: float) -> bool:
    await transaction.write("DELETE FROM pairs WHERE low_id = ?1 OR high_id = ?1", player)
    return False


async def _unname_seasons(transaction: Transaction, player: int, _: float) -> bool:
    """Nobody else's place changes."""
    await transaction.write(
        "UPDATE season_places SET user_id = ? WHERE user_id = ?", FORGOTTEN, player
    )
    return False


PERSONAL_DATA = (
    PersonalData(
        "duels", ("challenger_id", "opponent_id", "winner_id"), "duels", _export_duels, _erase_duels
    ),
    own_rows("duel_pings_off", "pings_turned_off", "user_id"),
    own_rows("ratings", "ratings", "guild_id, rating, wins, losses, draws"),
    replace(
        own_rows("season_places", "seasons", "guild_id, season, place, rating"),
        erase=_unname_seasons,
    ),
    own_rows("ladder_leaders", "top_of_the_ladder", "guild_id"),
    own_rows("knight_matches", "knights", "knight, wins, losses, beaten"),
    PersonalData("pairs", ("low_id", "high_id"), "head_to_heads", _export_pairs, _erase_pairs),
)
