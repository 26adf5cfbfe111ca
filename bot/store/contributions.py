"""What players have built, who has found it, and who may not build."""

from pydantic import TypeAdapter

from bot.store.sql import Sql
from game.building.contribution import Contribution

_JSON = TypeAdapter(Contribution)


class Contributions:
    def __init__(self, sql: Sql) -> None:
        self._sql = sql

    async def find(self, contribution_id: int) -> Contribution | None:
        return next(iter(await self._select("id = ?", contribution_id)), None)

    async def by_author(self, author: int) -> list[Contribution]:
        return await self._select("author_id = ?", author)

    async def pending(self) -> list[Contribution]:
        return await self._select("status = 'pending'")

    async def live(self) -> list[Contribution]:
        return await self._select("is_live")

    async def save(self, contribution: Contribution) -> None:
        await self._sql.write(
            "INSERT INTO contributions (id, author_id, thing_id, status, is_live, state)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id) DO UPDATE SET"
            " author_id = ?2, status = ?4, is_live = ?5, state = ?6",
            contribution.id,
            contribution.author,
            contribution.thing_id,
            contribution.status.value,
            contribution.live is not None,
            _JSON.dump_json(contribution).decode(),
        )

    async def delete(self, contribution: Contribution) -> None:
        await self._sql.write("DELETE FROM contributions WHERE id = ?", contribution.id)

    async def note_find(self, user_id: int, thing_id: str) -> None:
        await self._sql.write("INSERT OR IGNORE INTO finds VALUES (?, ?)", user_id, thing_id)

    async def finders(self, author: int) -> dict[str, int]:
        statement = "SELECT thing_id, finders FROM contributions WHERE author_id = ?"
        return dict(await self._sql.read(statement, author))

    async def barred(self) -> dict[int, str]:
        return dict(await self._sql.read("SELECT user_id, name FROM barred_authors"))

    async def bar(self, user_id: int, name: str) -> None:
        await self._sql.write("INSERT OR REPLACE INTO barred_authors VALUES (?, ?)", user_id, name)

    async def unbar(self, user_id: int) -> None:
        await self._sql.write("DELETE FROM barred_authors WHERE user_id = ?", user_id)

    async def _select(self, condition: str, *values: int) -> list[Contribution]:
        statement = f"SELECT state FROM contributions WHERE {condition} ORDER BY id"
        return [_JSON.validate_json(state) for (state,) in await self._sql.read(statement, *values)]
