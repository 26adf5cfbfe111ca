"""How each of a player's first runs ended, and the stars that they have earned."""

from dataclasses import dataclass

from bot.store.transaction import Transaction
from game.daily.runs import Play


@dataclass(frozen=True)
class Record:
    over_par: int | None
    """None if the first run was not finished."""
    has_star: bool
    is_solved: bool
    """By any run, as with the star."""


@dataclass(frozen=True)
class Career:
    played: int
    solved: int
    stars: int
    ranked: int
    """How many first runs were finished in time."""
    mean_over_par: float | None
    """Of the ranked ones."""


async def note(transaction: Transaction, player: int, play: Play) -> None:
    """For a run that is over. A later one leaves the first one's score alone."""
    await transaction.write(
        "INSERT INTO daily_records VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT (user_id, number) DO UPDATE SET star = star OR ?4, solved = solved OR ?5",
        *(player, play.run.number, play.over_par, play.is_perfect, play.is_finished),
    )


async def among(transaction: Transaction, player: int, numbers: range) -> dict[int, Record]:
    rows = await transaction.read(
        "SELECT number, over_par, star, solved FROM daily_records"
        " WHERE user_id = ? AND number BETWEEN ? AND ?",
        *(player, min(numbers, default=1), max(numbers, default=0)),
    )
    return {n: Record(over_par, bool(star), bool(solved)) for n, over_par, star, solved in rows}


async def find(transaction: Transaction, player: int, number: int) -> Record | None:
    return (await among(transaction, player, range(number, number + 1))).get(number)


async def has_any(transaction: Transaction, player: int) -> bool:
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
