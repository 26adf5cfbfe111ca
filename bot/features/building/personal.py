"""What a player has built and found: a copy of it, or the end of it."""

from dataclasses import replace

from bot.core.personal import own_rows
from bot.features.building.publishing import republish
from bot.store import contributions
from bot.store.transaction import Transaction
from game.building.contribution import NO_CREDIT, disown


async def _disown(transaction: Transaction, player: int, asked: float) -> bool:
    """An author has few enough to do at once."""
    if await transaction.read(
        "SELECT 1 FROM contributions WHERE author_id = ? AND is_live", player
    ):
        await republish.schedule(transaction, 0, asked)
    for stored in await contributions.stored_by(transaction, player):
        kept = disown(stored.value)
        await (stored.save(kept) if kept else stored.delete())
    await transaction.write("DELETE FROM contributions WHERE author_id = ?", player)
    return False


async def _keep_the_bar(transaction: Transaction, player: int, _: float) -> bool:
    await transaction.write(
        "UPDATE barred_authors SET name = ? WHERE user_id = ?", NO_CREDIT, player
    )
    return False


PERSONAL_DATA = (
    replace(own_rows("contributions", "creations", "state", "author_id"), erase=_disown),
    own_rows("finds", "creations_found", "thing_id"),
    own_rows("reports", "reports_sent", "contribution_id, reason, sent"),
    replace(own_rows("barred_authors", "barred_from_building", "name"), erase=_keep_the_bar),
)
