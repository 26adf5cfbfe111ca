"""The knights' ladder: each player's best of three against each knight, and the titles for it."""

from dataclasses import replace

from bot.core.titles import Title
from bot.store.transaction import Transaction
from game.duels.model import Duel
from game.fights.tilt.knights import LADDER, Climb, Match, rung_of

TITLES = {
    rung: Title(200 + rung, rider.title, f"Beat {rider.name} at the tilt")
    for rung, rider in enumerate(LADDER, 1)
}


async def climb_of(transaction: Transaction, player: int) -> Climb:
    rows = await transaction.read(
        "SELECT knight, wins, losses, beaten FROM knight_matches WHERE user_id = ?", player
    )
    return Climb(
        frozenset(rung for rung, *_, beaten in rows if beaten),
        {rung: Match(wins, losses) for rung, wins, losses, _ in rows if wins or losses},
    )


async def with_score(transaction: Transaction, duel: Duel) -> Duel:
    """Notes the score so far on a duel that is part of a match."""
    rung = rung_of(duel.opponent.name)
    if not (duel.is_practice and duel.rules.has_knights_ladder and rung):
        return duel
    under_way = (await climb_of(transaction, duel.challenger.id)).under_way
    return replace(duel, match=under_way.get(rung, Match()))


async def count(transaction: Transaction, duel: Duel, now: float) -> None:
    player, rung = duel.challenger.id, rung_of(duel.opponent.name)
    if not (rung and duel.match):
        return
    after = duel.match.after(duel.winning_side)
    kept = Match() if after.is_over else after
    await transaction.write(
        "INSERT INTO knight_matches VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT DO UPDATE SET wins = ?3, losses = ?4, beaten = beaten OR ?5",
        *(player, rung, kept.wins, kept.losses, after.is_won),
    )
    if after.is_won:
        await TITLES[rung].award(transaction, player, now)
