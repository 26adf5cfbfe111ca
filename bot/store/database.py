"""One connection, and one action at a time.

Actions that arrive together share a commit, and so one wait for the disk. Each is still all or
nothing by itself, and none returns before that commit.
"""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from functools import partial
from pathlib import Path

import aiosqlite

from bot.errors import BadSetup
from bot.store.compacting import compact
from bot.store.copies import copy_before_upgrade
from bot.store.jobs import DueJob
from bot.store.schema import checked_format, migrate, read_migrations
from bot.store.soundness import (
    TROUBLES,
    Damaged,
    beside,
    check_not_emptied,
    check_on_opening,
    check_place,
    connected,
    is_damage,
    refuse_if_backed_up,
    trouble,
)
from bot.store.transaction import Misuse, Transaction

log = logging.getLogger(__name__)

# SQLite's own wait for a lock cannot be interrupted, so it is short and repeated:
# patient with another program, yet quick to stop.
BUSY_SECONDS = 0.5
BUSY_TRIES = 60

has_saved = ContextVar("has_saved", default=False)
"""Whether the running task has committed a change."""


class Store:
    def __init__(self, path: Path | None, migrations: Sequence[str] | None = None) -> None:
        """With no path, the database lives in memory."""
        self.path = path
        self._migrations = read_migrations() if migrations is None else migrations
        self._connection: aiosqlite.Connection | None = None
        self._turn = asyncio.Lock()
        self._holder: asyncio.Task[object] | None = None
        self._commit: asyncio.Task[None] | None = None
        """Of the open transaction. It takes its turn after the actions already waiting."""
        self._undone_by: BaseException | None = None
        self.damaged = asyncio.Event()
        """Once set, every action is refused, since writing on would spread the damage."""
        self.on_scheduled: Callable[[DueJob], None] = lambda _: None
        """Told of each job once it is on disk."""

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
        self.require_no_transaction()
        try:
            async with self._turn:
                self.refuse_if_damaged()
                commit = self._commit or await self._begin()
                saves, self._holder = (
                    Transaction(self.connection, self._direct),
                    asyncio.current_task(),
                )
                try:
                    yield saves
                    await saves.finish()
                except BaseException as error:
                    await self._undo(saves, error)
                    raise
                finally:
                    self._holder = None
            if saves.scheduled:
                commit.add_done_callback(partial(self._hand_over, saves.scheduled))
            await asyncio.shield(commit)
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                self.damaged.set()
                self.refuse_if_damaged()
            raise
        if saves.has_written:
            has_saved.set(True)

    def require_no_transaction(self) -> None:
        """For whatever must follow a commit, or would keep every other player waiting."""
        if self._holder is asyncio.current_task():
            raise Misuse("This cannot be done inside a transaction.")

    async def compact(self, most_bytes: int | None = None) -> bool:
        """Whether nothing is now left on disk of what has been deleted."""
        return self.path is None or await compact(self.path, self._turn.locked, most_bytes)

    def _hand_over(self, jobs: Sequence[DueJob], commit: asyncio.Task[None]) -> None:
        if not (commit.cancelled() or commit.exception()):
            for job in jobs:
                self.on_scheduled(job)

    def _refusal(self, error: BaseException) -> BadSetup:
        return BadSetup(f"{self.path} {trouble(error)} It was left as it is.")

    async def _open(self) -> None:
        if self.path is not None:
            _create_if_missing(self.path)
            # Closing a writable connection would fold a leftover log into a file we may refuse.
            if beside(self.path, "wal").exists():
                async with connected(self.path, "mode=ro") as reader:
                    await check_on_opening(reader, len(self._migrations))
        self._connection = await aiosqlite.Connection(self._connect, iter_chunk_size=64)
        # A flipped bit in a name must not stop a whole list from being read.
        self.connection.text_factory = lambda text: text.decode(errors="replace")
        newest, run = len(self._migrations), self.connection.execute_fetchall
        await check_on_opening(self.connection, newest)
        if self.path and not await checked_format(self.connection, newest):
            refuse_if_backed_up(self.path, "empty")
        for setting in (
            "journal_mode = WAL",
            "synchronous = FULL",
            "foreign_keys = OFF",
            "secure_delete = ON",
            "cache_size = -256",  # KiB. The system caches the file too.
        ):
            await run(f"PRAGMA {setting}")
        await self._upgrade(newest)
        await run("PRAGMA foreign_keys = ON")

    def _connect(self) -> sqlite3.Connection:
        self._direct = sqlite3.connect(
            self.path or ":memory:",
            timeout=BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        return self._direct

    async def _upgrade(self, newest: int) -> None:
        await self._lock()
        try:
            version = await checked_format(self.connection, newest)
            if self.path and 0 < version < newest:
                copy = await copy_before_upgrade(self.path, version)
                log.info("Upgrading the database. The old one is kept as %s", copy)
            if version < newest:
                await migrate(self.connection, self._migrations)
            await self.connection.commit()
        finally:
            await self.connection.rollback()

    async def _lock(self) -> None:
        for tries_left in reversed(range(BUSY_TRIES)):
            try:
                await self.connection.execute_fetchall("BEGIN IMMEDIATE")
                break
            except BaseException as error:
                await self.connection.rollback()
                busy = getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
                if not (busy and tries_left):
                    raise

    async def _begin(self) -> asyncio.Task[None]:
        await self._lock()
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

    async def _undo(self, saves: Transaction, cause: BaseException) -> None:
        undone = False
        try:
            with suppress(sqlite3.Error):
                await saves.undo()
                undone = self.connection.in_transaction
        finally:
            # After a full disk or an I/O error, SQLite may have dropped the whole transaction.
            if not undone:
                self._commit, self._undone_by = None, cause
                await self.connection.rollback()


def _create_if_missing(path: Path) -> None:
    check_place(path)
    check_not_emptied(path)
    if not path.exists():
        path.touch(mode=0o600)
