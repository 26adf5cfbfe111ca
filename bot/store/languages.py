"""Players' and servers' languages. English that nobody has chosen takes no row."""

from bot.store.transaction import Quick, Transaction


async def choices(transaction: Transaction) -> dict[int, str]:
    return dict(
        await transaction.read("SELECT user_id, chosen FROM languages WHERE chosen NOTNULL")
    )


async def choose(transaction: Transaction, player: int, code: str | None) -> None:
    await transaction.write(
        "INSERT INTO languages (user_id, chosen) VALUES (?1, ?2)"
        " ON CONFLICT (user_id) DO UPDATE SET chosen = ?2",
        *(player, code),
    )


async def note_discords(transaction: Transaction, player: int, code: str) -> None:
    statement = Quick(
        "INSERT INTO languages (user_id, discord) VALUES (?1, ?2)"
        " ON CONFLICT (user_id) DO UPDATE SET discord = ?2"
    )
    await transaction.write(statement, player, code)


async def discords(transaction: Transaction, player: int) -> str | None:
    """The language of their Discord when they last played."""
    rows = await transaction.read(Quick("SELECT discord FROM languages WHERE user_id = ?"), player)
    return str(rows[0][0]) if rows else None
