"""What a player keeps for when they are not there: plans for the tilt, and picks for the rest."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress

from bot.store.transaction import Transaction
from game.duels.model import Mode
from game.errors import Refusal
from game.fights.tilt import Pace
from game.tilt.plans import Plan, StandingOrders


async def load(saves: Transaction, player: int) -> StandingOrders:
    """A damaged plan is left out."""
    orders = StandingOrders()
    statement = "SELECT plan FROM standing_orders WHERE user_id = ? ORDER BY place"
    for (paces,) in await saves.read(statement, player):
        with suppress(ValueError, Refusal):
            orders = orders.keeping(Plan(tuple(map(Pace, str(paces).split()))))
    return orders


async def save(saves: Transaction, player: int, orders: StandingOrders) -> None:
    await saves.write("DELETE FROM standing_orders WHERE user_id = ?", player)
    for place, plan in enumerate(orders.plans, 1):
        await saves.write(
            "INSERT INTO standing_orders VALUES (?, ?, ?)", player, place, " ".join(plan.paces)
        )


async def load_picks(saves: Transaction, player: int, mode: Mode) -> list[list[str]]:
    """For a mode without plans: the names of the choices in each. Damaged ones are left out."""
    statement = "SELECT choices FROM standing_picks WHERE user_id = ? AND mode = ? ORDER BY place"
    kept = []
    for (choices,) in await saves.read(statement, player, mode.value):
        with suppress(ValueError, TypeError):
            kept.append(list(map(str, json.loads(choices))))
    return kept


async def save_picks(
    saves: Transaction, player: int, mode: Mode, kept: Iterable[Sequence[str]]
) -> None:
    await saves.write(
        "DELETE FROM standing_picks WHERE user_id = ? AND mode = ?", player, mode.value
    )
    for place, names in enumerate(kept, 1):
        await saves.write(
            "INSERT INTO standing_picks VALUES (?, ?, ?, ?)",
            *(player, mode.value, place, json.dumps(names)),
        )
