"""What the news holds about a player until it is printed."""

from collections.abc import AsyncIterator

from bot.core.personal import PersonalData
from bot.store.database import Store
from bot.store.transaction import Transaction


async def _export(store: Store, player: int) -> AsyncIterator[object]:
    async with store.transaction() as transaction:
        rows = await transaction.read(
            "SELECT guild_id, reporter, happened FROM happenings WHERE ? IN (user_id, rival_id)",
            player,
        )
    for row in rows:
        yield dict(zip(("guild_id", "kind", "time"), row, strict=True))


async def _erase(transaction: Transaction, player: int, _: float) -> bool:
    for column in ("user_id", "rival_id"):
        await transaction.write(f"UPDATE happenings SET {column} = 0 WHERE {column} = ?", player)
    return False


PERSONAL_DATA = (
    PersonalData("happenings", ("user_id", "rival_id"), "waiting_for_the_news", _export, _erase),
)
