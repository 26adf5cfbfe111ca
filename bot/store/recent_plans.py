"""The last few plans that each player has sealed in each mode, in duels and tournaments alike."""

import json
from contextlib import suppress

from bot.store.transaction import Transaction
from game.duels.contest import Picks
from game.duels.modes import Mode
from game.duels.plans import from_words, in_words
from game.fights.armoury import Armoury

MOST_KEPT = 3
_THEIRS = "FROM recent_plans WHERE user_id = ?1 AND mode = ?2"


async def load(
    transaction: Transaction, player: int, mode: Mode, armoury: Armoury = ()
) -> list[Picks]:
    """Latest first. Any that is damaged, or needs a weapon that has gone, is left out."""
    plans = []
    statement = f"SELECT CAST(choices AS BLOB) {_THEIRS} ORDER BY place DESC"
    for (choices,) in await transaction.read(statement, player, mode.value):
        with suppress(ValueError, TypeError):
            plans.append(from_words(mode, armoury, json.loads(choices)))
    return list(filter(None, plans))


async def add(transaction: Transaction, player: int, mode: Mode, plan: Picks) -> None:
    values = player, mode.value, json.dumps(in_words(plan))
    await transaction.write(
        "INSERT OR REPLACE INTO recent_plans"
        f" SELECT ?1, ?2, ?3, coalesce(max(place), 0) + 1 {_THEIRS}",
        *values,
    )
    latest = f"SELECT place {_THEIRS} ORDER BY place DESC LIMIT {MOST_KEPT}"
    await transaction.write(f"DELETE {_THEIRS} AND place NOT IN ({latest})", player, mode.value)
