"""A player's runs, and how they ended. Each puzzle has one first run, wherever it is played."""

import math
import zlib
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from bot.core.personal import own_rows
from bot.store import jobs
from bot.store.deletions import fingerprint
from bot.store.states import STATE, StateTable
from bot.store.transaction import DueJob, Transaction
from game.daily.calendar import begins_at, number_at
from game.daily.dungeon import Go, Move, SlotSwap
from game.daily.runs import Play, Run, check_possible
from game.daily.timetable import FIRST_ZONE, LAST_ZONE, Timetable, closed_everywhere, open_somewhere

DIRECT_MESSAGES = 0
"""Stands in for a server's id."""
RESTS_JOB = "end-daily-rests"


class _Unsorted(Run, frozen=True):
    moves: tuple[dict[str, Any], ...] = ()  # type: ignore[assignment]


def _move(stored: dict[str, Any]) -> Move:
    kind: type[Move] = Go if "direction" in stored else SlotSwap
    return msgspec.convert(stored, kind, strict=False)


class _Runs(StateTable[Run], frozen=True):
    def parse(self, state: bytes | str) -> Run:
        """A stored move has no tag, so msgspec cannot tell which kind it is."""
        run = msgspec.json.decode(state, type=_Unsorted, strict=False)
        return replace(Run(*astuple(run)), moves=tuple(map(_move, run.moves)))


RUNS = _Runs(
    "daily_runs",
    "id",
    Run,
    check_possible,
    lambda run: {"number": run.number},
    owner_column="user_id",
)


class SavedRun(Struct):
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


class Record(Struct, frozen=True):
    over_par: int | None
    """None if the first run was not finished."""
    has_star: bool
    is_solved: bool
    """By any run, as with the star."""


class Career(Struct, frozen=True):
    played: int
    solved: int
    stars: int
    ranked: int
    """How many first runs were finished in time."""
    mean_over_par: float | None
    """Of the ranked ones."""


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


async def under_way(transaction: Transaction, player: int, numbers: range) -> set[int]:
    """Those puzzles whose first run has been started on, and is not over."""
    rows = await transaction.read(
        f"SELECT number, id, {STATE} FROM daily_runs"
        " LEFT JOIN daily_records USING (user_id, number)"
        " WHERE user_id = ? AND number BETWEEN ? AND ? AND star IS NULL",
        *(player, min(numbers, default=1), max(numbers, default=0)),
    )
    return {number for number, *row in rows if RUNS.decode(*row) != Run(number)}


async def left_unfinished(
    transaction: Transaction, player: int, timetable: Timetable, now: float
) -> int | None:
    """The latest earlier puzzle that they have started on, and whose board is still open."""
    for (number,) in await transaction.read(
        "SELECT number FROM daily_runs LEFT JOIN daily_records USING (user_id, number)"
        " WHERE user_id = ? AND number < ? AND star IS NULL ORDER BY number DESC",
        *(player, timetable.today(now)),
    ):
        only = range(number, number + 1)
        if timetable.is_open(number, now) and await under_way(transaction, player, only):
            return int(number)
    return None


async def note_ending(transaction: Transaction, player: int, play: Play) -> None:
    """For a run that is over. A later one leaves the first one's score alone."""
    await transaction.write(
        "INSERT INTO daily_records VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT (user_id, number) DO UPDATE SET star = star OR ?4, solved = solved OR ?5",
        *(player, play.run.number, play.over_par, play.is_perfect, play.is_finished),
    )


async def records(transaction: Transaction, player: int, numbers: range) -> dict[int, Record]:
    rows = await transaction.read(
        "SELECT number, over_par, star, solved FROM daily_records"
        " WHERE user_id = ? AND number BETWEEN ? AND ?",
        *(player, min(numbers, default=1), max(numbers, default=0)),
    )
    return {n: Record(over_par, bool(star), bool(solved)) for n, over_par, star, solved in rows}


async def record(transaction: Transaction, player: int, number: int) -> Record | None:
    return (await records(transaction, player, range(number, number + 1))).get(number)


async def has_ended_any(transaction: Transaction, player: int) -> bool:
    return bool(
        await transaction.read("SELECT 1 FROM daily_records WHERE user_id = ? LIMIT 1", player)
    )


async def career(transaction: Transaction, player: int) -> Career:
    (totals,) = await transaction.read(
        "SELECT count(*), coalesce(sum(solved), 0), coalesce(sum(star), 0),"
        " count(ranked), avg(ranked) FROM (SELECT solved, star, (SELECT over_par FROM daily_entries"
        "   WHERE user_id = ?1 AND number = daily_records.number) AS ranked"
        "   FROM daily_records WHERE user_id = ?1)",
        player,
    )
    return Career(*totals)


async def is_shared(transaction: Transaction, player: int, number: int, channel_id: int) -> bool:
    statement = "SELECT 1 FROM daily_shares WHERE (user_id, number, channel_id) = (?, ?, ?)"
    return bool(await transaction.read(statement, player, number, channel_id))


async def note_share(transaction: Transaction, player: int, number: int, channel_id: int) -> None:
    await transaction.write(
        "INSERT OR IGNORE INTO daily_shares SELECT user_id, number, ?3"
        " FROM daily_records WHERE user_id = ?1 AND number = ?2",
        *(player, number, channel_id),
    )


async def may_have_played(transaction: Transaction, player: int, number: int, now: float) -> bool:
    """Before deleting their data. Once downtime has outlasted the note, any deletion counts."""
    mark = fingerprint(player)
    if now < closed_everywhere(number):
        statement = "SELECT 1 FROM daily_rests WHERE fingerprint = ? AND number = ?"
        return bool(await transaction.read(statement, mark, number))
    statement = "SELECT 1 FROM deletions WHERE fingerprint = ? AND deleted >= ?"
    return bool(await transaction.read(statement, mark, begins_at(number, FIRST_ZONE)))


async def end_rests(transaction: Transaction, day_ended: int) -> None:
    statement = "DELETE FROM daily_rests WHERE number < ?"
    await transaction.write(statement, number_at(day_ended, LAST_ZONE))


async def _erase_runs(transaction: Transaction, player: int, asked: float) -> bool:
    """Otherwise deleting would give a new first run to somebody who has seen the solution."""
    current = open_somewhere(asked)
    ended = await records(transaction, player, current)
    for number in ended.keys() | await under_way(transaction, player, current):
        statement = "INSERT OR IGNORE INTO daily_rests VALUES (?, ?)"
        await transaction.write(statement, fingerprint(player), number)
        day_ended = math.ceil(begins_at(number + 1, LAST_ZONE))
        await jobs.schedule(
            transaction, DueJob(RESTS_JOB, day_ended, asked, closed_everywhere(number))
        )
    return await _RUNS.erase(transaction, player, asked)


_RUNS = own_rows("daily_runs", "daily_runs", "state")
PERSONAL_DATA = (
    replace(_RUNS, erase=_erase_runs),
    own_rows("daily_records", "daily_records", "number, over_par, star, solved"),
    own_rows("daily_entries", "daily_ranked_in", "number, guild_id"),
    own_rows("daily_boards", "daily_boards", "guild_id, days, number, merit, since"),
    own_rows("daily_shares", "daily_shared_in", "number, channel_id"),
)
