"""Each explorer's latest fight with a monster, kept for its playback and its log."""

from dataclasses import dataclass

from bot.store.sql import Sql
from bot.store.states import decode, encode
from game.art.duel_view import Side
from game.exploring.telling import Remark
from game.fights.combat import Combat


@dataclass(frozen=True)
class Bout:
    id: int
    seed: int
    combat: Combat
    sides: tuple[Side, Side]
    aftermath: tuple[Remark, ...]


class Bouts:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def latest(self, user_id: int) -> Bout | None:
        rows = await self._sql.read("SELECT state FROM bouts WHERE user_id = ?", user_id)
        return next((decode(Bout, state) for (state,) in rows), None)

    async def save(self, user_id: int, bout: Bout) -> None:
        await self._sql.write(
            "INSERT OR REPLACE INTO bouts (user_id, state) VALUES (?, ?)",
            user_id,
            encode(bout),
        )
