"""What format 2 had under way goes on."""

import shutil
from datetime import UTC

from bot.features.daily.store import runs
from bot.features.duels.store import ladder, seasons
from bot.features.news import store as papers
from game.server_time import date_at
from tests.support import FIXTURES
from tests.support.saves import query
from tests.support.table import open_table


async def test_the_next_edition_the_seasons_end_its_places_and_solved_puzzles_are_kept(tmp_path):
    database = shutil.copy(FIXTURES / "format-2.db", tmp_path / "grue.db")
    due = dict(query(database, "SELECT kind, due FROM jobs"))
    ((guild, printed),) = query(database, "SELECT guild_id, printed FROM newspapers")
    ((solver, number),) = query(database, "SELECT user_id, number FROM daily_records")
    in_season = [each for (each,) in query(database, "SELECT in_season FROM ratings")]
    async with (
        open_table(tmp_path, world_path=FIXTURES / "crypt.toml") as table,
        table.app.store.transaction() as transaction,
    ):
        paper = await papers.running(transaction, guild)
        assert paper.next == (date_at(due["news"], UTC), due["news"])
        assert paper.last == (date_at(printed, UTC), printed)
        assert await seasons.monthly_end(transaction, guild) == due["end-season"]
        sizes = await (await ladder.as_seen(transaction, guild, [])).sizes()
        assert (sizes, all(in_season)) == ((len(in_season), sum(in_season)), False)
        assert (await runs.record(transaction, solver, number)).is_solved
