"""Wipes the remains of deleted rows from the database's file.

`secure_delete` zeroes a deleted row, but not the copies that SQLite left behind when it moved the
row from page to page. Only rewriting the file is sure to.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bot.store.soundness import bytes_used, connected, is_busy

SECONDS_BETWEEN_LOOKS = 0.08
BUSY_SECONDS = 1


async def compact(
    path: Path, somebody_waits: Callable[[], bool], most_bytes: int | None = None
) -> bool:
    """Whether it was done. It gives way to players for as long as SQLite can be interrupted."""
    async with connected(path, "mode=rw") as connection:
        run = connection.execute_fetchall
        try:
            await run(f"PRAGMA busy_timeout = {round(1000 * BUSY_SECONDS)}")
            await run("PRAGMA secure_delete = ON")
            if most_bytes is not None and await bytes_used(connection) > most_bytes:
                return False
            rewriting = asyncio.ensure_future(run("VACUUM"))
            try:
                while await _keeps_somebody_waiting(rewriting, somebody_waits):
                    await connection.interrupt()  # One that comes too early is lost.
                await rewriting
            finally:
                rewriting.cancel()  # If the bot is stopping, nobody will hear how it went.
        except sqlite3.OperationalError as error:
            if is_busy(error) or error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
                return False
            raise
    return True


async def _keeps_somebody_waiting(
    work: asyncio.Future[Any], somebody_waits: Callable[[], bool]
) -> bool:
    waited = False
    while not (await asyncio.wait([work], timeout=SECONDS_BETWEEN_LOOKS))[0]:
        if (waiting := somebody_waits()) and waited:
            return True
        waited = waiting
    return False
