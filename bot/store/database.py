"""One connection, and one action at a time.

Actions that arrive together share a commit, and so one wait for the disk. Each is still all or
nothing by itself, and none returns before that commit.
"""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

import aiosqlite

from bot.errors import BadSetup
from bot.store.bouts import Bouts
from bot.store.contributions import Contributions
from bot.store.copies import copy_before_upgrade
from bot.store.duels import Duels
from bot.store.explorers import Explorers
from bot.store.ladder import Ladder
from bot.store.schema import checked_format, migrate, read_migrations
from bot.store.servers import Servers
from bot.store.soundness import (
    TROUBLES,
    Damaged,
    beside,
    check_on_opening,
    check_place,
    connected,
    is_damage,
    trouble,
)
from bot.store.sql import Sql

log = logging.getLogger(__name__)

# SQLite's own wait for a lock cannot be interrupted, so it is short and repeated:
# patient with another program, yet quick to stop.
BUSY_SECONDS = 0.5
BUSY_TRIES = 60

has_saved = ContextVar("has_saved", default=False)
"""Whether the running task has committed a change."""


class Transaction:
    def __init__(self, sql: Sql) -> None:
        self.sql = sql
        self.explorers = Explorers(sql)
        self.bouts = Bouts(sql)
        self.duels = Duels(sql)
        self.ladder = Ladder(sql)
        self.contributions = Contributions(sql)
        self.servers = Servers(sql)


class Store:
    def __init__(self, path: Path | None, migrations: Sequence[str] | None = None) -> None:
        """With no path, the database lives in memory."""
        self._path = path
        self._migrations = read_migrations() if migrations is None else migrations
        self._connection: aiosqlite.Connection | None = None
        self._turn = asyncio.Lock()
        self._commit: asyncio.Task[None] | None = None
        """Of the open transaction. It takes its turn after the actions already waiting."""
        self._undone_by: BaseException | None = None
        self.damaged = asyncio.Event()
        """Once set, every action is refused, since writing on would spread the damage."""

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
            if isinstance(error, TROUBLES):
                raise self._refusal(error) from error
            raise

    def refuse_if_damaged(self) -> None:
        if self.damaged.is_set():
            raise self._refusal(Damaged())

    async def close(self) -> None:
        async with self._turn:
            if self._connection is not None:
                connection, self._connection = self._connection, None
                await connection.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Everything inside is on disk when the block ends, or, if it raises, nothing is."""
        try:
            async with self._turn:
                self.refuse_if_damaged()
                commit = self._commit or await self._begin()
                sql = Sql(self.connection)
                try:
                    yield Transaction(sql)
                    await sql.finish()
                except BaseException as error:
                    await self._undo(sql, error)
                    raise
            await asyncio.shield(commit)
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                self.damaged.set()
                self.refuse_if_damaged()
            raise
        if sql.has_written:
            has_saved.set(True)

    def _refusal(self, error: BaseException) -> BadSetup:
        return BadSetup(f"{self._path} {trouble(error)} It was left as it is.")

    async def _open(self) -> None:
        if self._path is not None:
            _create_if_missing(self._path)
            # Closing a writable connection would fold a leftover log into a file we may refuse.
            if beside(self._path, "wal").exists():
                async with connected(self._path, "mode=ro") as reader:
                    await check_on_opening(reader, len(self._migrations))
        self._connection = await aiosqlite.connect(
            self._path or ":memory:", isolation_level=None, timeout=BUSY_SECONDS
        )
        await check_on_opening(Sql(self.connection), len(self._migrations))
        for setting in (
            "journal_mode = WAL",
            "synchronous = FULL",
            "foreign_keys = ON",
            "secure_delete = ON",
            "cache_size = -1024",  # KiB. The system caches the file too.
        ):
            await self.connection.execute_fetchall(f"PRAGMA {setting}")
        async with self.transaction() as saves:
            version = await checked_format(saves.sql, len(self._migrations))
            if self._path and 0 < version < len(self._migrations):
                copy = await copy_before_upgrade(self._path, version)
                log.info("Upgrading the database. The old one is kept as %s", copy)
            await migrate(saves.sql, self._migrations)

    async def _begin(self) -> asyncio.Task[None]:
        for tries_left in reversed(range(BUSY_TRIES)):
            try:
                await self.connection.execute_fetchall("BEGIN IMMEDIATE")
                break
            except BaseException as error:
                await self.connection.rollback()
                busy = getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
                if not (busy and tries_left):
                    raise
        self._commit = asyncio.create_task(self._commit_in_turn())
        # Its failure is raised to every action that waits for it, and there may be none.
        self._commit.add_done_callback(lambda task: task.cancelled() or task.exception())
        return self._commit

    async def _commit_in_turn(self) -> None:
        async with self._turn:
            if self._commit is not asyncio.current_task():
                undone = sqlite3.OperationalError("another action's failure undid this one")
                raise undone from self._undone_by
            self._commit = None
            try:
                await self.connection.commit()
            except BaseException:
                await self.connection.rollback()
                raise

    async def _undo(self, sql: Sql, cause: BaseException) -> None:
        undone = False
        try:
            with suppress(sqlite3.Error):
                await sql.undo()
                undone = self.connection.in_transaction
        finally:
            # After a full disk or an I/O error, SQLite may have dropped the whole transaction.
            if not undone:
                self._commit, self._undone_by = None, cause
                await self.connection.rollback()


def _create_if_missing(path: Path) -> None:
    check_place(path)
    if not path.exists():
        path.touch(mode=0o600)
