"""One action's statements, inside a transaction that it may share with other actions."""

from collections.abc import Sequence
from typing import Any

import aiosqlite

Value = int | float | str | None


class Sql:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self.has_written = False

    async def read(self, statement: str, *values: Value) -> Sequence[Any]:
        return list(await self._connection.execute_fetchall(statement, values))

    async def write(self, statement: str, *values: Value) -> Sequence[Any]:
        if not self.has_written:
            # Set first: a cancelled wait does not stop the statement from running.
            self.has_written = True
            await self.read("SAVEPOINT action")
        return await self.read(statement, *values)

    async def undo(self) -> None:
        if self.has_written:
            await self.read("ROLLBACK TO action")
