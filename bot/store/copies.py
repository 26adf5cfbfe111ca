"""Copies of a database that may be in use: whole and checked, or not there at all."""

import asyncio
import glob
import os
import shutil
import sqlite3
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from datetime import UTC, datetime
from pathlib import Path

import aiosqlite
from aiosqlite import Connection

from bot.store.schema import WrongFormat
from bot.store.soundness import (
    TROUBLES,
    backups_folder,
    beside,
    cause,
    check_integrity,
    connected,
    file_uri,
    is_damage,
    leniently,
)

SPARE_BYTES = 16 * 2**20  # A copy must never take the room that the game needs to save.
UNFINISHED = ".partial"

KIB_IN_MEMORY = 16 * 1024
"""The rest of a larger one goes to a scratch file, which has no name and is gone afterwards."""
BUSY_SECONDS = 10
UNFINISHED_WORK = ("journal", "wal")
"""What a kill can leave beside a database. Formats 1 and 2 used the second."""


def new_backup_path(database: Path, name: str) -> Path:
    folder = backups_folder(database)
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / name


def timestamp() -> str:
    return f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}"


async def copy_before_upgrade(database: Path, version: int) -> Path:
    try:
        target = new_backup_path(database, f"before-upgrade-{timestamp()}-format-{version}.db")
        await copy_database(database, target)
    except TROUBLES as error:
        if is_damage(error):
            raise
        raise WrongFormat(
            f"needs upgrading, but the backup that comes first failed ({cause(error)}). "
            f"Free some space, and check that {backups_folder(database)} is a writable folder."
        ) from error
    return target


async def copy_database(source: Path, target: Path) -> None:
    """Replaces any `target`. An error that `is_damage` is always the source's."""
    _clear(target.parent, f"{glob.escape(target.name)}.*")
    # mkstemp makes a file that only its owner can read.
    handle, name = tempfile.mkstemp(UNFINISHED, f"{target.name}.", target.parent)
    os.close(handle)
    draft = Path(name)
    try:
        _require_room(source, draft.parent)
        async with snapshot(source) as copy:
            await check_integrity(copy)
            await _forget_tokens(copy)
            # This leaves out the remains of those, and of deleted rows.
            await copy.execute_fetchall("VACUUM INTO ?", [str(draft)])
        await _read_back(draft)
        await asyncio.to_thread(put_in_place, draft, target)
    finally:
        _discard(draft)


def clear_unfinished_copies(database: Path) -> None:
    """What a kill left of a backup or a restore. Call it only as the database's one bot."""
    _clear(backups_folder(database), "*")
    _clear(database.resolve().parent, f"{glob.escape(beside(database, 'restored').name)}*")


def put_in_place(draft: Path, target: Path) -> None:
    flush(draft)
    draft.replace(target)
    flush(target.parent)


def flush(path: Path) -> None:
    """Waits for the disk. Windows cannot do that for a folder, or a file opened only to read."""
    if os.name == "nt" and path.is_dir():
        return
    handle = os.open(path, os.O_RDWR if os.name == "nt" else os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def _require_room(source: Path, folder: Path) -> None:
    needed = 2 * source.stat().st_size + SPARE_BYTES  # Once more for the snapshot.
    if shutil.disk_usage(folder).free < needed:
        raise OSError(f"it needs {needed // 2**20 + 1:,} MiB of free space")


async def _forget_tokens(copy: Connection) -> None:
    for (table,) in await copy.execute_fetchall(
        "SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"
        " WHERE tables.type = 'table' AND columns.name = 'token'"
    ):
        await copy.execute_fetchall(f"UPDATE {table} SET token = NULL")


async def _read_back(draft: Path) -> None:
    try:
        async with connected(draft, "mode=ro") as copy:
            await check_integrity(copy)
    except (WrongFormat, sqlite3.DatabaseError) as error:
        raise OSError("the copy did not read back as it was written") from error


def _discard(draft: Path) -> None:
    for file in (draft, beside(draft, "journal")):
        file.unlink(missing_ok=True)


def _clear(folder: Path, pattern: str) -> None:
    for ending in (UNFINISHED, f"{UNFINISHED}-journal"):
        for file in folder.glob(pattern + ending):
            file.unlink(missing_ok=True)


def keep_scratch_in(folder: Path) -> None:
    """So that saves stay on a disk that the host chose. Call it before any thread has started.

    If that folder cannot be written to, SQLite uses the system's.
    """
    quoted = str(folder.resolve()).replace("'", "''")
    with closing(sqlite3.connect(":memory:")) as any_one, suppress(sqlite3.OperationalError):
        any_one.execute(f"PRAGMA temp_store_directory = '{quoted}'")


@asynccontextmanager
async def snapshot(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    """A private copy, for whatever reads all of it, even on a read-only disk or beside a game.

    A reader holds up every save. So it stays only long enough to copy the pages, and the slow work
    is done on the copy.
    """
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
