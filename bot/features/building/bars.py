"""Who may not build."""

from bot.store.transaction import Transaction
from game.errors import Refusal


async def barred(transaction: Transaction) -> dict[int, str]:
    return dict(await transaction.read("SELECT user_id, name FROM barred_authors"))


async def bar(transaction: Transaction, user_id: int, name: str) -> None:
    await transaction.write("INSERT OR REPLACE INTO barred_authors VALUES (?, ?)", user_id, name)


async def unbar(transaction: Transaction, user_id: int) -> None:
    await transaction.write("DELETE FROM barred_authors WHERE user_id = ?", user_id)


async def require_welcome(transaction: Transaction, author: int) -> None:
    if await transaction.read("SELECT 1 FROM barred_authors WHERE user_id = ?", author):
        raise Refusal("A keeper has barred you from adding to the world. You can still play.")
