"""What players have built."""

from msgspec import Struct

from bot.store.states import STATE, StateTable
from bot.store.transaction import EVERYBODY, Transaction, Value
from game.building.contribution import Contribution


def _has_the_right_answers(contribution: Contribution) -> None:
    blueprint = contribution.blueprint
    needed = {"creator", blueprint.place_key}
    possible = needed | {question.key for question in blueprint.questions}
    for answers in filter(None, (contribution.answers, contribution.live, contribution.withdrawn)):
        if not needed <= answers.keys() <= possible:
            raise KeyError(contribution.id)


def _derived(each: Contribution) -> dict[str, Value]:
    return {
        "id": each.id,
        "author_id": each.author,
        "thing_id": each.thing_id,
        "status": each.status.value,
        "is_live": each.live is not None,
    }


CONTRIBUTIONS = StateTable(
    "contributions", "id", Contribution, _has_the_right_answers, _derived, owner_column="author_id"
)


class StoredContribution(Struct):
    """As one transaction loaded it. Only that transaction can change it."""

    _transaction: Transaction
    value: Contribution

    async def save(self, changed: Contribution) -> None:
        await self._transaction.write(
            "UPDATE contributions SET author_id = ?2, thing_id = ?3, status = ?4, is_live = ?5,"
            " state = ?6, checksum = ?7 WHERE id = ?1",
            *_columns(changed),
        )
        self.value = changed
        self._transaction.stir(EVERYBODY)  # Any of them may be a keeper.

    async def delete(self) -> None:
        await self._transaction.write("DELETE FROM contributions WHERE id = ?", self.value.id)
        self._transaction.stir(EVERYBODY)


async def add(transaction: Transaction, contribution: Contribution) -> None:
    await transaction.write(
        "INSERT INTO contributions (id, author_id, thing_id, status, is_live, state, checksum)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        *_columns(contribution),
    )


async def find(transaction: Transaction, contribution_id: int) -> StoredContribution | None:
    found = await _select(transaction, "id = ?", contribution_id)
    return StoredContribution(transaction, found[0]) if found else None


async def stored_by(transaction: Transaction, author: int) -> list[StoredContribution]:
    return [StoredContribution(transaction, each) for each in await by_author(transaction, author)]


async def by_author(transaction: Transaction, author: int) -> list[Contribution]:
    return await _select(transaction, "author_id = ?", author)


async def pending(transaction: Transaction) -> list[Contribution]:
    return await _select(transaction, "status = 'pending'")


async def live(transaction: Transaction) -> list[Contribution]:
    return await _select(transaction, "is_live")


async def reported(transaction: Transaction) -> list[Contribution]:
    return await _select(transaction, "is_live AND id IN (SELECT contribution_id FROM reports)")


async def _select(transaction: Transaction, condition: str, *values: int) -> list[Contribution]:
    statement = f"SELECT id, {STATE} FROM contributions WHERE {condition} ORDER BY id"
    rows = await transaction.read(statement, *values)
    return list(filter(None, (CONTRIBUTIONS.decode(*row) for row in rows)))


def _columns(each: Contribution) -> tuple[Value, ...]:
    return *_derived(each).values(), *CONTRIBUTIONS.encode(each)
