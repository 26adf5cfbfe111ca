"""Looks a database over without changing it, and puts what is wrong into words."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite
from msgspec import Struct

from bot.store.schema import WrongFormat, checked_format
from game.language.speech import to_say

# Reading more would delay the start. The daily backup reads the whole of a larger file.
MOST_BYTES_CHECKED_ON_OPENING = 32 * 2**20
TROUBLES = (WrongFormat, sqlite3.Error, OSError)


class Trouble(Struct, frozen=True):
    """An error that comes from the machine, not from a bug."""

    cause: str
    remedy: str
    for_players: str

    def __str__(self) -> str:
        return f"{self.cause}. {self.remedy}"


_LOCKED = Trouble(
    "another program has locked the database",
    "Close that program.",
    to_say("Another program has locked the database."),
)
_FORBIDDEN = Trouble(
    "the database cannot be written to",
    "Check that it and its folder exist and are writable.",
    to_say("The database cannot be written to."),
)
_TROUBLES = {
    sqlite3.SQLITE_FULL: Trouble(
        "the disk is full",
        "Free some space.",
        to_say("The disk is full."),
    ),
    sqlite3.SQLITE_IOERR: Trouble(
        "the disk is full or failing",
        "Check its free space and any quota.",
        to_say("The disk is full or failing."),
    ),
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_READONLY: _FORBIDDEN,
    sqlite3.SQLITE_CANTOPEN: _FORBIDDEN,
}


def trouble_behind(error: BaseException | None) -> Trouble | None:
    if not isinstance(error, sqlite3.Error):
        return None
    # An extended code has the general one in its low byte.
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return _TROUBLES.get(code) or trouble_behind(error.__cause__)


class Damaged(WrongFormat):
    def __init__(self) -> None:
        super().__init__("is damaged. Put a backup in its place with: grue restore FILE.")


def beside(path: Path, suffix: str) -> Path:
    """Next to the real file, as SQLite's own are, however the path to it was spelt."""
    real = path.resolve()
    return real.with_name(f"{real.name}-{suffix}")


def backups_folder(database: Path) -> Path:
    return beside(database, "backups")


def latest_backup(database: Path) -> Path | None:
    backups = backups_folder(database).glob("*.db")
    return max(backups, key=lambda file: file.stat().st_mtime, default=None)


def refuse_if_backed_up(database: Path, state: str) -> None:
    """For a database with nothing in it. Starting on it would rotate the good backups away."""
    if backup := latest_backup(database):
        raise WrongFormat(
            f"is {state}, though it has backups. To bring the saves back, run: grue restore "
            f"{backup}. To start afresh on purpose, move {backup.parent} somewhere else."
        )


def check_not_emptied(database: Path) -> None:
    """Call before opening it: SQLite would delete the journal of an empty file."""
    if not database.exists():
        refuse_if_backed_up(database, "missing")
    elif not database.stat().st_size:
        refuse_if_backed_up(database, "empty")


def file_uri(path: Path, options: str) -> str:
    """SQLite accepts no host there, so a Windows share is written as part of the path."""
    place = path.resolve().as_uri().removeprefix("file://")
    return f"file://{place if place.startswith('/') else '//' + place}?{options}"


@asynccontextmanager
async def connected(path: Path, options: str) -> AsyncIterator[aiosqlite.Connection]:
    async with aiosqlite.connect(
        file_uri(path, options), uri=True, isolation_level=None
    ) as connection:
        try:
            yield connection
        finally:
            # Or stopping the bot would wait for a statement that can take minutes.
            await connection.interrupt()


def leniently(text: bytes) -> str:
    """A flipped bit in a name must not stop a whole list from being read."""
    return text.decode(errors="replace")


async def check_on_opening(connection: aiosqlite.Connection, newest: int) -> None:
    await checked_format(connection, newest)
    if await bytes_used(connection) <= MOST_BYTES_CHECKED_ON_OPENING:
        await check_integrity(connection)


async def check_integrity(connection: aiosqlite.Connection) -> None:
    """Not the quick check, which passes a table and an index that are from different saves."""
    verdicts = await connection.execute_fetchall("PRAGMA integrity_check(1)")
    if [verdict for (verdict,) in verdicts] != ["ok"]:
        raise Damaged


async def bytes_used(connection: aiosqlite.Connection) -> int:
    ((size,),) = await connection.execute_fetchall(
        "SELECT (page_count - freelist_count) * page_size"
        " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    )
    return int(size)


def is_damage(error: BaseException) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    return isinstance(error, Damaged) or name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def is_busy(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")


def check_place(path: Path) -> None:
    if path.is_dir():
        raise WrongFormat("is a folder. DATABASE_PATH must name a file.")
    if not path.resolve().parent.is_dir():
        raise WrongFormat(
            "is in a folder that does not exist. Create the folder, or mend DATABASE_PATH."
        )


def trouble(error: BaseException) -> str:
    """Completes a sentence that starts with the database's path."""
    if isinstance(error, WrongFormat):
        return str(error)
    if getattr(error, "sqlite_errorname", "") == "SQLITE_NOTADB":
        return (
            "is not a database, or is damaged. Check DATABASE_PATH, "
            "or put a backup in its place with: grue restore FILE."
        )
    if is_damage(error):
        return str(Damaged())
    if known := trouble_behind(error):
        return f"cannot be used, because {known}"
    return (
        f"cannot be used as the database ({cause(error)}). Check DATABASE_PATH, "
        "and that this user may write to the file and its folder."
    )


def cause(error: BaseException) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
