from types import SimpleNamespace
from unittest import mock

import pytest

from bot.core.app import App
from bot.core.feature import installed
from bot.core.registry import Features
from bot.hosting import daily_backups
from bot.hosting.daily_backups import SECONDS_AFTER_START, back_up_daily
from bot.installed import FEATURES
from bot.settings import Settings
from bot.store.database import Store
from tests.support.databases import damage, flip_a_bit, make_database, name_in, sql

HOUR, DAY = 3600, 86400


@pytest.fixture
def live(tmp_path):
    return make_database(tmp_path / "grue.db")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "grue.db-backups").mkdir()
    return tmp_path / "grue.db-backups"


async def run_bot(database, start, seconds, **settings):
    """The backups of a bot that is up for so long, on a clock that starts in January 1970."""
    now = start + SECONDS_AFTER_START
    settings = Settings(database_path=database, **settings)
    app = App(settings, None, None, Store(database), now=lambda: now)
    app.features = FEATURES
    while now is not None and now <= start + seconds:
        now = await back_up_daily.run(app, 0)
    return app


def names(folder):
    return sorted(file.name for file in folder.iterdir())


async def test_only_daily_backups_are_rotated(live, folder):
    for name in ("before-upgrade-1.db", "daily-mine.db"):
        (folder / name).touch()
    await run_bot(live, 0, 4 * DAY, daily_backups=2)
    assert names(folder) == [
        "before-upgrade-1.db",
        "daily-1970-01-03.db",
        "daily-1970-01-04.db",
        "daily-mine.db",
    ]


async def test_restarts_neither_skip_a_day_nor_repeat_one(live, folder):
    for hour in (1, 9, 24, 49):
        sql(live, "UPDATE members SET name = ?", f"hour {hour}")
        await run_bot(live, hour * HOUR, 60)
    assert [name_in(folder / name) for name in names(folder)] == ["hour 1", "hour 24", "hour 49"]


async def test_a_backup_dated_by_a_wrong_clock_does_not_push_out_todays(live, folder):
    (folder / "daily-2099-01-01.db").touch()
    await run_bot(live, 0, 60, daily_backups=1)
    assert names(folder) == ["daily-1970-01-01.db"]


async def test_after_a_month_off_the_old_ones_go_but_not_before_there_is_a_new_one(live, folder):
    await run_bot(live, 0, 2 * DAY)
    with mock.patch("shutil.disk_usage", return_value=SimpleNamespace(free=0)):
        await run_bot(live, 33 * DAY, 60)
    assert len(names(folder)) == 2
    for day in (33, 34, 40):
        await run_bot(live, day * DAY, 60)
    assert names(folder) == ["daily-1970-02-04.db", "daily-1970-02-10.db"]


async def test_they_can_be_turned_off(live, folder):
    await run_bot(live, 0, DAY, daily_backups=0)
    assert names(folder) == []


async def test_a_failure_is_logged_and_tried_again(live, tmp_path, caplog):
    (tmp_path / "grue.db-backups").touch()
    await run_bot(live, 0, 2 * HOUR)
    assert caplog.text.count("The daily backup failed") == 2


async def test_damage_stops_the_store_and_costs_no_good_backup(live, folder):
    await run_bot(live, 0, 60, daily_backups=1)
    damage(live)
    app = await run_bot(live, DAY, DAY, daily_backups=1)
    assert app.store.damaged.is_set()
    assert names(folder) == ["daily-1970-01-01.db"]


async def test_a_damaged_row_is_named_and_its_last_good_backup_is_never_rotated_out(
    live, folder, caplog
):
    sql(live, "INSERT INTO explorers VALUES (7, '', 0, '{}', NULL)")
    await run_bot(live, 0, 60, daily_backups=1)
    flip_a_bit(live, "explorers", "true", b"{", 1)
    await run_bot(live, DAY, 3 * DAY, daily_backups=1)
    assert "has 1 damaged row: explorers where user_id = 7." in caplog.text
    assert names(folder) == ["before-damage-daily-1970-01-01.db", "daily-1970-01-04.db"]
    assert sql(folder / names(folder)[0], "SELECT state FROM explorers") == [("{}",)]


async def test_the_job_runs_in_a_bot_that_has_it_installed(table, tmp_path):
    table.features = Features(*FEATURES, *installed(daily_backups))
    await table.restart()
    await table.wait(DAY + HOUR)
    assert len(names(tmp_path / "grue.db-backups")) == 2
