"""One action's statements, inside a transaction that it may share with other actions."""

from collections.abc import Sequence
from typing import Any

import aiosqlite

Value = int | float | str | None


class Sql:
    """Each statement is a trip to the database's thread, so none is spent without need."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self.has_written = False
        self._has_savepoint = False
        self._held: tuple[str, tuple[Value, ...]] | None = None

    async def read(self, statement: str, *values: Value) -> Sequence[Any]:
        await self._send_held()
        return list(await self._connection.execute_fetchall(statement, values))

    async def write(self, statement: str, *values: Value) -> None:
        """Runs before the next statement, or else as the action ends."""
        await self._send_held()
        self.has_written = True
        self._held = statement, values

    async def finish(self) -> None:
        """A last statement is all or nothing by itself, and so needs no savepoint."""
        if held := self._held:
            self._held = None
            await self._connection.execute_fetchall(*held)

    async def undo(self) -> None:
        self._held = None
        if self._has_savepoint:
            await self._connection.execute_fetchall("ROLLBACK TO action")

    async def _send_held(self) -> None:
        if self._held and not self._has_savepoint:
            # Set first: a cancelled wait does not stop the statement from running.
            self._has_savepoint = True
            await self._connection.execute_fetchall("SAVEPOINT action")
        await self.finish()
