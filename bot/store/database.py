"""One connection, and one action at a time.

Actions that arrive together share a commit, and so one wait for the disk. Each is still all or
nothing by itself, and none returns before that commit.
"""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import TypeVar

import aiosqlite

from bot.errors import BadSetup, Failure
from bot.store.compacting import compact
from bot.store.copies import copy_before_upgrade
from bot.store.locks import as_one_user, as_only_user
from bot.store.schema import checked_format, migrate, read_migrations
from bot.store.soundness import (
    TROUBLES,
    Damaged,
    beside,
    check_not_emptied,
    check_on_opening,
    check_place,
    connected,
    is_busy,
    is_damage,
    leniently,
    refuse_if_backed_up,
    trouble,
)
from bot.store.transaction import DueJob, Misuse, Transaction

log = logging.getLogger(__name__)

T = TypeVar("T")

# SQLite's own wait for a lock cannot be interrupted, so it is short and repeated:
# patient with another program, yet quick to stop.
BUSY_SECONDS = 0.5
BUSY_TRIES = 60
JOURNAL = "journal_mode = TRUNCATE"
"""Unlike a write-ahead log, it leaves every commit in the database's own file."""
IN_USE = (
    "{} needs upgrading, but another program is using it. "
    "Stop the bot and any terminal game, then try again."
)

has_saved = ContextVar("has_saved", default=False)
"""Whether the running task has committed a change."""


class Store:
    def __init__(self, path: Path | None, migrations: Sequence[str] | None = None) -> None:
        """With no path, the database lives in memory."""
        self.path = path
        self._migrations = read_migrations() if migrations is None else migrations
        self._connection: aiosqlite.Connection | None = None
        self._share = ExitStack()
        """Keeps an upgrade or a restore away while this is open."""
        self._is_closing = False
        self._turn = asyncio.Lock()
        self._holder: asyncio.Task[object] | None = None
        self._commit: asyncio.Task[None] | None = None
        """Of the open transaction. It takes its turn after the actions already waiting."""
        self._undone_by: BaseException | None = None
        self._may_be_rolling_back = False
        """It goes on if the wait for it is cancelled, and then nothing may overtake it."""
        self.damaged = asyncio.Event()
        """Once set, every action is refused, since writing on would spread the damage."""
        self.on_scheduled: Callable[[DueJob], None] = lambda _: None
        """Told of each job once it is on disk."""
        self.on_stirred: Callable[[set[int]], None] = lambda _: None
        """Told before the next transaction begins."""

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
        self._is_closing = True
        async with self._turn:
            connection, self._connection, self._is_closing = self._connection, None, False
            with self._share:
                if connection is not None:
                    await connection.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Everything inside is on disk when the block ends, or, if it raises, nothing is."""
        self.require_no_transaction()
        try:
            async with self._turn:
                self.refuse_if_damaged()
                commit = self._commit or await self._begin()
                transaction, self._holder = (
                    Transaction(self.connection, self._direct),
                    asyncio.current_task(),
                )
                try:
                    yield transaction
                    await transaction.finish()
                except BaseException as error:
                    await self._undo(transaction, error)
                    raise
                finally:
                    self._holder = None
                    if transaction.stirred:
                        self.on_stirred(transaction.stirred)
            if transaction.scheduled:
                commit.add_done_callback(partial(self._hand_over, transaction.scheduled))
            await asyncio.shield(commit)
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                self.damaged.set()
                self.refuse_if_damaged()
            raise
        if transaction.has_written:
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
        newest = len(self._migrations)
        if self.path is not None:
            _create_if_missing(self.path)
            self._share.enter_context(as_one_user(self.path))
            # Closing a writable connection would fold a leftover log into a file we may refuse.
            if beside(self.path, "wal").exists():
                async with connected(self.path, "mode=ro") as reader:
                    await check_on_opening(reader, newest)
        self._connection = await aiosqlite.Connection(self._connect, iter_chunk_size=64)
        self.connection.text_factory = leniently
        await self._patiently(partial(check_on_opening, self.connection, newest))
        await self._set("synchronous = FULL", "secure_delete = ON")
        await self._set("cache_size = -256")  # KiB. The system caches the file too.
        if await self._patiently(partial(checked_format, self.connection, newest)) < newest:
            with self._alone():
                await self._upgrade(newest)
        # With no spilling, only a commit writes to the file, and only it waits for a reader.
        await self._set(JOURNAL, "foreign_keys = ON", "cache_spill = OFF")

    async def _set(self, *settings: str) -> None:
        for setting in settings:
            await self._patiently(partial(self.connection.execute_fetchall, f"PRAGMA {setting}"))

    @contextmanager
    def _alone(self) -> Iterator[None]:
        if self.path is None:
            yield
            return
        self._share.close()
        with as_only_user(self.path, IN_USE):
            yield
        self._share.enter_context(as_one_user(self.path))

    def _connect(self) -> sqlite3.Connection:
        self._direct = sqlite3.connect(
            self.path or ":memory:",
            timeout=BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        return self._direct

    async def _upgrade(self, newest: int) -> None:
        version = await checked_format(self.connection, newest)
        if self.path and not version:
            refuse_if_backed_up(self.path, "empty")
        try:
            await self.connection.execute_fetchall(f"PRAGMA {JOURNAL}")
        except sqlite3.OperationalError as error:
            # A bot of format 1 or 2 holds no lock of ours that says so, but it keeps its log open.
            if is_busy(error):
                raise Failure(IN_USE.format(self.path)) from None
            raise
        await self._lock()
        try:
            if self.path and version:
                copy = await copy_before_upgrade(self.path, version)
                log.info("Upgrading the database. The old one is kept as %s", copy)
            await migrate(self.connection, self._migrations)
            await self._patiently(self.connection.commit)
        finally:
            await self._roll_back()

    async def _patiently(self, attempt: Callable[[], Awaitable[T]]) -> T:
        for _ in range(BUSY_TRIES - 1):
            try:
                return await attempt()
            except sqlite3.OperationalError as error:
                if self._is_closing or not is_busy(error):
                    raise
        return await attempt()

    async def _lock(self) -> None:
        try:
            await self._patiently(partial(self.connection.execute_fetchall, "BEGIN IMMEDIATE"))
        except BaseException:
            await self._roll_back()
            raise

    async def _roll_back(self) -> None:
        self._may_be_rolling_back = True
        await self.connection.rollback()
        self._may_be_rolling_back = False

    def _lock_if_free(self) -> bool:
        """On the spot, as a `Quick` statement is run, and so with no wait for another program."""
        run = self._direct.execute
        ((patience,),) = run("PRAGMA busy_timeout")
        run("PRAGMA busy_timeout = 0")
        try:
            run("BEGIN IMMEDIATE")
        except sqlite3.Error:
            return False  # `_lock` will wait, or raise it.
        finally:
            run(f"PRAGMA busy_timeout = {patience}")
        return True

    async def _begin(self) -> asyncio.Task[None]:
        if self._may_be_rolling_back or not (self._connection and self._lock_if_free()):
            await self._lock()
            self._may_be_rolling_back = False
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
                await self._patiently(self.connection.commit)
            except BaseException:
                await self._roll_back()
                raise

    async def _undo(self, transaction: Transaction, cause: BaseException) -> None:
        undone = False
        try:
            with suppress(sqlite3.Error):
                await transaction.undo()
                undone = self.connection.in_transaction
        finally:
            # After a full disk or an I/O error, SQLite may have dropped the whole transaction.
            if not undone:
                self._commit, self._undone_by = None, cause
                await self._roll_back()


def _create_if_missing(path: Path) -> None:
    check_place(path)
    check_not_emptied(path)
    if not path.exists():
        path.touch(mode=0o600)
