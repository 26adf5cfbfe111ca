"""One action's statements: all saved or none, in a commit that it may share with other actions."""

import secrets
import sqlite3
from collections.abc import Sequence
from typing import Any

import aiosqlite
from msgspec import Struct, field

Value = int | float | str | bytes | None

EVERYBODY = 0
"""To stir."""


class Misuse(RuntimeError):
    """A bug that could have lost or revived data, had the store gone along with it."""


class Quick(str):
    """A statement about a few rows, found by key. It is run on the spot, since a trip to the
    database's thread would cost several times as much. The lock is already held, and only the
    commit waits for the disk."""


class DueJob(Struct, frozen=True):
    kind: str
    subject: int
    scheduled: float
    due: float
    ticket: int = field(default_factory=lambda: secrets.randbits(63))
    failures: int = 0


class Transaction:
    """Each statement but a `Quick` one is a trip to the database's thread, so none is wasted."""

    def __init__(
        self, connection: aiosqlite.Connection, direct: sqlite3.Connection | None = None
    ) -> None:
        self.has_written = False
        self.scheduled: list[DueJob] = []
        """For the runner of jobs, once this is committed."""
        self.stirred: set[int] = set()
        self._connection, self._direct = connection, direct
        self._is_on_a_trip = False
        self._is_over = False
        self._has_savepoint = False
        self._held: tuple[str, tuple[Value, ...]] | None = None

    async def read(self, statement: str, *values: Value) -> Sequence[Any]:
        if not statement.startswith("SELECT "):
            raise Misuse("Only a SELECT can be read: anything else would escape a rollback.")
        await self._send_held()
        return await self._execute(statement, values)

    async def write(self, statement: str, *values: Value) -> None:
        """Runs before the next statement, or else as the action ends."""
        await self._send_held()
        self.has_written = True
        self._held = statement, values

    def stir(self, *players: int) -> None:
        """What waits for them may have changed. A server's id, negated, stands for all there."""
        self.stirred.update(players)

    async def finish(self) -> None:
        """A last statement is all or nothing by itself, and so needs no savepoint."""
        self._is_over = True
        await self._execute_held()

    async def undo(self) -> None:
        self._is_over, self._held = True, None
        if self._has_savepoint:
            await self._execute("ROLLBACK TO action")
        elif self._is_on_a_trip:
            await self._execute("SELECT 1")  # It was cancelled, and nothing may overtake it.

    async def _send_held(self) -> None:
        if self._is_over:
            raise Misuse("This transaction is over, and what it loaded may be out of date.")
        if self._held and not self._has_savepoint:
            await self._execute(Quick("SAVEPOINT action"))
            self._has_savepoint = True
        await self._execute_held()

    async def _execute_held(self) -> None:
        if held := self._held:
            self._held = None
            await self._execute(*held)

    async def _execute(self, statement: str, values: tuple[Value, ...] = ()) -> Sequence[Any]:
        if self._direct and isinstance(statement, Quick):
            return self._direct.execute(statement, values).fetchall()
        self._is_on_a_trip = True
        rows = list(await self._connection.execute_fetchall(statement, values))
        self._is_on_a_trip = False
        return rows
