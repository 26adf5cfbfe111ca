"""Copies of a database that may be in use: whole and checked, or not there at all."""

import asyncio
import glob
import os
import shutil
import sqlite3
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from aiosqlite import Connection

from bot.store.schema import WrongFormat
from bot.store.soundness import (
    TROUBLES,
    backups_folder,
    beside,
    beside_writers,
    bytes_used,
    cause,
    check_integrity,
    connected,
    is_damage,
)

SPARE_BYTES = 16 * 2**20  # A copy must never take the room that the game needs to save.
UNFINISHED = ".partial"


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


async def copy_database(source: Path, target: Path, options: str | None = None) -> None:
    """Replaces any `target`. An error that `is_damage` is always the source's."""
    _clear(target.parent, f"{glob.escape(target.name)}.*")
    # mkstemp makes a file that only its owner can read.
    handle, name = tempfile.mkstemp(UNFINISHED, f"{target.name}.", target.parent)
    os.close(handle)
    draft = Path(name)
    try:
        async with connected(source, options or beside_writers(source)) as original:
            try:
                await _write(original, draft)
            except (WrongFormat, sqlite3.DatabaseError) as error:
                if isinstance(error, sqlite3.OperationalError):
                    raise
                await check_integrity(original)
                raise OSError("the copy did not read back as it was written") from error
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


async def _write(original: Connection, draft: Path) -> None:
    needed = await bytes_used(original) + SPARE_BYTES
    if shutil.disk_usage(draft.parent).free < needed:
        raise OSError(f"it needs {needed // 2**20 + 1:,} MiB of free space")
    await original.execute_fetchall("PRAGMA secure_delete = ON")
    # One snapshot, which holds up no writer and leaves out the remains of deleted rows.
    await original.execute_fetchall("VACUUM INTO ?", [str(draft)])
    async with connected(draft, "mode=rw") as copy:
        await _forget_tokens(copy)
        await check_integrity(copy)


async def _forget_tokens(copy: Connection) -> None:
    """Emptying the table zeroes its pages, where an UPDATE could leave pieces of rows behind."""
    run = copy.execute_fetchall
    for setting in ("journal_mode = OFF", "secure_delete = ON", "temp_store = MEMORY"):
        await run(f"PRAGMA {setting}")
    for (table,) in await run(
        "SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"
        " WHERE tables.type = 'table' AND columns.name = 'token'"
    ):
        await run(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
        await run("UPDATE kept SET token = NULL")
        await run(f"DELETE FROM {table}")
        await run(f"INSERT INTO {table} SELECT * FROM kept")
        await run("DROP TABLE kept")


def _discard(draft: Path) -> None:
    for file in (draft, beside(draft, "journal")):
        file.unlink(missing_ok=True)


def _clear(folder: Path, pattern: str) -> None:
    for ending in (UNFINISHED, f"{UNFINISHED}-journal"):
        for file in folder.glob(pattern + ending):
            file.unlink(missing_ok=True)
