"""Saved explorers, and the servers that they play in."""

from dataclasses import dataclass

from bot.store import languages, members
from bot.store.states import STATE, StateTable
from bot.store.transaction import Quick, Transaction
from game.exploring.explorer import Explorer
from game.exploring.scene import Scene
from game.language.catalogues import ENGLISH

TERMINAL_PLAYER = 0

EXPLORERS = StateTable("explorers", "user_id", Explorer, owner_column="user_id")


_PRESENCE = (
    "name, CAST(played AS REAL), EXISTS (SELECT 1 FROM live_messages WHERE id = ?3),"
    " (SELECT discord FROM languages WHERE languages.user_id = ?1)"
    " FROM (SELECT 1) LEFT JOIN members ON members.user_id = ?1 AND guild_id = ?2"
)
_FIND = Quick(f"SELECT {_PRESENCE}")
_LOAD = Quick(f"SELECT {STATE}, {_PRESENCE} LEFT JOIN explorers ON explorers.user_id = ?1")
_PEEK = Quick(f"SELECT user_id, {STATE} FROM explorers WHERE user_id = ?")
_SAVE = Quick(
    "INSERT INTO explorers (user_id, room, arrived, state, checksum)"
    " VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (user_id)"
    " DO UPDATE SET room = ?2, arrived = ?3, state = ?4, checksum = ?5"
)


@dataclass
class Presence:
    """A player as one transaction loaded them, whether or not they have an explorer."""

    _transaction: Transaction
    user_id: int
    known_as: str | None
    """In the server that was asked about, as is `played`."""
    played: float | None
    panel_is_live: bool
    discords_language: str | None

    async def note_language(self, code: str) -> None:
        """Of their Discord, for when they are away."""
        if code != (self.discords_language or ENGLISH):
            await languages.note_discords(self._transaction, self.user_id, code)

    async def join(self, guild_id: int | None, name: str, now: float) -> None:
        if guild_id and (name != self.known_as or members.is_worth_noting(self.played, now)):
            await members.note_play(self._transaction, guild_id, self.user_id, name, now)


@dataclass
class Save(Presence):
    """Only the transaction that loaded an explorer can save them."""

    explorer: Explorer | None

    async def write(self, scene: Scene, now: float) -> None:
        await self._transaction.write(
            _SAVE,
            *(self.user_id, scene.room_id, now, *EXPLORERS.encode(scene.explorer)),
        )
        self.explorer = scene.explorer


async def presence(
    transaction: Transaction,
    user_id: int,
    guild_id: int | None,
    panel_id: int | None = None,
) -> Presence:
    (found,) = await transaction.read(_FIND, user_id, guild_id, panel_id)
    return Presence(transaction, user_id, *found)


async def load(
    transaction: Transaction,
    user_id: int,
    guild_id: int | None = None,
    panel_id: int | None = None,
) -> Save:
    """All that a visit starts from, in one trip. Raises `DamagedRow`."""
    ((state, checksum, name, played, panel_is_live, language),) = await transaction.read(
        _LOAD, user_id, guild_id, panel_id
    )
    explorer = None if state is None else EXPLORERS.require(user_id, state, checksum)
    return Save(transaction, user_id, name, played, panel_is_live, language, explorer)


async def peek(transaction: Transaction, user_id: int) -> Explorer | None:
    """Somebody's explorer, only to look at. A damaged one counts as none."""
    rows = await transaction.read(_PEEK, user_id)
    return next((EXPLORERS.decode(*row) for row in rows), None)
