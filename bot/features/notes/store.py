"""Notes and who has read them. Everything goes through a `Pinboard`, which is one server's."""

from collections.abc import AsyncIterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from bot.core.admin import Admin
from bot.core.inbox import Reader
from bot.core.panels import Panel
from bot.core.personal import PersonalData, own_rows
from bot.store import explorers
from bot.store.database import Store
from bot.store.members import Restriction, is_restricted
from bot.store.transaction import Quick, Transaction, Value
from game import notes
from game.errors import Refusal
from game.exploring.explorer import Explorer
from game.language.speech import say
from game.notes import Heed, Note, Place
from game.world.model import World

MOST_LOOKED_OVER = 50
"""Of the latest asks, or of those who played last."""

# Each statement here takes the server, the player and the world as its first three values.
_BARRED = f"(SELECT user_id FROM restrictions WHERE guild_id = ?1 AND kind = {Restriction.BARRED})"
_NOTES = (
    "SELECT id, CAST(world AS TEXT), CAST(place AS TEXT), is_question, author_id, friend_id,"
    " CAST(text AS TEXT), CAST(written AS REAL), heed, thanked NOTNULL, report > 0"
    " FROM notes LEFT JOIN note_readers ON note = id AND user_id = ?2"
    " WHERE +guild_id = ?1 AND ?3 NOTNULL"  # The plus leaves the choice of index to what follows.
)
_SHOWN = f"world = ?3 AND (author_id = ?2 OR friend_id IN (0, ?2) AND author_id NOT IN {_BARRED})"
_HERE = "guild_id = ?1 AND world = ?3 AND place = ?4 AND is_question = ?5"
_IS_ANSWERED = (
    "EXISTS (SELECT 1 FROM notes AS answer WHERE (answer.guild_id, answer.place, answer.world)"
    " = (?1, notes.place, ?3) AND answer.is_question AND answer.text != ''"
    f" AND answer.id > notes.id AND answer.author_id NOT IN {_BARRED})"
)
_OWN = "SELECT id FROM notes WHERE author_id = ?2 AND guild_id = ?1"
_REPORTED = "SELECT note FROM note_readers WHERE report = 1"


class Thanks(NamedTuple):
    note: int
    reader: int
    time: float
    is_seen: bool


class Pinboard(Struct, frozen=True):
    """One server's notes, as one player may see them."""

    transaction: Transaction
    guild_id: int
    player: int
    world: World
    now: float

    @classmethod
    def of(cls, panel: Panel) -> "Pinboard":
        app, guild_id = panel.app, panel.request.guild_id
        if guild_id is None:
            raise Refusal(say("Notes are for the players of a server, and a DM has none."))
        return cls(panel.transaction, guild_id, panel.player.id, app.world, app.now())

    @classmethod
    def of_admin(cls, admin: Admin) -> "Pinboard":
        player = admin.request.player.id
        return cls(admin.transaction, admin.guild_id, player, admin.app.world, admin.now)

    @classmethod
    def before(cls, reader: Reader) -> "Pinboard | None":
        """None in a DM."""
        app, guild_id = reader.app, reader.guild_id
        if guild_id is None:
            return None
        return cls(reader.transaction, guild_id, reader.player, app.world, app.now())

    async def at(self, place: Place) -> list[Note]:
        """Oldest first."""
        return await self._select(f"{_HERE} AND text != '' AND {_SHOWN}", *place)

    async def find(self, note_id: int) -> Note | None:
        """Whoever it is for."""
        return next(iter(await self._select("id = ?4 AND text != ''", note_id)), None)

    async def own(self) -> list[Note]:
        """Those of other worlds too."""
        return await self._select(f"id IN ({_OWN}) AND text != ''")

    async def unread_mail(self) -> list[Note]:
        sent = f"SELECT note FROM note_readers WHERE user_id = ?2 AND heed < {Heed.READ}"
        return await self._select(f"id IN ({sent}) AND text != '' AND {_SHOWN}")

    async def asks(self, *, answered_too: bool = False) -> list[Note]:
        """Of those who are stuck still."""
        recent = (
            "SELECT id FROM notes WHERE guild_id = ?1 AND text = '' AND written > ?4"
            f" ORDER BY written DESC LIMIT {MOST_LOOKED_OVER}"
        )
        found = await self._select(
            f"id IN ({recent}) AND {_SHOWN} AND (?5 OR NOT {_IS_ANSWERED})",
            *(self.now - notes.SECONDS_AN_ASK_LASTS, answered_too),
        )
        games = {author: await self.game_of(author) for author in {each.author for each in found}}
        return [
            each for each in found if notes.is_stuck(self.world, games[each.author], each.place)
        ]

    async def has_asked(self, place: Place) -> bool:
        """And is waiting for an answer."""
        return any((ask.author, ask.place) == (self.player, place) for ask in await self.asks())

    async def answerable(self, explorer: Explorer) -> dict[Place, list[Note]]:
        """The asks at each question that this explorer has settled. A barred player has none."""
        found: dict[Place, list[Note]] = {}
        for ask in await self.asks():
            if notes.has_settled(self.world, explorer, ask.place):
                found.setdefault(ask.place, []).append(ask)
        barring = self.transaction, self.guild_id, self.player, Restriction.BARRED
        return {} if found and await is_restricted(*barring) else found

    async def helpers(self, place: Place) -> list[int]:
        """Those here who have settled that question."""
        rows = await self.transaction.read(
            "SELECT user_id FROM members WHERE guild_id = ?1 AND is_listed IN (0, 1)"
            f" AND user_id NOT IN {_BARRED} ORDER BY played DESC LIMIT {MOST_LOOKED_OVER}",
            self.guild_id,
        )
        return [
            who for (who,) in rows if notes.has_settled(self.world, await self.game_of(who), place)
        ]

    async def game_of(self, player: int) -> Explorer:
        return notes.game_in(self.world, await explorers.peek(self.transaction, player))

    async def require_space(self, place: Place) -> None:
        here = await self.transaction.read(
            f"SELECT author_id FROM notes WHERE {_HERE} AND text != ''"
            f" AND author_id NOT IN {_BARRED}",
            *self._values(*place),
        )
        notes.require_space([author for (author,) in here], self.player, len(await self.own()))

    async def add(self, note_id: int, place: Place, text: str, friend: int = notes.ANYBODY) -> None:
        await self.transaction.write(
            "INSERT INTO notes VALUES (?6, ?1, ?3, ?4, ?5, ?2, ?7, ?8, ?9)",
            *self._values(*place, note_id, friend, text, self.now),
        )
        self._stir()

    async def remove(self, note_id: int) -> None:
        statement = "DELETE FROM notes WHERE guild_id = ? AND id = ?"
        await self.transaction.write(statement, self.guild_id, note_id)
        self._stir()

    async def remove_ask(self, place: Place) -> None:
        await self.transaction.write(
            f"DELETE FROM notes WHERE {_HERE} AND author_id = ?2 AND text = ''",
            *self._values(*place),
        )
        self._stir()

    async def send(self, note_id: int, reader: int) -> None:
        await self._mark(note_id, reader, Heed.SENT)

    async def heed(self, note: Note, heed: Heed) -> None:
        if note.heed < heed and note.author != self.player:
            await self._mark(note.id, self.player, heed)

    async def thank(self, note: Note) -> None:
        await self._update(note, "thanked = coalesce(thanked, ?3)", self.now)
        self.transaction.stir(note.author)

    async def thanks(self) -> list[Thanks]:
        """For the player's own notes, latest first."""
        statement = Quick(
            "SELECT note, user_id, CAST(thanked AS REAL), thanks_seen FROM note_readers"
            f" WHERE note IN ({_OWN}) AND thanked NOTNULL AND user_id NOT IN {_BARRED}"
            " ORDER BY thanked DESC"
        )
        rows = await self.transaction.read(statement, self.guild_id, self.player)
        return [Thanks(*row) for row in rows]

    async def see_thanks(self) -> None:
        await self.transaction.write(
            f"UPDATE note_readers SET thanks_seen = 1 WHERE note IN ({_OWN}) AND thanked NOTNULL",
            *(self.guild_id, self.player),
        )
        self.transaction.stir(self.player)

    async def report(self, note: Note) -> None:
        await self._update(note, "report = max(report, 1)")
        self._stir()

    async def reported(self) -> list[Note]:
        """For an admin. Who reported them is never read back."""
        return await self._select(f"id IN ({_REPORTED})")

    async def dismiss_reports(self, note: Note) -> None:
        statement = "UPDATE note_readers SET report = 2 WHERE note = ? AND report = 1"
        await self.transaction.write(statement, note.id)
        self._stir()

    async def _select(self, condition: str, *values: Value) -> list[Note]:
        statement = Quick(f"{_NOTES} AND {condition} ORDER BY id")
        rows = await self.transaction.read(statement, *self._values(*values))
        return list(map(_note, rows))

    async def _mark(self, note_id: int, reader: int, heed: Heed) -> None:
        await self.transaction.write(
            "INSERT INTO note_readers (note, user_id, heed) VALUES (?, ?, ?)"
            " ON CONFLICT DO UPDATE SET heed = excluded.heed",
            *(note_id, reader, heed),
        )
        self.transaction.stir(reader)

    async def _update(self, note: Note, change: str, *values: Value) -> None:
        statement = f"UPDATE note_readers SET {change} WHERE note = ?1 AND user_id = ?2"
        await self.transaction.write(statement, note.id, self.player, *values)

    def _values(self, *more: Value) -> tuple[Value, ...]:
        return self.guild_id, self.player, notes.key_of(self.world), *more

    def _stir(self) -> None:
        self.transaction.stir(-self.guild_id)


def _note(row: Sequence[Any]) -> Note:
    number, world, room, is_question, author, friend, text, written, stored, thanked, reported = row
    place, heed = Place(room, bool(is_question)), Heed(stored) if stored in [*Heed] else Heed.NONE
    return Note(
        number, world, place, author, friend, text, written, heed, bool(thanked), bool(reported)
    )


async def _export(store: Store, player: int) -> AsyncIterator[object]:
    async with store.transaction() as transaction:
        rows = await transaction.read(
            "SELECT guild_id, place, text, written, friend_id != 0 FROM notes WHERE author_id = ?",
            player,
        )
    for guild_id, place, text, written, is_private in rows:
        said = {"text": text, "for_one_friend": bool(is_private)} if text else {"asks": True}
        yield {"guild_id": guild_id, "place": place, "written": written, **said}


async def _erase(transaction: Transaction, player: int, _: float) -> bool:
    """With those that only they could read."""
    await transaction.write("DELETE FROM notes WHERE author_id = ?", player)
    await transaction.write("DELETE FROM notes WHERE friend_id = ? AND friend_id != 0", player)
    return False


PERSONAL_DATA = (
    PersonalData("notes", ("author_id", "friend_id"), "notes", _export, _erase),
    own_rows("note_readers", "notes_received", "note, heed, thanked, report"),
)
