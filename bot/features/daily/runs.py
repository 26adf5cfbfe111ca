"""Saved runs. A player has one first run of each puzzle, wherever they play it."""

import zlib
from dataclasses import dataclass

from bot.store.states import STATE, StateTable
from bot.store.transaction import Transaction
from game.daily.runs import Play, Run, check_possible

DIRECT_MESSAGES = 0
"""Stands in for a server's id."""

RUNS = StateTable(
    "daily_runs",
    "id",
    Run,
    check_possible,
    lambda run: {"number": run.number},
    owner_column="user_id",
)


@dataclass
class SavedRun:
    """Only the transaction that loaded it can change it."""

    _transaction: Transaction
    id: int
    is_first: bool
    is_entered: bool
    """For the board of the place that was asked about. It counts if it ends before that closes."""
    play: Play

    @property
    def number(self) -> int:
        return self.play.run.number

    @property
    def stamp(self) -> int:
        """Changes with every move, and is never another run's."""
        return zlib.crc32(repr((self.id, self.play.run.moves)).encode())

    async def write(self, play: Play) -> None:
        self.play = play
        statement = "UPDATE daily_runs SET state = ?, checksum = ? WHERE id = ?"
        await self._transaction.write(statement, *RUNS.encode(play.run), self.id)


async def find(
    transaction: Transaction, player: int, number: int, guild_id: int | None, *, first: bool = False
) -> SavedRun | None:
    """The latest run of that puzzle, or else the first."""
    rows = await transaction.read(
        "SELECT id, is_first, is_first AND EXISTS (SELECT 1 FROM daily_entries"
        f"   WHERE user_id = ?1 AND number = ?2 AND guild_id = ?3), {STATE}"
        " FROM daily_runs WHERE user_id = ?1 AND number = ?2 AND is_first >= ?4"
        " ORDER BY is_first LIMIT 1",
        *(player, number, guild_id or DIRECT_MESSAGES, first),
    )
    for run_id, is_first, is_entered, state, checksum in rows:
        play = Play(RUNS.require(run_id, state, checksum))
        return SavedRun(transaction, run_id, bool(is_first), bool(is_entered), play)
    return None


async def begin(transaction: Transaction, run_id: int, player: int, number: int) -> None:
    """It is a first run unless one has ended. If so, it replaces any other later run."""
    await transaction.write(
        "INSERT OR REPLACE INTO daily_runs SELECT ?1, ?2, ?3,"
        " NOT EXISTS (SELECT 1 FROM daily_records WHERE user_id = ?2 AND number = ?3), ?4, ?5",
        *(run_id, player, number, *RUNS.encode(Run(number))),
    )


async def has_opened(transaction: Transaction, player: int, number: int) -> bool:
    statement = "SELECT 1 FROM daily_runs WHERE user_id = ? AND number = ?"
    return bool(await transaction.read(statement, player, number))


async def unended(transaction: Transaction, player: int, before: int) -> list[int]:
    """Those puzzles whose first run is not over, latest first."""
    rows = await transaction.read(
        "SELECT number FROM daily_runs LEFT JOIN daily_records USING (user_id, number)"
        " WHERE user_id = ? AND number < ? AND star IS NULL ORDER BY number DESC",
        *(player, before),
    )
    return [number for (number,) in rows]


async def under_way(transaction: Transaction, player: int, numbers: range) -> set[int]:
    """Those puzzles whose first run has been started on, and is not over."""
    rows = await transaction.read(
        f"SELECT number, id, {STATE} FROM daily_runs"
        " LEFT JOIN daily_records USING (user_id, number)"
        " WHERE user_id = ? AND number BETWEEN ? AND ? AND star IS NULL",
        *(player, min(numbers, default=1), max(numbers, default=0)),
    )
    return {number for number, *row in rows if RUNS.decode(*row) != Run(number)}
