"""The knights' ladder: each player's best of three against each knight, and the titles for it."""

from dataclasses import replace

from bot.core.titles import Title
from bot.store.transaction import Transaction
from game.duels.model import Duel, Stage
from game.tilt.knights import LADDER, rung_of
from game.tilt.matches import Climb, Match

TITLES = {
    rung: Title(200 + rung, rider.title, f"Beat {rider.name} at the tilt")
    for rung, rider in enumerate(LADDER, 1)
}


async def climb_of(saves: Transaction, player: int) -> Climb:
    rows = await saves.read(
        "SELECT knight, wins, losses, beaten FROM knight_matches WHERE user_id = ?", player
    )
    return Climb(
        frozenset(rung for rung, *_, beaten in rows if beaten),
        {rung: Match(wins, losses) for rung, wins, losses, _ in rows if wins or losses},
    )


async def follow(saves: Transaction, duel: Duel, now: float) -> Duel:
    """For each step of a duel until it ends. It notes the score so far, and counts the result.

    The score is read each time, since another tilt against that knight may have ended meanwhile.
    """
    rung = rung_of(duel.opponent.name)
    if not (duel.is_practice and duel.rules.has_knights_ladder and rung):
        return duel
    player = duel.challenger.id
    before = (await climb_of(saves, player)).under_way.get(rung, Match())
    if duel.stage is Stage.FOUGHT:
        after = before.after(duel.winning_side)
        kept = Match() if after.is_over else after
        await saves.write(
            "INSERT INTO knight_matches VALUES (?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT DO UPDATE SET wins = ?3, losses = ?4, beaten = beaten OR ?5",
            *(player, rung, kept.wins, kept.losses, after.is_won),
        )
        if after.is_won:
            await TITLES[rung].award(saves, player, now)
    return replace(duel, match=before)
