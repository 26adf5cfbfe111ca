"""Who may not build."""

from bot.store.transaction import Transaction
from game.errors import Refusal


async def barred(saves: Transaction) -> dict[int, str]:
    return dict(await saves.read("SELECT user_id, name FROM barred_authors"))


async def bar(saves: Transaction, user_id: int, name: str) -> None:
    await saves.write("INSERT OR REPLACE INTO barred_authors VALUES (?, ?)", user_id, name)


async def unbar(saves: Transaction, user_id: int) -> None:
    await saves.write("DELETE FROM barred_authors WHERE user_id = ?", user_id)


async def require_welcome(saves: Transaction, author: int) -> None:
    if await saves.read("SELECT 1 FROM barred_authors WHERE user_id = ?", author):
        raise Refusal("A keeper has barred you from adding to the world. You can still play.")
