"""Wipes the remains of deleted rows from the database's file and its log.

`secure_delete` zeroes a deleted row, but not the copies that SQLite left behind when it moved the
row from page to page. Only rewriting the file is sure to.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bot.store.soundness import connected

SECONDS_BETWEEN_LOOKS = 0.08
MOST_TRIES = 10


async def compact(path: Path, somebody_waits: Callable[[], bool]) -> bool:
    """Whether it was done. It gives way to players rather than keep them waiting."""
    async with connected(path, "mode=rw") as connection:
        run = connection.execute_fetchall
        await run("PRAGMA secure_delete = ON")
        await run(f"PRAGMA busy_timeout = {round(1000 * SECONDS_BETWEEN_LOOKS)}")
        rewritten = False
        for _ in range(MOST_TRIES):
            try:
                if not rewritten:
                    rewriting = asyncio.ensure_future(run("VACUUM"))
                    if await _keeps_somebody_waiting(rewriting, somebody_waits):
                        await connection.interrupt()
                    await rewriting
                    rewritten = True
                ((busy, *_),) = await run("PRAGMA wal_checkpoint(TRUNCATE)")
                if not busy:
                    return True
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
                    return False
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                    raise
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
    return False


async def _keeps_somebody_waiting(
    work: asyncio.Future[Any], somebody_waits: Callable[[], bool]
) -> bool:
    waited = False
    while not (await asyncio.wait([work], timeout=SECONDS_BETWEEN_LOOKS))[0]:
        if (waiting := somebody_waits()) and waited:
            return True
        waited = waiting
    return False
