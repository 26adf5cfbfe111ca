"""Saved duels, and what is needed to go on editing their messages."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter

from bot.store.sql import Sql
from game.duels.model import PRACTICE_KNIGHT, Duel

_JSON = TypeAdapter(Duel)


@dataclass(frozen=True)
class Playback:
    """Exists while a duel's message has changes to come."""

    token: str | None = field(repr=False)
    """Of an interaction whose original response is that message."""
    token_issued: float
    may_attach: bool


@dataclass(frozen=True)
class DuelRecord:
    id: int
    guild_id: int | None
    channel_id: int
    message_id: int | None
    seed: int
    duel: Duel
    playback: Playback | None


class Duels:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def find(self, duel_id: int) -> DuelRecord | None:
        return next(iter(await self._select("id = ?", duel_id)), None)

    async def unanswered_between(self, channel_id: int, one: int, other: int) -> DuelRecord | None:
        found = await self._select(
            "stage = 'challenged' AND channel_id = ?1"
            " AND challenger_id IN (?2, ?3) AND opponent_id IN (?2, ?3)",
            channel_id,
            one,
            other,
        )
        return next(iter(found), None)

    async def latest_between(self, challenger: int, opponent: int, most: int) -> list[DuelRecord]:
        condition = "challenger_id = ? AND opponent_id = ? ORDER BY id DESC LIMIT ?"
        return await self._select(condition, challenger, opponent, most)

    async def fought_by(
        self, player: int, guild_id: int | None, most: int, *, with_practice: bool
    ) -> list[DuelRecord]:
        return await self._select(
            "(challenger_id = ?1 OR opponent_id = ?1) AND guild_id IS ?2 AND stage = 'fought'"
            " AND (?3 OR opponent_id != ?4) ORDER BY id DESC LIMIT ?5",
            *(player, guild_id, with_practice, PRACTICE_KNIGHT, most),
        )

    async def involving(self, player: int) -> list[DuelRecord]:
        return await self._select("challenger_id = ?1 OR opponent_id = ?1 ORDER BY id", player)

    async def still_playing(self) -> list[int]:
        rows = await self._sql.read("SELECT duel_id FROM playbacks")
        return [duel_id for (duel_id,) in rows]

    async def save(self, record: DuelRecord) -> None:
        duel = record.duel
        await self._sql.write(
            "INSERT INTO duels (id, guild_id, channel_id, message_id, challenger_id, opponent_id,"
            " stage, winner_id, seed, state) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET message_id = excluded.message_id,"
            " challenger_id = excluded.challenger_id, opponent_id = excluded.opponent_id,"
            " stage = excluded.stage,"
            " winner_id = excluded.winner_id, state = excluded.state",
            record.id,
            record.guild_id,
            record.channel_id,
            record.message_id,
            duel.challenger.id,
            duel.opponent.id,
            duel.stage.value,
            duel.winner.id if duel.winner else None,
            record.seed,
            _JSON.dump_json(duel).decode(),
        )
        await self.set_playback(record.id, record.playback)

    async def set_playback(self, duel_id: int, playback: Playback | None) -> None:
        if playback is None:
            await self._sql.write("DELETE FROM playbacks WHERE duel_id = ?", duel_id)
        else:
            await self._sql.write(
                "INSERT OR REPLACE INTO playbacks VALUES (?, ?, ?, ?)",
                duel_id,
                playback.token,
                playback.token_issued,
                playback.may_attach,
            )

    async def _select(self, condition: str, *values: int | None) -> list[DuelRecord]:
        rows = await self._sql.read(
            "SELECT id, guild_id, channel_id, message_id, seed, state,"
            " token, token_issued, may_attach"
            f" FROM duels LEFT JOIN playbacks ON duel_id = id WHERE {condition}",
            *values,
        )
        return [_record(row) for row in rows]


def _record(row: Sequence[Any]) -> DuelRecord:
    duel_id, guild_id, channel_id, message_id, seed, state, token, issued, may_attach = row
    playback = None if issued is None else Playback(token, issued, bool(may_attach))
    return DuelRecord(
        duel_id, guild_id, channel_id, message_id, seed, _JSON.validate_json(state), playback
    )
