"""The plans that a player keeps for the tilt."""

from contextlib import suppress

from bot.store.transaction import Transaction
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
