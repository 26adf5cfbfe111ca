"""A private copy of a database, for whatever reads all of it.

A reader holds up every save. So it stays only long enough to copy the pages, and the slow work is
done on the copy.
"""

import asyncio
import shutil
import sqlite3
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

import aiosqlite

from bot.store.soundness import beside, file_uri, leniently

KIB_IN_MEMORY = 16 * 1024
"""The rest of a larger one goes to a scratch file, which has no name and is gone afterwards."""
BUSY_SECONDS = 10
UNFINISHED_WORK = ("journal", "wal")
"""What a kill can leave beside a database. Formats 1 and 2 used the second."""


def keep_scratch_in(folder: Path) -> None:
    """So that saves stay on a disk that the host chose. Call it before any thread has started.

    If that folder cannot be written to, SQLite uses the system's.
    """
    quoted = str(folder.resolve()).replace("'", "''")
    with closing(sqlite3.connect(":memory:")) as any_one, suppress(sqlite3.OperationalError):
        any_one.execute(f"PRAGMA temp_store_directory = '{quoted}'")


@asynccontextmanager
async def snapshot(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    """It works on a read-only disk, and beside a game that is being played."""
    copied = await asyncio.to_thread(_copied, path)
    async with aiosqlite.Connection(lambda: copied, iter_chunk_size=64) as copy:
        try:
            yield copy
        finally:
            # Or stopping the bot would wait for a statement that can take minutes.
            await copy.interrupt()


def _copied(path: Path) -> sqlite3.Connection:
    copy = sqlite3.connect("", isolation_level=None, check_same_thread=False)
    try:
        copy.text_factory = leniently
        copy.executescript(f"PRAGMA cache_size = -{KIB_IN_MEMORY}; PRAGMA secure_delete = ON")
        # Closing a writable connection would fold a leftover log into a file that may be refused.
        has_log = beside(path, "wal").exists()
        try:
            _copy_pages(path, "mode=ro&readonly_shm=1" if has_log else "mode=rw", copy)
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
                raise
            _recover_elsewhere(path, copy)
    except BaseException:
        copy.close()
        raise
    return copy


def _copy_pages(path: Path, options: str, copy: sqlite3.Connection) -> None:
    address = file_uri(path, options)
    with closing(sqlite3.connect(address, BUSY_SECONDS, isolation_level=None, uri=True)) as source:
        # Left to take the lock by itself, `backup` would wait for ever.
        source.executescript("BEGIN; PRAGMA user_version")
        source.backup(copy)


def _recover_elsewhere(path: Path, copy: sqlite3.Connection) -> None:
    """SQLite must write to tidy up after a kill, and cannot where the database lies."""
    with tempfile.TemporaryDirectory() as folder:
        moved = Path(shutil.copyfile(path, Path(folder) / "grue.db"))
        for ending in UNFINISHED_WORK:
            with suppress(FileNotFoundError):
                shutil.copyfile(beside(path, ending), beside(moved, ending))
        _copy_pages(moved, "mode=rw", copy)
