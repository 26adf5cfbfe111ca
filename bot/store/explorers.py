"""Saved explorers, and the traces that they leave for others in the same server."""

import json
from dataclasses import dataclass

from bot.store.sql import Sql
from bot.store.states import decode, encode
from game.exploring.explorer import Explorer
from game.exploring.scene import Scene

TERMINAL_PLAYER = 0
MOST_COMPANIONS_NAMED = 3
SECONDS_OF_COMPANY = 24 * 60 * 60


@dataclass(frozen=True)
class Traces:
    finder: str | None = None
    """Who in this server found the room first."""
    companions: tuple[str, ...] = ()
    """The latest to arrive, and one more if there are too many to name."""


class Explorers:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def find(self, user_id: int) -> Explorer | None:
        return (await self.find_with_name(user_id, None))[0]

    async def find_with_name(
        self, user_id: int, guild_id: int | None
    ) -> tuple[Explorer | None, str | None]:
        """The explorer, and the name that this server last knew them by."""
        rows = await self._sql.read(
            "SELECT state, (SELECT name FROM members WHERE guild_id = ?2 AND user_id = ?1)"
            " FROM explorers WHERE user_id = ?1",
            user_id,
            guild_id,
        )
        return next(((decode(Explorer, state), name) for state, name in rows), (None, None))

    async def save(self, user_id: int, scene: Scene, now: float) -> None:
        await self._sql.write(
            "INSERT INTO explorers (user_id, room, arrived, state) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (user_id) DO UPDATE SET"
            " room = excluded.room, arrived = excluded.arrived, state = excluded.state",
            user_id,
            scene.room_id,
            now,
            encode(scene.explorer),
        )

    async def join(self, guild_id: int, user_id: int, name: str) -> None:
        await self._sql.write(
            "INSERT INTO members (guild_id, user_id, name, room, arrived)"
            " SELECT ?1, ?2, ?3, room, arrived FROM (SELECT 1) LEFT JOIN explorers ON user_id = ?2"
            " WHERE true ON CONFLICT (guild_id, user_id) DO UPDATE SET name = excluded.name",
            guild_id,
            user_id,
            name,
        )

    async def traces(self, guild_id: int, user_id: int, room: str, now: float) -> Traces:
        """What others have left in a room. Whoever asks first is recorded as its finder."""
        ((finder_id, finder, companions),) = await self._sql.read(
            "SELECT user_id, name, (SELECT json_group_array(name) FROM ("
            "   SELECT name FROM members WHERE guild_id = ?1 AND room = ?3 AND user_id != ?2"
            "   AND arrived > ?5 ORDER BY arrived DESC LIMIT ?4))"
            " FROM (SELECT 1) LEFT JOIN discoveries ON discoveries.guild_id = ?1"
            "   AND discoveries.room = ?3"
            " LEFT JOIN members USING (guild_id, user_id)",
            guild_id,
            user_id,
            room,
            MOST_COMPANIONS_NAMED + 1,
            now - SECONDS_OF_COMPANY,
        )
        if finder_id is None:
            await self._sql.write(
                "INSERT INTO discoveries (guild_id, room, user_id) VALUES (?, ?, ?)",
                guild_id,
                room,
                user_id,
            )
        mine = finder_id in (None, user_id)
        return Traces("you" if mine else finder, tuple(json.loads(companions)))
