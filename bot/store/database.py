"""One connection, and one transaction at a time."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

from bot.errors import BadSetup
from bot.store.duels import Duels
from bot.store.explorers import Explorers
from bot.store.schema import WrongFormat, checked_format, migrate, read_migrations

# SQLite's own wait for a lock cannot be interrupted, so it is short and repeated:
# patient with another program, yet quick to stop.
BUSY_SECONDS = 0.5
BUSY_TRIES = 60


class Transaction:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.explorers = Explorers(connection)
        self.duels = Duels(connection)


class Store:
    def __init__(self, path: Path | None, migrations: Sequence[str] | None = None) -> None:
        """With no path, the database lives in memory."""
        self._path = path
        self._migrations = read_migrations() if migrations is None else migrations
        self._connection: aiosqlite.Connection | None = None
        self._turn = asyncio.Lock()

    @property
    def connection(self) -> aiosqlite.Connection:
        if self._connection is None:
            raise RuntimeError("The store is not open.")
        return self._connection

    async def open(self) -> None:
        if self._connection is not None:
            return
        try:
            await self._open()
        except BaseException as error:
            await self.close()
            if isinstance(error, WrongFormat | sqlite3.Error | OSError):
                raise BadSetup(f"{self._path} {_trouble(error)} It was left as it is.") from error
            raise

    async def close(self) -> None:
        async with self._turn:
            if self._connection is not None:
                connection, self._connection = self._connection, None
                await connection.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Everything inside is on disk when the block ends, or, if it raises, nothing is."""
        async with self._turn:
            connection = self.connection
            try:
                await self._begin()
                yield Transaction(connection)
                await connection.commit()
            except BaseException:
                await connection.rollback()
                raise

    async def _open(self) -> None:
        if self._path is not None:
            _create_if_missing(self._path)
            if uri := _read_only_uri_if_logged(self._path):
                async with aiosqlite.connect(uri, uri=True) as reader:
                    await checked_format(reader, len(self._migrations))
        self._connection = await aiosqlite.connect(
            self._path or ":memory:", isolation_level=None, timeout=BUSY_SECONDS
        )
        await checked_format(self.connection, len(self._migrations))
        for setting in (
            "journal_mode = WAL",
            "synchronous = FULL",
            "foreign_keys = ON",
            "secure_delete = ON",
        ):
            await self.connection.execute_fetchall(f"PRAGMA {setting}")
        async with self.transaction():
            await migrate(self.connection, self._migrations)

    async def _begin(self) -> None:
        for tries_left in reversed(range(BUSY_TRIES)):
            try:
                await self.connection.execute_fetchall("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY") or not tries_left:
                    raise


def _create_if_missing(path: Path) -> None:
    if path.is_dir():
        raise WrongFormat("is a folder. DATABASE_PATH must name a file.")
    if not path.exists():
        path.touch(mode=0o600)


def _read_only_uri_if_logged(path: Path) -> str | None:
    """Closing a writable connection would fold a leftover log into a file that we may refuse."""
    logged = path.with_name(f"{path.name}-wal").exists()
    return f"{path.resolve().as_uri()}?mode=ro" if logged else None


def _trouble(error: Exception) -> str:
    if isinstance(error, WrongFormat):
        return str(error)
    if isinstance(error, FileNotFoundError):
        return "is in a folder that does not exist. Create the folder, or mend DATABASE_PATH."
    cause = error.strerror if isinstance(error, OSError) else error
    return f"cannot be used as the database ({cause}). Check DATABASE_PATH."
