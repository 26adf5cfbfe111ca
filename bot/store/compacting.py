"""Wipes the remains of deleted rows from the database's file and its log.

`secure_delete` zeroes a deleted row, but not the copies that SQLite left behind when it moved the
row from page to page. Only rewriting the file is sure to.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bot.store.soundness import beside, connected

SECONDS_BETWEEN_LOOKS = 0.08
MOST_TRIES = 10


async def compact(
    path: Path, somebody_waits: Callable[[], bool], most_bytes: int | None = None
) -> bool:
    """Whether it was done. It gives way to players for as long as SQLite can be interrupted.

    Of a database that holds more than `most_bytes`, only the log is emptied.
    """
    async with connected(path, "mode=rw") as connection:
        run = connection.execute_fetchall
        await run("PRAGMA secure_delete = ON")
        await run(f"PRAGMA busy_timeout = {round(1000 * SECONDS_BETWEEN_LOOKS)}")
        # The scratch copy belongs on the database's own disk, which the host has encrypted.
        folder = str(beside(path, "").parent).replace("'", "''")
        await run(f"PRAGMA temp_store_directory = '{folder}'")
        ((held,),) = await run(
            "SELECT (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        is_complete = to_rewrite = most_bytes is None or held <= most_bytes
        for _ in range(MOST_TRIES):
            try:
                if to_rewrite:
                    rewriting = asyncio.ensure_future(run("VACUUM"))
                    try:
                        while await _keeps_somebody_waiting(rewriting, somebody_waits):
                            await connection.interrupt()  # One that comes too early is lost.
                        await rewriting
                    finally:
                        rewriting.cancel()  # If the bot is stopping, nobody will hear how it went.
                    to_rewrite = False
                ((busy, *_),) = await run("PRAGMA wal_checkpoint(TRUNCATE)")
                if not busy:
                    return bool(is_complete)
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
