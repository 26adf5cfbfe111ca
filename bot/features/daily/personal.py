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
async def end_rests(app: App, until: int) -> None:
    async with app.store.transaction() as saves:
        await saves.write("DELETE FROM daily_rests WHERE number < ?", number_at(until, LAST_ZONE))


async def _erase_runs(saves: Transaction, player: int, asked: float) -> bool:
    """Otherwise deleting would give a new first run to somebody who has seen the solution."""
    current = range(number_at(asked, LAST_ZONE), number_at(asked, FIRST_ZONE) + 1)
    ended = await records.among(saves, player, current)
    for number in ended.keys() | await runs.under_way(saves, player, current):
        statement = "INSERT OR IGNORE INTO daily_rests VALUES (?, ?)"
        await saves.write(statement, fingerprint(player), number)
        until = begins_at(number + 1, LAST_ZONE)
        await end_rests.schedule(saves, math.ceil(until), asked, until)
    return await _RUNS.erase(saves, player, asked)


PERSONAL_DATA = (
    replace(_RUNS, erase=_erase_runs),
    own_rows("daily_records", "daily_records", "number, over_par, star"),
    own_rows("daily_entries", "daily_ranked_in", "number, guild_id"),
    own_rows("daily_boards", "daily_boards", "guild_id, days, number, merit, since"),
)
