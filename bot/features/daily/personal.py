"""A player's runs and results: a copy of them, or the end of them."""

import math
from dataclasses import replace
from datetime import timedelta, timezone

from bot.core.app import App
from bot.core.jobs import job
from bot.core.personal import own_rows
from bot.features.daily import records, runs
from bot.store.deletions import fingerprint
from bot.store.transaction import Transaction
from game.daily.calendar import begins_at, number_at

FIRST_ZONE, LAST_ZONE = timezone(timedelta(hours=14)), timezone(timedelta(hours=-12))

_RUNS = own_rows("daily_runs", "daily_runs", "state")


@job("end-daily-rests")
async def end_rests(app: App, day_ended: int) -> None:
    async with app.store.transaction() as transaction:
        statement = "DELETE FROM daily_rests WHERE number < ?"
        await transaction.write(statement, number_at(day_ended, LAST_ZONE))


async def may_have_played(transaction: Transaction, player: int, number: int, now: float) -> bool:
    """Before deleting their data. Once downtime has outlasted the note, any deletion counts."""
    mark = fingerprint(player)
    if now < _closed_everywhere(number):
        statement = "SELECT 1 FROM daily_rests WHERE fingerprint = ? AND number = ?"
        return bool(await transaction.read(statement, mark, number))
    statement = "SELECT 1 FROM deletions WHERE fingerprint = ? AND deleted >= ?"
    return bool(await transaction.read(statement, mark, begins_at(number, FIRST_ZONE)))


def _closed_everywhere(number: int) -> float:
    """But for downtime."""
    return begins_at(number + 2, LAST_ZONE)


async def _erase_runs(transaction: Transaction, player: int, asked: float) -> bool:
    """Otherwise deleting would give a new first run to somebody who has seen the solution."""
    current = range(number_at(asked, LAST_ZONE) - 1, number_at(asked, FIRST_ZONE) + 1)
    ended = await records.among(transaction, player, current)
    for number in ended.keys() | await runs.under_way(transaction, player, current):
        statement = "INSERT OR IGNORE INTO daily_rests VALUES (?, ?)"
        await transaction.write(statement, fingerprint(player), number)
        day_ended = math.ceil(begins_at(number + 1, LAST_ZONE))
        await end_rests.schedule(transaction, day_ended, asked, _closed_everywhere(number))
    return await _RUNS.erase(transaction, player, asked)


PERSONAL_DATA = (
    replace(_RUNS, erase=_erase_runs),
    own_rows("daily_records", "daily_records", "number, over_par, star, solved"),
    own_rows("daily_entries", "daily_ranked_in", "number, guild_id"),
    own_rows("daily_boards", "daily_boards", "guild_id, days, number, merit, since"),
    own_rows("daily_shares", "daily_shared_in", "number, channel_id"),
)
