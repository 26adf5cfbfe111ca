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
from bot.store.snapshots import snapshot
from bot.store.soundness import (
    TROUBLES,
    backups_folder,
    beside,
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
