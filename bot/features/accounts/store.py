"""Who is kept out of the news, and what deleting one's data does to a restriction."""

from msgspec.structs import replace

from bot.core.personal import own_rows
from bot.store.transaction import Transaction


async def is_unnamed(transaction: Transaction, player: int) -> bool:
    ((found,),) = await transaction.read("SELECT ? IN unnamed_in_news", player)
    return bool(found)


async def set_named(transaction: Transaction, player: int, is_named: bool) -> None:
    await transaction.write(
        "DELETE FROM unnamed_in_news WHERE user_id = ?"
        if is_named
        else "INSERT OR IGNORE INTO unnamed_in_news VALUES (?)",
        player,
    )


async def _keep(_: Transaction, __: int, ___: float) -> bool:
    """Otherwise deleting one's data would lift a bar."""
    return False


PERSONAL_DATA = (
    replace(own_rows("restrictions", "restrictions", "guild_id, kind"), erase=_keep),
    own_rows("unnamed_in_news", "kept_out_of_the_news", "user_id"),
)
