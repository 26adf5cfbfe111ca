"""Going on with play that an earlier release saved."""

import shutil
from contextlib import asynccontextmanager
from dataclasses import replace

from tests.support import FIXTURES
from tests.support.news import admin
from tests.support.table import open_table


@asynccontextmanager
async def upgraded(tmp_path, fixture, **options):
    """A minute after its last play. The table's ids never vary, so these players made it."""
    (tmp_path / "before").mkdir()
    async with open_table(tmp_path / "before", pictures=False, **options) as table:
        table.mo = admin(table)
        shutil.copy(FIXTURES / fixture, tmp_path / "grue.db")
        async with table.stopped():
            table.settings = replace(table.settings, database_path=tmp_path / "grue.db")
            members = table.query("SELECT * FROM members")
            last_played = max(each for row in members for each in row if isinstance(each, float))
            await table.wait(last_played - table.now() + 60)
        await table.wait(5)
        yield table
