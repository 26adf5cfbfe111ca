"""When the bot was last known to be up. It is kept only while duels wait."""

from bot.store.transaction import Transaction

SECONDS_BETWEEN_BEATS = 30 * 60


async def last(saves: Transaction) -> float | None:
    return next((beat for (beat,) in await saves.read("SELECT beat FROM duel_heartbeat")), None)


async def has_stopped(saves: Transaction, now: float) -> bool:
    beat = await last(saves)
    return beat is not None and now - beat > 2 * SECONDS_BETWEEN_BEATS


async def note(saves: Transaction, now: float | None) -> None:
    await saves.write("DELETE FROM duel_heartbeat")
    if now is not None:
        await saves.write("INSERT INTO duel_heartbeat VALUES (?)", now)
