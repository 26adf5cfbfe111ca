"""Who is using a database: one bot at most, and any number of terminal games.

An upgrade or a restore needs it to itself. Each lock is an empty SQLite file with a transaction
open on it. That is the operating system's own lock, on Windows too, so it goes when its process
does, and a leftover file means nothing.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path

from bot.errors import BadSetup, Failure
from bot.store.soundness import TROUBLES, beside, check_place, file_uri, is_busy, trouble

BOT, PLAY = "bot.lock", "play.lock"
_ALONE = ("PRAGMA journal_mode = OFF", "BEGIN EXCLUSIVE")
_SHARED = ("BEGIN", "SELECT * FROM sqlite_master")
PATIENCE_SECONDS = 0.25  # The doctor holds a lock for an instant, to see whether it is free.

ANOTHER_BOT = (
    "Another bot, or a restore, is already using {}. "
    "Stop it first, or give this bot a DATABASE_PATH of its own."
)


def as_only_bot(database: Path, refusal: str = ANOTHER_BOT) -> AbstractContextManager[None]:
    return _holding(database, BOT, _ALONE, refusal)


def as_one_user(database: Path) -> AbstractContextManager[None]:
    refusal = "{} is being restored or upgraded. Try again when that is done."
    return _holding(database, PLAY, _SHARED, refusal)


def as_only_user(database: Path, refusal: str) -> AbstractContextManager[None]:
    return _holding(database, PLAY, _ALONE, refusal)


def bot_is_running(database: Path) -> bool:
    try:
        with closing(_connect(beside(database, BOT), "ro", 0)) as lock:
            lock.execute("SELECT * FROM sqlite_master")
    except sqlite3.Error as error:
        return is_busy(error)
    return False


@contextmanager
def _holding(database: Path, name: str, how: tuple[str, ...], refusal: str) -> Iterator[None]:
    with ExitStack() as held:
        culprit = database
        try:
            check_place(database)
            culprit = beside(database, name)
            # Never opened if it exists: closing a file drops every lock that a process has on it.
            with suppress(FileExistsError):
                culprit.touch(mode=0o600, exist_ok=False)
            lock = held.enter_context(closing(_connect(culprit, "rw", PATIENCE_SECONDS)))
            for statement in how:
                lock.execute(statement)
        except TROUBLES as error:
            if is_busy(error):
                raise Failure(refusal.format(database.resolve())) from None
            if isinstance(error, sqlite3.Error):
                raise BadSetup(
                    f"{culprit} cannot be locked ({error}). "
                    "It holds no saves: delete it while gRUe is stopped."
                ) from error
            raise BadSetup(f"{database} {trouble(error)}") from error
        yield


def _connect(file: Path, mode: str, timeout: float) -> sqlite3.Connection:
    return sqlite3.connect(
        file_uri(file, f"mode={mode}"), timeout=timeout, isolation_level=None, uri=True
    )
