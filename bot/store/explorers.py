"""Saved explorers."""

import aiosqlite
from pydantic import TypeAdapter

from game.exploring.explorer import Explorer, new_explorer
from game.world.model import World

TERMINAL_PLAYER = 0

_JSON = TypeAdapter(Explorer)


class Explorers:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def find(self, user_id: int) -> Explorer | None:
        rows = await self._connection.execute_fetchall(
            "SELECT state FROM explorers WHERE user_id = ?", (user_id,)
        )
        return next((_JSON.validate_json(state) for (state,) in rows), None)

    async def find_or_create(self, user_id: int, world: World) -> tuple[Explorer, bool]:
        """The explorer, and whether they have only just been made."""
        if explorer := await self.find(user_id):
            return explorer, False
        explorer = new_explorer(world)
        await self.save(user_id, explorer)
        return explorer, True

    async def save(self, user_id: int, explorer: Explorer) -> None:
        await self._connection.execute_fetchall(
            "INSERT INTO explorers (user_id, state) VALUES (?, ?)"
            " ON CONFLICT (user_id) DO UPDATE SET state = excluded.state",
            (user_id, _JSON.dump_json(explorer).decode()),
        )
