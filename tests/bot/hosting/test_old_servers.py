import shutil

import pytest

from bot.core.feature import installed
from bot.core.registry import Features
from bot.hosting import old_servers
from bot.hosting.old_servers import DAY
from bot.installed import FEATURES
from tests.support import FIXTURES
from tests.support.databases import sql
from tests.support.table import open_table

PLAYERS_OWN = {
    *("explorers", "bouts", "titles", "notices", "unnamed_in_news", "recent_posts"),
    *("contributions", "finds", "barred_authors", "daily_runs", "daily_records"),
}


@pytest.fixture
async def played(table, alice):
    await alice.types("go", exit="shed")
    return table


async def is_kept_after(table, days):
    """The days are skipped, and are no outage."""
    now = table.app.now
    table.app.now = lambda: now() + days * DAY
    await table.as_the_bot(old_servers.forget_old_servers.run(table.app, 0))
    return table.query("SELECT count(*) FROM members") != [(0,)]


async def test_a_server_goes_180_days_after_the_bot_and_its_explorers_stay(played, alice):
    assert await is_kept_after(played, 200)
    async with played.removed():
        assert await is_kept_after(played, 179)
        assert not await is_kept_after(played, 2)
    assert (await alice.scene()).room_id == "shed"
    assert "First found by you" in (await alice.types("look")).text


async def test_play_without_the_bot_keeps_it(played, alice):
    async with played.removed():
        assert await is_kept_after(played, 100)
        await alice.types("look")
        assert await is_kept_after(played, 179)
        assert not await is_kept_after(played, 2)


async def test_the_hosts_downtime_does_not_count(played):
    async with played.removed():
        guild = played.env.backend.guilds.pop(played.guild.id)
        await played.restart(down_for=200 * DAY)
        assert await is_kept_after(played, 179)
        assert not await is_kept_after(played, 2)
        played.env.backend.guilds[guild.id] = guild


async def test_the_days_count_from_the_upgrade_and_nothing_of_the_server_is_left(tmp_path):
    database = shutil.copy(FIXTURES / "format-2.db", tmp_path / "grue.db")
    ((guild,),) = sql(database, "SELECT guild_id FROM servers")
    sql(database, "UPDATE members SET played = 1")
    sql(database, "UPDATE servers SET is_installed = 0")
    explorers = sql(database, "SELECT * FROM explorers")
    async with open_table(tmp_path, world_path=FIXTURES / "crypt.toml") as table:
        await table.gateway("GUILD_DELETE", {"id": str(guild)})
        del table.env.backend.guilds[guild]
        table.features = Features(*FEATURES, *installed(old_servers))
        await table.restart()
        assert await is_kept_after(table, 179)
        assert not await is_kept_after(table, 2)
        assert table.query("SELECT * FROM explorers") == explorers
        tables = [
            name for (name,) in table.query("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        left = {name: rows for name in tables if (rows := table.query(f"SELECT * FROM {name}"))}
    assert [name for name, rows in left.items() if str(guild) in str(rows)] == []
    assert left.keys() == PLAYERS_OWN | {"heartbeat", "jobs"}
