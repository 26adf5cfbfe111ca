"""Noticing a player's first duel of a kind that leads on to another."""

from dataclasses import replace

from bot.store.transaction import Transaction
from game.duels.model import Duel, Mode, Stage


async def mark(saves: Transaction, duel: Duel) -> Duel:
    """Before the duel is saved as fought. It is no debut for one who knows the sequel already."""
    if duel.stage is not Stage.FOUGHT or (sequel := duel.rules.leads_to) is None:
        return duel
    for side, each in enumerate(duel.sides):
        if each.id > 0 and not await has_fought(saves, each.id, duel.mode, sequel):
            duel = duel.with_duellist(side, replace(each, is_debutant=True))
    return duel


async def has_fought(saves: Transaction, player: int, *modes: Mode) -> bool:
    found = await saves.read(
        "SELECT 1 FROM duels WHERE (challenger_id = ?1 OR opponent_id = ?1) AND stage = 'fought'"
        " AND CASE WHEN json_valid(state) THEN json_extract(state, '$.mode') END"
        f" IN ({', '.join('?' * len(modes))}) LIMIT 1",
        player,
        *modes,
    )
    return bool(found)
